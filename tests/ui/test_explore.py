from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from semsort_gui.ui.pages.explore.neighbours_panel import movements
from semsort_gui.ui.widgets.neighbour_list import NeighbourList

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton


def test_explore_opens_on_a_term_and_a_click_explains_a_neighbour(turn_to, musician):
    person, page = turn_to("Explore", musician)
    before, now = page.neighbours.before, page.neighbours.now
    assert len(now.words) == len(before.words) == 10
    assert page.evidence.pair == (page.first.text(), now.words[0])
    person.type_in(page.first, "play", Key.Key_Return)
    assert "new" in now.marks and "out" in before.marks
    QTest.mouseClick(before, LEFT, pos=QPoint(40, 45))
    person.wait()
    assert page.evidence.pair == ("play", before.words[1]) == ("play", page.second.text())
    person.sees("% of random pairs")
    person.type_in(page.first, "tiger", Key.Key_Return)
    assert page.second.text() == ""


def test_terms_are_completed_and_misspelt_ones_mended(turn_to, musician):
    person, page = turn_to("Explore", musician)
    person.type_in(page.first, "guit", Key.Key_Down, Key.Key_Return)
    assert page.first.text() == page.evidence.pair[0] == "guitar"
    person.type_in(page.first, "guit", Key.Key_Return)
    person.sees("“guit” is not in the corpus")
    person.type_in(page.first, "the", Key.Key_Return)
    person.sees("too common to be indexed")
    person.type_in(page.first, "tigre", Key.Key_Return)
    person.click("tiger")
    person.type_in(page.second, "loin cubb", Key.Key_Return)
    person.sees("Neither the corpus nor an answer")
    person.type_in(page.second, "leopadr", Key.Key_Return)
    person.click("leopard")
    assert page.evidence.pair == ("tiger", "leopard")
    assert "Animals" in page.evidence.contexts.toPlainText()


def test_this_is_wrong_asks_about_the_pair(turn_to, musician):
    person, page = turn_to("Explore", musician)
    page.look_up("tiger", "cat")
    person.wait()
    person.click("This is wrong")
    assert ("tiger", "cat") in person.cards


def test_a_corpus_text_stays_text(turn_to, new_study, index_of):
    index = index_of(("<i>Music", "guitar & song {} 1 < 2 <hr>"), ("Sports", "team goal"))
    person, page = turn_to("Explore", new_study([("guitar", "song"), ("team", "goal")], index))
    page.look_up("guitar", "song")
    person.wait()
    shown = page.evidence.contexts.toPlainText()
    assert "<i>Music" in shown and index.text(0) in shown


def test_a_sentence_chooses_the_sense_in_explore(launch):
    person = launch()
    page = person.turn_to("Explore")
    page.look_up("bank")
    person.wait()
    assert "tributary" not in page.neighbours.now.words
    QTest.keyClicks(page.sentence, "the bank of the river")
    person.wait()
    assert "tributary" in page.neighbours.now.words


def test_neighbours_are_marked_and_can_be_chosen(qtbot):
    now = ["band", "game", "act", "ball"]
    marks = movements(now, ["game", "band", "act"])
    assert marks == ["↑1", "↓1", "", "new"]
    qtbot.addWidget(words := NeighbourList(is_clickable=True))
    words.show_words(now, marks)
    words.clicked.connect(words.select)
    words.resize(200, 300)
    QTest.mouseClick(words, LEFT, pos=QPoint(50, 45))
    QTest.keyClick(words, Qt.Key.Key_Down)
    QTest.mouseClick(words, LEFT, pos=QPoint(50, 290))
    assert words.selected == "act"
    assert not words.grab().isNull()
