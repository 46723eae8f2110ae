import multiprocessing
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt

from semsort_gui.corpus.known_indexes import known_indexes, own_folder
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.locations import REFERENCE_RATINGS


@pytest.fixture
def texts(tmp_path):
    folder = tmp_path / "My texts"
    for name, text in [
        (
            "Music/band.txt",
            "The band will play a guitar song. It is loud.\n\nA song for the guitar.",
        ),
        ("Sports/team.txt", "The team will play football.\n\nA goal for the <b>football</b> team."),
        ("Sports/broken.jsonl.gz", "not compressed at all"),
    ]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.fixture
def person(launch, texts):
    """With the texts dropped on the window."""
    person = launch(pairs=REFERENCE_RATINGS)
    person.drop(texts)
    return person


def test_texts_are_previewed_built_in_the_background_and_studied(person):
    dialog = person.front
    assert person.sees("The band will play a guitar song. It is loud.")
    assert person.sees("Music")
    assert person.sees("broken.jsonl.gz")
    person.pick(dialog.context, "Each sentence")
    assert person.sees("guitar song.\n")
    person.paste(dialog.name, "../Songs & games")
    person.click("Build")

    assert person.sees("Building “Songs games”")
    person.press(Qt.Key.Key_Left)
    assert person.stored_choices() == ["first"]
    person.until(lambda: person.button("Start a Study…"))
    assert person.sees("from 2 documents, in 2 categories")
    assert [path.name for path in own_folder().iterdir()] == ["Songs games"]
    person.click("Show Problems")
    assert person.sees("broken.jsonl.gz")
    person.click("Close")
    person.click("Start a Study…")
    person.paste(person.front.list.editor, "play,guitar\nplay,football")
    assert person.sees("The corpus has every term")
    person.click("Start")
    assert person.sees("Corpus: Songs games")


def test_a_build_that_fails_says_why(launch, table):
    person = launch(pairs=REFERENCE_RATINGS)
    person.window.corpora.build(Recipe([table("...", "dots.txt")]), own_folder() / "dots")
    assert person.sees("“dots” was not built. The sources hold no words")
    assert list(own_folder().iterdir()) == []


def test_sources_are_added_and_removed_and_a_mistake_is_shown(person, choose, example_corpus):
    dialog = person.front
    dialog.sources.items.selectAll()
    person.click("Remove")
    assert not dialog.confirm.isEnabled()
    choose(example_corpus)
    person.click("Add Files…")
    person.drop(example_corpus)
    assert dialog.sources.paths == [example_corpus]
    assert person.sees("play guitar band")
    person.paste(dialog.categories, "no such table.csv")
    assert person.sees("no such table.csv")
    assert not dialog.confirm.isEnabled()


def test_cancelling_leaves_nothing(person):
    person.click("Build")
    person.click("Cancel")
    assert person.sees("was cancelled")
    assert list(own_folder().iterdir()) == []


def test_a_child_that_dies_is_explained_and_can_be_tried_again(person, texts):
    person.pick(person.front.language, "French")
    person.click("Build")
    person.until(multiprocessing.active_children)
    multiprocessing.active_children()[0].kill()
    assert person.sees("ended unexpectedly")
    assert list(own_folder().iterdir()) == []
    person.click("Try Again…")
    recipe = person.front.recipe()
    assert (recipe.sources, recipe.language) == ([texts], "french")


def test_the_child_tidies_up_when_its_parent_dies(texts):
    script = f"""
import os
from pathlib import Path
from semsort_gui.corpus.background import index_in_child
from semsort_gui.corpus.recipe import Recipe
recipe = Recipe([Path({str(texts)!r})])
index_in_child(recipe, Path({str(own_folder())!r}, "orphan"), lambda _: os._exit(0))
"""
    # The child shares the output, so this waits for it too.
    finished = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert finished.stderr == b""
    assert list(own_folder().iterdir()) == []
    assert len(known_indexes()) == 1
