"""An index that is moved, deleted or rebuilt under a study."""

import shutil

import numpy as np
import pytest

from semsort_gui import SemsortError, Study, export, load_model, open_index
from semsort_gui.corpus.indexing import index_sources
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.errors import MissingIndexError


@pytest.fixture(params=["moved", "deleted", "rebuilt"])
def lose(request, example, tmp_path, table):
    """Returns where the original is to be had."""

    def act():
        kept = shutil.copytree(example.folder, tmp_path / "kept")
        if request.param == "moved":
            return example.folder.rename(tmp_path / "moved")
        shutil.rmtree(example.folder)
        if request.param == "rebuilt":
            texts = table("play team guitar\n\nclub song goal band", "other.txt")
            index_sources(Recipe([texts]), example.folder)
        return kept

    return act


def test_while_closed(study, lose, desk, starter):
    original = lose()
    with Study.open(study.path) as orphan:
        with pytest.raises(MissingIndexError, match="Give the folder"):
            orphan.next_question()
        orphan.export_answers(desk / "answers.csv")
    with Study.open(study.path, original) as found:
        np.testing.assert_array_equal(found.model.score(study.deck), study.model.score(study.deck))
    with Study.open(study.path) as moving:
        moving.move_to(starter)
        assert moving.entries == study.entries and moving.next_question()


def test_the_original_serves_when_a_later_copy_is_gone(study, example, tmp_path):
    for name in ("deleted", "damaged"):
        open_index(shutil.copytree(example.folder, tmp_path / name))
    shutil.rmtree(tmp_path / "deleted")
    (tmp_path / "damaged" / "postings.npy").unlink()
    with Study.open(study.path) as reopened:
        assert reopened.model.index.folder == example.folder


def test_while_open(study, lose, answer, desk):
    original = lose()
    answer(study, 3)
    study.challenge(("football", "goal"))
    answer(study)
    export(study, desk / "me.semmodel")
    with pytest.raises(SemsortError, match="index"):
        export(study, desk / "me.semmodel", with_index=True)
    scores = study.model.score(study.deck)
    with Study.open(study.path, original) as found:
        np.testing.assert_array_equal(found.model.score(study.deck), scores)
    np.testing.assert_array_equal(load_model(desk / "me.semmodel").score(study.deck), scores)


def test_what_is_read_only_on_need_never_comes_from_another_index(example, lose):
    lose()
    with pytest.raises(MissingIndexError):
        example.title(0)
