import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from semsort_gui import Study
from semsort_gui.locations import REFERENCE_RATINGS

Key = Qt.Key


@pytest.fixture
def person(launch, table):
    """With the New Study dialog open."""
    person = launch(pairs=table("sun,moon\nsun,cup"))
    person.press(Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    return person


def test_a_misspelt_word_is_mended_in_the_dialog_by_keyboard(person):
    dialog = person.front
    QTest.keyClicks(dialog.term, "gutiar")
    person.press(Key.Key_Return)
    assert person.sees("“gutiar” (close: guitar")
    assert person.front is dialog
    assert dialog.term.text() == "gutiar"
    person.paste(dialog.term, "bass")
    assert person.sees("50 neighbours of “bass”")
    person.press(Key.Key_Return)
    assert [pair[0] for pair in person.cards] == ["bass", "bass"]
    assert person.sees("Closest so far: ")


def test_pasted_words_are_reviewed_before_anything_is_written(person, home):
    person.paste(person.front.list.editor, "tigger\ncat\nice cream\nCat\n<b>dog</b>")
    assert person.sees("4 words, set side by side in 6 pairs")
    assert person.sees("“tigger” (close: ")
    assert person.sees("<b>dog</b>")
    assert len(list(home.rglob("*.semsort"))) == 1
    person.click("Start")
    assert {*person.cards[0], *person.cards[1]} <= {"tigger", "cat", "ice cream", "<b>dog</b>"}


def test_too_short_a_list_cannot_start_until_it_is_longer(person):
    dialog = person.front
    person.paste(dialog.list.editor, "tiger\ncat")
    assert person.sees("at least three words")
    assert not dialog.confirm.isEnabled()
    person.paste(dialog.list.editor, "tiger\tcat\nbook\tpaper")
    assert person.sees("2 pairs")
    person.click("Start")
    assert set(person.cards) == {("tiger", "cat"), ("book", "paper")}


def test_too_long_a_paste_is_held_aside_and_refused(person):
    person.paste(person.front.list.editor, "\n".join(f"word{n}" for n in range(30_001)))
    assert person.sees("Pasted: 30,001 lines")
    assert person.sees("limited to 30,000 words")
    person.click("Remove")
    assert person.sees("Any of these will do")


def test_imported_ratings_are_plotted_and_stay_with_their_study(person, launch, choose):
    choose(REFERENCE_RATINGS)
    person.click("Import…")
    assert person.sees("pairs with ratings")
    person.click("Start")
    assert person.sees("Spearman with ratings")
    person.window.close()
    person = launch()
    assert person.sees("wordsim353.tsv: 0.")
    person.click("New Study…")
    person.paste(person.front.list.editor, "tiger,cat\nbook,paper")
    person.click("Start")
    assert person.window.snapshot.ratings_curve is None


def test_dropped_answers_are_learned_but_not_plotted_or_undone(person, table):
    triplets = table("head,winner,loser\nplay,guitar,team\nplay,song,goal\n", "earlier.csv")
    person.drop(triplets, on=person.front.list.editor.viewport())
    assert person.sees("2 answers about 4 pairs")
    person.click("Start")
    assert person.sees("0 answers saved, 2 imported")
    assert len(person.view.answer.curves.estimate.line.xData) == 1
    person.press(Key.Key_Backspace)
    person.press(Key.Key_Right)
    assert person.stored_choices() == ["first", "first", "second"]
    assert np.isfinite(person.window.snapshot.estimates).all()


def test_the_corpus_is_chosen_from_the_list(example, person):
    person.pick(person.front.corpus.choices, "mine")
    person.paste(person.front.list.editor, "play,guitar\nplay,tiger")
    assert person.sees("lacks 1 of the 3 terms")
    person.click("Start")
    assert person.sees("Corpus: mine")
    with Study.open(person.window.snapshot.path) as study:
        assert study.model.index.fingerprint == example.fingerprint


def test_the_window_tells_dropped_lists_studies_and_indexes_apart(
    person, table, example, new_study
):
    person.press(Key.Key_Escape)
    person.drop(table("tiger\ncat\ndog", "words.txt"))
    assert person.sees("3 words")
    person.press(Key.Key_Escape)
    person.drop(table("The first line of a short story.\nAnd here is the second one.", "tale.txt"))
    assert person.front.windowTitle() == "New Corpus"
    person.press(Key.Key_Escape)
    person.drop(example.folder)
    assert person.front.corpus.choices.currentText().startswith("mine")
    person.press(Key.Key_Escape)
    person.drop(new_study([("a", "b"), ("c", "d")]).path)
    assert set(person.cards) == {("a", "b"), ("c", "d")}
