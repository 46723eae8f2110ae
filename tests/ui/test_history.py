from itertools import combinations

from PySide6.QtCore import Qt

from semsort_gui.vocabulary import Answer, Question
from tests.ui.conftest import cells

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
PAIRS = list(combinations(["play", "guitar", "team", "club", "tiger"], 2))


def history(person):
    pages = person.view.pages
    person.until(lambda: getattr(pages.open("History"), "_is_current", False))
    return pages.currentWidget()


def test_editing_removing_undo_and_redo(launch, new_study):
    person = launch(study=new_study(PAIRS, strategy="random").path)
    for key in (Key.Key_Left, Key.Key_Right, Key.Key_Down):
        person.press(key)
    page = history(person)
    assert cells(page.table, "Choice") == ["Same", "Right →", "← Left"]
    assert all(cells(page.table, "Time")) and all(cells(page.table, "Took"))

    page.table.select(0)
    person.click("Same")
    assert cells(history(person).table, "Notes")[-1] == "✓ check, edited"
    person.press(Key.Key_Right)
    history(person).table.select(1)
    person.press(Key.Key_Delete)
    person.press(Key.Key_Backspace)
    assert person.stored_choices() == ["second", "tie"]
    person.press(Key.Key_Z, CTRL)
    assert person.sees("Answer 2 is back as it was")
    person.click("Undo")
    assert person.stored_choices() == ["tie", "second", "tie"]
    person.press(Key.Key_Y, CTRL)
    person.press(Key.Key_Z, CTRL | Qt.KeyboardModifier.ShiftModifier)
    assert cells(history(person).table, "Choice") == ["Same", "Right →"]


def test_skipped_questions_are_revisited_on_the_cards(launch, new_study):
    person = launch(study=new_study(PAIRS).path)
    skipped = person.cards
    for key in (Key.Key_S, Key.Key_Left, Key.Key_S):
        person.press(key)
    waiting, page = person.cards, history(person)
    person.pick(page.kind, "Skipped")
    assert cells(page.table, "No.") == ["3", "1"]
    person.click("Revisit Skipped")
    assert person.cards == skipped
    person.press(Key.Key_Right)
    assert person.sees("Revisiting: 1 question left")
    person.click("Stop Revisiting")
    assert (person.cards, person.stored_choices()) == (waiting, ["second", "first", "skip"])
    history(person).table.opened.emit(0)
    person.wait()
    assert person.cards == skipped


def test_a_contradiction_leads_to_its_answers(launch, new_study):
    steps = [(0, 1), (5, 6), (1, 2), (2, 0)]
    answers = [Answer(Question(PAIRS[one], PAIRS[other]), "first") for one, other in steps]
    person = launch(study=new_study(answers=answers).path)
    page = history(person)
    assert "but play–club was put above play–guitar" in page.contradictions.list.item(0).text()
    page.contradictions.list.setCurrentRow(0)
    assert cells(page.table, "No.") == ["1", "3", "4"]
    person.click("Back")
    assert len(cells(page.table, "No.")) == 4
    page.contradictions.list.setCurrentRow(0)
    page.table.select(3)
    person.click("Right →")
    assert person.sees("None: one order")
    assert len(cells(page.table, "No.")) == 4


def test_a_challenge_turns_to_the_cards(launch, new_study):
    person = launch(study=new_study(PAIRS).path)
    history(person)
    person.window.challenge(("pitch", "octave"))
    person.wait()
    cards = person.cards
    assert ("pitch", "octave") in cards
    person.press(Key.Key_Left)
    person.press(Key.Key_Backspace)
    assert person.cards == cards
