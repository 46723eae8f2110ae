from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.ui.conftest import MUSIC, cells

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton


def test_the_ranking_sorts_filters_and_leads_to_the_evidence(turn_to, musician):
    person, page = turn_to("Ranking", musician)
    table, header = page.table, page.table.horizontalHeader()
    assert set(cells(table, 1)[:4]) == {" – ".join(pair) for pair in MUSIC}
    assert [cells(table, column)[-1] for column in (0, 3, 4, 5, 6)] == [*"————", "0"]
    QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionPosition(1) + 20, 8))
    person.type_in(page.filter, "PLAY")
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
        person.turn_to(name)
    person.sees("No answer is explained")
    assert not person.view.notes.isVisible()
