from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from tests.ui.conftest import MUSIC, cells

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton


def click_bar(person, panel, row):
    place = panel.plot.mapFromScene(panel.plot.getViewBox().mapViewToScene(QPointF(0, row)))
    QTest.mouseClick(panel.plot.viewport(), LEFT, pos=place)
    person.wait()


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
