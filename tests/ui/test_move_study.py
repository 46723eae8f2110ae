import shutil

from PySide6.QtCore import Qt

PAIRS = [("play", "guitar"), ("play", "team"), ("club", "band"), ("tiger", "cat")]


def test_a_move_is_previewed_and_marked_on_the_curve(launch, new_study, answer_with, example):
    study = new_study(PAIRS)
    answer_with(study, lambda _: "first", 2)
    person = launch(study=study.path)
    person.window.commands.move_study()
    assert person.sees("on this corpus now")
    person.pick(person.front.corpus.choices, "mine")
    assert person.sees("keeps its 4 pairs and 2 answers")
    assert person.sees("“tiger”")
    person.click("Move")
    assert person.sees("Corpus: mine")
    assert person.sees("checks start afresh")
    assert person.view.answer.curves.moves.places == [2]
    person.press(Qt.Key.Key_Right)
    assert person.stored_choices() == ["first", "first", "second"]


def test_a_study_whose_index_is_gone_moves_to_the_starter(launch, new_study, answer_with, example):
    study = new_study(PAIRS, example)
    answer_with(study, lambda _: "first", 2)
    shutil.rmtree(example.folder)
    person = launch(study=study.path)
    person.click("Change Corpus…")
    assert person.sees("The corpus has every term")
    person.click("Move")
    assert person.cards
    assert person.sees("2 answers saved")
