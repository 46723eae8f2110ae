import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from semsort_gui import SemsortError, Study, export, open_index
from semsort_gui.corpus.building.draft import drafting
from semsort_gui.corpus.indexing import index_sources
from semsort_gui.corpus.recipe import Recipe
from tests.faults.hardships import files_in, full_disk


@pytest.mark.parametrize("room", [0, 600, 5000, 10_000, 14_000, 18_000])
def test_an_answer_is_refused_and_can_be_given_later(study, answer, room):
    entries, question, scores = study.entries, study.next_question(), study.model.score(study.deck)
    with full_disk(room):
        for change in (lambda: answer(study), study.undo, lambda: study.edit(0, "tie")):
            with pytest.raises(SemsortError, match="Free some space"):
                change()
    assert (study.entries, study.next_question()) == (entries, question)
    np.testing.assert_array_equal(study.model.score(study.deck), scores)
    answer(study)
    with Study.open(study.path) as reopened:
        assert reopened.entries == study.entries and len(reopened.entries) == 7


def test_a_study_still_opens_and_its_index_is_not_forgotten(study):
    with full_disk():
        for _ in range(2):
            with Study.open(study.path) as reopened:
                assert reopened.next_question() == study.next_question()


def test_a_moved_index_opens_though_its_place_cannot_be_noted(study, example, desk):
    moved = shutil.copytree(example.folder, desk / "copy")
    with full_disk():
        assert open_index(moved).fingerprint == example.fingerprint
    with Study.open(study.path) as reopened:
        assert reopened.model.index.folder == example.folder


def test_a_study_on_a_word_model_is_not_called_damaged(study, new_study):
    pairs = [("We play guitar.", "A band song."), ("We play football.", "A team goal.")]
    options = {"index": None, "sentences": pairs, "word_model": study.model}
    path = new_study(**options).path
    with full_disk(), Study.open(path) as reopened:
        for action in (reopened.next_question, lambda: new_study(**options)):
            with pytest.raises(SemsortError, match=r"^Cannot write.*free space"):
                action()


@pytest.mark.parametrize("room", [0, 10_000])
def test_no_new_study_is_left_half_written(study, example, desk, room):
    before, other = files_in(desk), desk / "other.semsort"
    for action in (
        lambda: Study.create(other, example, study.deck),
        lambda: study.save_as(other),
        lambda: study.hand_out(desk, 2),
    ):
        with full_disk(room), pytest.raises(SemsortError, match="free space"):
            action()
    assert files_in(desk) == before


@pytest.mark.parametrize(
    ("what", "ending"),
    [
        ("model", "semmodel"),
        ("answers", "csv"),
        ("scores", "csv"),
        ("matrix", "csv"),
        ("report", "html"),
        ("curve", "png"),
    ],
)
def test_an_earlier_export_stays_whole(study, desk, qapp, what, ending):
    export(study, path := desk / f"earlier.{ending}", what)
    before = files_in(desk)
    for room in (0, path.stat().st_size - 10):
        with full_disk(room), pytest.raises(SemsortError, match="free space"):
            export(study, path, what)
        assert files_in(desk) == before


@pytest.mark.parametrize("room", [0, 140, 300, 600])
def test_no_index_is_left_half_built(example_corpus, desk, room):
    with full_disk(room), pytest.raises(SemsortError, match="free space"):
        index_sources(Recipe([example_corpus]), desk / "new" / "index")
    assert files_in(desk) == {}


def test_an_array_that_is_cut_short_is_noticed(desk):
    with full_disk(200), pytest.raises(SemsortError), drafting(desk / "index") as draft:
        draft.save("vectors", np.arange(100))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("rows", [1, 2000])
def test_results_that_do_not_fit_get_one_line(example, table, rows):
    pairs = table("word1,word2\n" + "play,guitar\n" * rows)
    command = [sys.executable, "-m", "semsort_gui", "score", pairs, "--index", example.folder]
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    (line,) = ran.stderr.splitlines()
    assert ran.returncode == 1 and "output is incomplete" in line and "free space" in line
