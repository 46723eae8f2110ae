import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from semsort_gui.vocabulary import Question

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
MUSIC = [("play", "guitar"), ("pitch", "tone"), ("record", "album"), ("band", "jazz")]
SPORTS = [("play", "football"), ("pitch", "baseball"), ("record", "athlete"), ("club", "golf")]


@pytest.fixture
def turn_to(launch):
    def start(name, study):
        study.close()
        person = launch(study=study.path)
        person.until(lambda: person.view.pages.open(name) and person.view.pages.name == name)
        person.wait()
        return person, person.view.pages.currentWidget()

    return start


@pytest.fixture
def musician(new_study):
    study = new_study([*MUSIC, *SPORTS, ("zzzq", "play")])
    for liked in MUSIC:
        for other in SPORTS:
            study.answer(Question(liked, other), "first")
    return study


def type_in(person, field, text, *keys):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)
    person.until(lambda: not person.window.scout.is_busy)
    for key in keys:
        popup = getattr(field, "popup", None)
        QTest.keyClick(popup if popup and popup.isVisible() else field, key)
    person.wait()


def cells(table, column):
    return [table.model().index(row, column).data() for row in range(table.model().rowCount())]


def click_bar(person, panel, row):
    place = panel.plot.mapFromScene(panel.plot.getViewBox().mapViewToScene(QPointF(0, row)))
    QTest.mouseClick(panel.plot.viewport(), LEFT, pos=place)
    person.wait()


def test_explore_opens_on_a_term_and_a_click_explains_a_neighbour(turn_to, musician):
    person, page = turn_to("Explore", musician)
    before, now = page.neighbours.before, page.neighbours.now
    assert len(now.words) == len(before.words) == 10
    assert page.evidence.pair == (page.first.text(), now.words[0])
    type_in(person, page.first, "play", Key.Key_Return)
    assert "new" in now.marks and "out" in before.marks
    QTest.mouseClick(before, LEFT, pos=QPoint(40, 45))
    person.wait()
    assert page.evidence.pair == ("play", before.words[1]) == ("play", page.second.text())
    person.sees("% of random pairs")
    type_in(person, page.first, "tiger", Key.Key_Return)
    assert page.second.text() == ""


def test_terms_are_completed_and_misspelt_ones_mended(turn_to, musician):
    person, page = turn_to("Explore", musician)
    type_in(person, page.first, "guit", Key.Key_Down, Key.Key_Return)
    assert page.first.text() == page.evidence.pair[0] == "guitar"
    type_in(person, page.first, "guit", Key.Key_Return)
    person.sees("“guit” is not in the corpus")
    type_in(person, page.first, "the", Key.Key_Return)
    person.sees("too common to be indexed")
    type_in(person, page.first, "tigre", Key.Key_Return)
    person.click("tiger")
    type_in(person, page.second, "loin cubb", Key.Key_Return)
    person.sees("Neither the corpus nor an answer")
    type_in(person, page.second, "leopadr", Key.Key_Return)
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


def test_the_ranking_sorts_filters_and_leads_to_the_evidence(turn_to, musician):
    person, page = turn_to("Ranking", musician)
    table, header = page.table, page.table.horizontalHeader()
    assert set(cells(table, 1)[:4]) == {" – ".join(pair) for pair in MUSIC}
    assert [cells(table, column)[-1] for column in (0, 3, 4, 5, 6)] == [*"————", "0"]
    QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionPosition(1) + 20, 8))
    type_in(person, page.filter, "PLAY")
    assert cells(table, 1) == ["play – football", "play – guitar", "zzzq – play"]
    person.sees("3 of 9 pairs")
    for key in (Key.Key_Return, Key.Key_Down, Key.Key_Return):
        QTest.keyClick(person.window.focusWidget(), key)
    person.sees("Your answers about this very pair")
    assert person.view.pages.currentWidget().evidence.pair == ("play", "guitar")


def test_the_papers_learner_is_shown_without_uncertainty(turn_to, new_study, example):
    study = new_study([("play", "guitar"), ("song", "goal")], example, learner="paper")
    person, page = turn_to("Ranking", study)
    assert cells(page.table, 3)[1] == "−∞" and cells(page.table, 4) == ["—", "—"]
    for name in ("Explore", "Shifts"):
        person.view.pages.open(name)
        person.wait()
    person.sees("No answer is explained")
    assert not person.view.notes.isVisible()


def test_a_shift_opens_its_course_and_what_lies_behind_it(turn_to, musician):
    person, page = turn_to("Shifts", musician)
    details = page.details
    assert page.picker.selected == details.found.category == "Music"
    counts, sizes = page.course.curve.line.getData()
    assert list(counts) == list(range(17)) and sizes[-1] == page.picker.shifts[0].size
    assert cells(details.answers, 1)[0] in [" – ".join(pair) for pair in MUSIC]
    details.tabs.setCurrentIndex(1)
    assert details.subcategories.isVisible() and "music" in cells(details.subcategories, 0)

    click_bar(person, page.picker, 4)
    assert details.found.category == page.picker.shifts[4].category
    QTest.keyClick(page.picker, Key.Key_Up)
    person.wait()
    assert details.found.category == page.picker.shifts[3].category

    person.window.undo()
    person.until(lambda: list(page.course.curve.line.getData()[0]) == list(range(16)))


def test_many_categories_scroll(turn_to, new_study, index_of):
    index = index_of(*[(f"Field {n}", f"play guitar word{n}") for n in range(45)])
    person, page = turn_to("Shifts", new_study([("play", "guitar"), ("play", "word1")], index))
    first_shown = {shift.category for shift in page.picker.shifts}
    QTest.keyClick(page.picker, Key.Key_End)
    person.wait()
    assert page.details.found.category == page.picker.shifts[-1].category not in first_shown
