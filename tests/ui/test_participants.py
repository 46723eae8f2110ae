from itertools import combinations, pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
PAIRS = list(combinations(["play", "guitar", "team", "club", "qqzzx"], 2))


def command(person, text):
    actions = person.window.findChildren(QAction)
    (action,) = (a for a in actions if a.text().replace("&", "") == text and a.isVisible())
    action.trigger()
    person.wait()
    return person.front


def test_a_study_goes_out_and_comes_back(launch, new_study, choose, tmp_path):
    person = launch(study=new_study(PAIRS).path)
    person.press(Key.Key_Left)
    dialog = command(person, "Hand Out to Participants…")
    person.pick(dialog.who, "Named")
    person.pick(dialog.kind, "Fixed")
    person.paste(dialog.names, "Ann\nann")
    person.paste(dialog.form.text, "<b>Closer?</b>")
    dialog.length.setValue(2)
    choose(tmp_path / "out")
    person.click("Write Files…")
    assert person.sees("listed twice")
    person.paste(dialog.names, "Ann\n\nBo")
    person.click("Write Files…")
    assert person.sees("Wrote 2 studies")

    choose(tmp_path / "out" / "0 - Bo.semsort")
    person.press(Key.Key_O, CTRL)
    view = person.view
    assert person.sees("<b>Closer?</b>") and person.sees("Question 1 of 2")
    assert view.answer.questions.prompt.textFormat() == Qt.TextFormat.PlainText
    for key in (Key.Key_6, Key.Key_E, Key.Key_L):
        person.press(key, CTRL)
    assert (person.front, view.pages.name) == (person.window, "Answer")
    parts = view.answer.curves, view.answer.shifts, view.pages.tabs, view.export
    assert not any(part.isVisible() for part in (*parts, view.notes))
    person.press(Key.Key_Left)
    person.press(Key.Key_Right)
    assert person.sees("send back this file:\n\n0 - Bo.semsort")

    command(person, "Open as Researcher…")
    assert all(part.isVisible() for part in parts)
    person.press(Key.Key_6, CTRL)
    assert view.pages.name == "History"
    assert person.stored_choices() == ["first", "second"]


def test_an_unnamed_participant_is_asked_once(launch, new_study, tmp_path):
    (path,) = new_study(PAIRS).hand_out(tmp_path)
    person = launch(study=path)
    person.click("Begin")
    assert person.sees("Type your name")
    QTest.keyClicks(person.window.focusWidget(), "Sass")
    person.click("Begin")
    person.press(Key.Key_Left)
    person.window.close()
    person = launch(study=path)
    assert person.sees("Participant: Sass") and person.sees("1 answer saved")
    assert person.cards


def test_wording_and_repeats_of_ones_own_study(launch, new_study):
    person = launch(study=new_study(PAIRS).path)
    dialog = command(person, "Question Settings…")
    person.paste(dialog.form.text, "similar")
    dialog.form.percent.setValue(25)
    person.click("Apply")
    assert person.sees("Which pair is more similar?")
    for _ in range(12):
        person.press(Key.Key_Left)
    person.press(Key.Key_6, CTRL)
    assert person.sees("0% (95% interval: 0% to 66%). The answer was the same in 0 of 2 repeats.")


def test_the_window_names_no_command_line_option(launch, table):
    person = launch(pairs=table("dog,cat,car,sun\nox,cow,bus,sea\nhen,egg,van,sky"))
    assert person.sees("). Head two “term1” and “term2”")


def test_the_rows_of_hand_out_do_not_overlap(launch, new_study):
    person = launch(study=new_study(PAIRS).path)
    dialog = command(person, "Hand Out to Participants…")
    for who, field in [("Numbered", dialog.people), ("Named", dialog.names)]:
        person.pick(dialog.who, who)
        dialog.grab()
        rows = [dialog.who, field, dialog.kind, dialog.length, dialog.form.percent]
        assert all(lower.y() > upper.geometry().bottom() + 5 for upper, lower in pairwise(rows))
