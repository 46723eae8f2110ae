import shutil
import subprocess
import sys

import numpy as np
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from semsort_gui import Study, load_model
from semsort_gui.locations import REFERENCE_RATINGS
from semsort_gui.model.default_learner import DefaultLearner
from semsort_gui.ui.theme import DARK, Themed

Key = Qt.Key
KEYS = {"first": Key.Key_Left, "second": Key.Key_Right, "tie": Key.Key_Down, "skip": Key.Key_S}


def test_200_answers_undo_export_and_reopening(launch, wordsim, wordsim_rater, home):
    person = launch(pairs=REFERENCE_RATINGS, ratings=REFERENCE_RATINGS)
    seen = []
    for count in range(1, 201):
        seen.append(person.cards)
        QTest.keyClick(person.window, KEYS[wordsim_rater(person.window.snapshot.question)])
        person.wait_for_question()
        if count % 10 == 0:  # in between, the answers come faster than the plots follow
            person.wait()
    assert len(set(map(frozenset, seen))) == len(person.stored_choices()) == 200
    assert person.sees("200 answers saved")
    correlations = person.view.answer.ratings.personal.line.yData
    assert correlations[-1] > correlations[0] + 0.05
    assert len(person.view.answer.curves.personal.line.xData) > 20
    bars = person.view.answer.shifts.bars.opts["x1"]
    assert list(bars) == sorted(bars, reverse=True)
    assert bars[0] > 0 > bars[-1]

    person.press(Key.Key_Backspace)
    assert person.cards == seen[-1]
    person.click("Export Model")
    assert person.sees("holds no answers")
    (exported,) = home.glob("*.semmodel")
    live_shifts = person.window.snapshot.shifts
    person.window.close()

    person = launch()
    assert person.cards == seen[-1]
    assert person.sees("199 answers saved")
    assert person.window.snapshot.shifts == live_shifts == load_model(exported).shifts()
    with Study.open(person.window.snapshot.path) as study:
        scores = study.model.score(wordsim.pairs)
    np.testing.assert_array_equal(load_model(exported).score(wordsim.pairs), scores)


def test_a_first_launch_asks_and_every_control_answers(launch):
    person = launch()
    assert person.sees("Which pair is more related?")
    assert (person.window.width(), person.window.height()) == (1100, 700)
    panel = person.view.answer.questions
    for button in (panel.first, panel.second, panel.tie, panel.skip):
        person.click(button)
    for key in KEYS.values():
        person.press(key)
    person.click(panel.undo)
    assert person.stored_choices() == [*KEYS, *KEYS][:-1]


def test_a_held_key_and_a_double_click_answer_once(launch):
    person = launch(pairs=REFERENCE_RATINGS)
    for is_repeat in (False, True, True, True):
        none = Qt.KeyboardModifier.NoModifier
        QTest.simulateEvent(person.window, True, Key.Key_Left, none, "", is_repeat)
        person.wait()
    person.click(person.view.answer.questions.second)
    QTest.mouseDClick(person.view.answer.questions.second, Qt.MouseButton.LeftButton)
    person.wait()
    assert person.stored_choices() == ["first", "second"]


def test_a_held_key_answers_once_even_if_its_repeats_are_unmarked(launch):
    person = launch(pairs=REFERENCE_RATINGS)
    person.view.answer.questions.first.setFocus()
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    repeats = [(kind, time) for time in (500, 540, 580) for kind in (release, press)]
    for kind, time in [(press, 1), *repeats, (release, 600), (press, 900), (release, 950)]:
        event = QKeyEvent(kind, Key.Key_Space, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(time)
        QCoreApplication.sendEvent(person.window.windowHandle(), event)
        person.wait()
    assert person.stored_choices() == ["first", "first"]


def test_closing_at_once_keeps_the_last_answer(launch):
    person = launch(pairs=REFERENCE_RATINGS)
    QTest.keyClick(person.window, Key.Key_Right)
    person.window.close()
    assert person.stored_choices() == ["second"]


def test_a_workers_error_shows_and_loses_no_answer(launch, monkeypatch):
    person = launch(pairs=REFERENCE_RATINGS)
    with monkeypatch.context() as broken:
        broken.setattr(DefaultLearner, "learn", lambda *_: 1 / 0)
        person.press(Key.Key_Left)
        assert person.sees("ZeroDivisionError")
        person.press(Key.Key_Left)
    person.click("Try Again")
    person.press(Key.Key_Right)
    assert person.stored_choices() == ["first", "second"]


def test_unknown_words_are_named_and_a_small_deck_ends(launch, table):
    person = launch(pairs=table("tigger,cat\n<b>ox</b>,cow"))
    assert person.sees("“tigger” (close: ")
    assert person.view.notes.text.textFormat() == Qt.TextFormat.PlainText
    assert set(person.cards) == {("tigger", "cat"), ("<b>ox</b>", "cow")}
    person.press(Key.Key_Left)
    assert person.sees("All sorted")
    person.click("Undo")
    assert person.cards


def test_a_damaged_or_missing_study_is_explained(launch, table, tmp_path):
    path = table("not a study", "bad.semsort")
    assert launch(study=path).sees("bad.semsort is damaged")
    assert path.read_text() == "not a study"
    person = launch(study=tmp_path / "new.semsort")
    assert person.sees("no study at")
    person.click("Start It There")
    assert person.cards
    assert (tmp_path / "new.semsort").exists()


def test_a_moved_index_can_be_located(launch, new_study, example, choose, tmp_path):
    path = new_study(index=example).path
    moved = shutil.move(example.folder, tmp_path / "moved")
    person = launch(study=path)
    assert person.sees("needs the index")
    choose(tmp_path / "answers")
    person.click("Export Answers…")
    assert (tmp_path / "answers.csv").exists()
    choose(moved)
    person.click("Locate Index…")
    assert person.cards


def test_save_as_recent_studies_and_a_failed_open(launch, choose, table, tmp_path):
    person = launch(pairs=REFERENCE_RATINGS)
    original = person.window.snapshot.path
    choose(tmp_path / "mine.semsort")
    person.press(Key.Key_S, Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier)
    assert person.window.settings.recent_studies() == [tmp_path / "mine.semsort", original]
    person.click("Export Model")
    person.click("Export Model")
    assert {p.name for p in tmp_path.glob("*.semmodel")} == {"mine.semmodel", "mine (2).semmodel"}

    cards = person.cards
    choose(table("junk"))
    person.press(Key.Key_O, Qt.KeyboardModifier.ControlModifier)
    assert person.sees("is not a study")
    assert person.cards == cards


def test_the_dark_theme_is_painted_and_remembered(launch):
    launch(pairs=REFERENCE_RATINGS).window.choose_theme("dark")
    assert launch().window.grab().toImage().pixelColor(4, 300).name() == DARK.ground


def test_a_change_of_theme_reaches_every_page(launch):
    person = launch(pairs=REFERENCE_RATINGS)
    for name in ("Explore", "Ranking", "Shifts", "History", "Compare"):
        person.turn_to(name)
    person.window.choose_theme("dark")
    widgets = person.window.findChildren(QWidget)
    assert {widget.theme for widget in widgets if isinstance(widget, Themed)} == {DARK}


def test_the_first_frame_and_the_dialogs_need_no_slow_import():
    script = """
import importlib, pkgutil, sys
from semsort_gui.ui import application, dialogs
assert "semsort_gui.ui.dialogs.base" not in sys.modules
for module in pkgutil.iter_modules(dialogs.__path__):
    importlib.import_module(f"{dialogs.__name__}.{module.name}")
assert not {"numba", "scipy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
