import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from semsort_gui import load_model
from semsort_gui.locations import READY_DECKS
from semsort_gui.tables.word_lists import read_list
from tests.ui.conftest import offered

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier
DECK = read_list(READY_DECKS / "Sentences.csv").pairs
RATED = "\n".join(f"{one}\t{other}\t{n % 5}" for n, (one, other) in enumerate(DECK))


def paste_list(person, text):
    person.click("New Study…")
    person.paste(person.front.list.editor, text)
    return person.front


@pytest.fixture
def reader(launch, new_study):
    person = launch(study=new_study(sentences=DECK).path)
    for _ in range(3):
        person.press(Key.Key_Left)
    return person


def test_pasted_sentences_are_recognised_and_build_on_the_open_study(launch):
    person = launch()
    person.press(Key.Key_Left)
    taught, words = person.window.snapshot.state.model.asked_pairs, person.window.snapshot.path
    dialog = paste_list(person, RATED)
    person.sees("48 sentence pairs with ratings")
    QTest.keyClick(dialog.sentences.basis, Key.Key_Down)
    person.sees("keeps a copy of the word model")
    assert not dialog.corpus.isVisible()
    person.click("Start")
    person.sees("Which pair is closer in meaning?")
    page = person.view.answer
    assert person.window.snapshot.state.lesson.model.words.asked_pairs == taught
    assert page.ratings.isVisible() and not page.shifts.isVisible()
    assert not {"Explore", "Shifts"} & set(offered(person.view.pages.tabs))
    person.press(Key.Key_3, CONTROL)
    assert person.view.pages.name == "Answer"

    asked = person.cards
    assert not page.alignments.text.toPlainText()
    person.press(Key.Key_Right)
    assert all(text in page.alignments.text.toPlainText() for pair in asked for text in pair)

    person.window.commands.open_study(words)
    person.wait()
    assert page.shifts.isVisible() and not page.questions.first.sentences.isVisible()
    assert {"Explore", "Shifts"} <= set(offered(person.view.pages.tabs))


def test_the_person_says_what_a_list_holds_and_chooses_a_saved_model(launch, choose, tmp_path):
    person = launch()
    person.window.snapshot.state.model.save(tmp_path / "words.semmodel")
    dialog = paste_list(person, "cat\ndog\nfish")
    person.sees("3 words")
    QTest.keyClick(dialog.sentences.tick, Key.Key_Space)
    person.sees("Sentences come in pairs")
    person.paste(dialog.list.editor, "Dogs bark,Hounds howl\nBirds sing,Fish swim")
    person.sees("2 sentence pairs")
    for name, told in [("none", "none.semmodel"), ("words", "keeps a copy")]:
        choose(tmp_path / f"{name}.semmodel")
        QTest.keyClick(dialog.sentences.basis, Key.Key_End)
        person.sees(told)
    person.click("Start")
    person.sees("closer in meaning")
    person.press(Key.Key_Left)
    person.sees("The Ranking page has the order.")


def test_a_long_sentence_scrolls_as_plain_text_and_a_click_on_it_answers(launch, new_study):
    long = "<b>One</b> &amp; two " + "words go on and on " * 200
    person = launch(study=new_study(sentences=[(long, "Short."), (long, "x" * 500)]).path)
    text = person.view.answer.questions.first.sentences
    assert text.toPlainText().startswith("<b>One</b> &amp; two")
    assert text.horizontalScrollBar().maximum() == 0
    QTest.keyClick(person.window.focusWidget(), Key.Key_PageDown)
    assert text.verticalScrollBar().value() > 0
    place = text.mapTo(person.window, text.rect().center())
    QTest.mouseClick(person.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    person.wait()
    assert person.stored_choices() == ["first"]


def test_ranking_and_history_explain_the_selected_row(reader):
    ranking = reader.turn_to("Ranking")
    ranking.table.selectRow(0)
    reader.press(Key.Key_Return)
    assert DECK[ranking.table.selected][1] in ranking.alignment.text.toPlainText()
    history = reader.turn_to("History")
    history.table.select(0)
    reader.wait()
    question = reader.window.snapshot.state.entries[0].answer.question
    assert [each.pair for each in history.alignments.alignments] == [
        question.first,
        question.second,
    ]


def test_it_exports_a_sentence_model_and_a_report_but_no_vectors(reader, choose, tmp_path):
    reader.click("Export Model")
    saved = load_model(reader.window.snapshot.path.with_suffix(".semmodel"))
    assert saved.score(DECK) == pytest.approx(reader.window.snapshot.state.lesson.scores)
    reader.window.commands.export_other()
    reader.front.choices["vectors"].click()
    reader.sees("these are sentences")
    reader.front.choices["report"].click()
    choose(tmp_path / "report.html")
    reader.click("Export…")
    reader.until((tmp_path / "report.html").exists)


def test_compare_takes_sentence_studies_and_leaves_word_studies_out(reader, new_study):
    page = reader.view.pages.open("Compare")
    reader.drop(new_study(sentences=DECK).path, new_study(DECK[:3]).path, on=page)
    reader.sees("cannot be set side by side")
    reader.sees("48 pairs that their decks share")
    assert offered(page.results.tabs) == ["Agreement"]


def test_a_dropped_table_of_sentences_offers_a_study(launch, table):
    person = launch()
    person.drop(table(RATED, "mine.tsv"))
    assert person.sees("48 sentence pairs")


def test_a_participant_sees_only_the_sentences(launch, new_study, tmp_path):
    person = launch(study=new_study(sentences=DECK).hand_out(tmp_path, ["Ann"])[0])
    person.press(Key.Key_Left)
    assert person.view.answer.questions.first.sentences.isVisible()
    assert not person.view.answer.alignments.isVisible()
