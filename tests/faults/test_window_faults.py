import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from semsort_gui import Study
from semsort_gui.corpus.known_indexes import own_folder
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.locations import USER_DIRS
from semsort_gui.model.default_learner import DefaultLearner
from semsort_gui.study.exports.kinds import Request
from semsort_gui.tables.word_lists import read_list
from semsort_gui.ui.exporter import Exporter
from tests.faults.hardships import files_in, full_disk, read_only

LEFT = Qt.Key.Key_Left


def test_a_full_disk_keeps_the_question_and_the_settings(launch, study):
    person = launch(study=study.path)
    cards, settings = person.cards, files_in(USER_DIRS.user_config_path)
    with full_disk():
        person.press(LEFT)
        assert person.sees("Free some space")
        person.window.choose_theme("dark")
        person.window.settings.sync()
    assert (person.cards, files_in(USER_DIRS.user_config_path)) == (cards, settings)
    person.press(LEFT)
    assert len(person.stored_choices()) == 7
    assert not person.window.view.notes.isVisible()
    person.window.close()
    assert launch().window.snapshot.path == study.path


def test_a_read_only_study_and_home_with_damaged_settings(
    launch, study, choose, desk, home, tmp_path
):
    USER_DIRS.user_config_path.mkdir(parents=True)
    junk = b"theme=\xff,\x00\n[recent]\n0=@Variant(\\0\n1=a\\0b\n[oops"
    (USER_DIRS.user_config_path / "settings.ini").write_bytes(junk)
    with read_only(desk, home):
        person = launch(study=study.path)
        person.press(LEFT)
        assert person.sees("read-only. Save the study elsewhere")
        choose(tmp_path / "copy.semsort")
        person.window.commands.save_as()
        person.wait()
        person.press(LEFT)
        person.window.close()
    assert len(person.stored_choices()) == 7


def test_a_damaged_studys_answers_are_rescued(launch, study, choose, desk):
    study.path.write_bytes(study.path.read_bytes().replace(b'"seed": 0', b'"seed": 1'))
    person = launch(study=study.path)
    assert person.sees("rescue its answers and start")
    choose(desk / "rescued.csv")
    person.click("Rescue Answers…")
    assert person.sees("6 of its 6 answers")
    assert read_list(desk / "rescued.csv").answers == study.answers
    person.window.close()
    assert len(launch(pairs=desk / "rescued.csv").stored_choices()) == 6


def test_closing_while_learning_keeps_the_answer(launch, study, monkeypatch):
    person, learn = launch(study=study.path), DefaultLearner.learn
    is_learning, is_closing = threading.Event(), threading.Event()

    def learn_slowly(*arguments):
        is_learning.set()
        is_closing.wait(60)
        return learn(*arguments)

    monkeypatch.setattr(DefaultLearner, "learn", learn_slowly)
    monkeypatch.setattr(person.view.pages, "stop", is_closing.set)
    QTest.keyClick(person.window, LEFT)
    assert is_learning.wait(60)
    person.window.close()
    with Study.open(study.path) as reopened:
        assert (reopened.entries[:-1], reopened.answers[-1].choice) == (study.entries, "first")


@pytest.mark.parametrize("pictures_drawn", [0, 1])
def test_closing_while_exporting_finishes_the_export(launch, study, desk, pictures_drawn):
    person, path = launch(study=study.path), desk / "report.html"
    exporter = Exporter(person.window, person.window.snapshot, Request("report"), path)
    person.until(lambda: len(exporter._pictures) >= pictures_drawn)
    person.window.close()
    assert path.read_text("utf-8").rstrip().endswith("</html>")
    assert {*desk.iterdir()} == {path, study.path}


def test_closing_while_indexing_leaves_nothing(launch, study, table):
    person = launch(study=study.path)
    texts = table("The band will play a guitar song.\n\n" * 200_000, "texts.txt")
    person.window.corpora.build(Recipe([texts]), own_folder() / "long")
    person.until(lambda: [*own_folder().rglob("*.npy")])
    person.window.close()
    assert files_in(own_folder()) == {}
