import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from semsort_gui.ui.widgets.table import Column, Table

LEFT = Qt.MouseButton.LeftButton
SIZES = np.array([2, np.nan, 3, 1])
COLUMNS = [
    Column("Name", lambda record: "<b>" * 20 + "abcd"[record]),
    Column("Size", lambda record: str(SIZES[record]), SIZES, 80, is_numeric=True),
]


@pytest.fixture
def records(qtbot):
    qtbot.addWidget(table := Table("Records"))
    table.show_records(COLUMNS, np.arange(4))
    table.show()
    return table


def order_after_clicking(table, column):
    header = table.horizontalHeader()
    QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionPosition(column) + 20, 8))
    return [table.record_at(row) for row in range(4)]


def test_headings_sort_with_the_unknown_last_and_the_selection_kept(records):
    records.select(2)
    assert order_after_clicking(records, 1) == [3, 0, 2, 1]
    assert order_after_clicking(records, 1) == [2, 0, 3, 1]
    assert records.model().headerData(1, Qt.Orientation.Horizontal) == "Size ▾"
    assert order_after_clicking(records, 0) == [0, 1, 2, 3]
    assert records.horizontalHeader().sortIndicatorSection() == -1
    assert records.selected == 2


def test_enter_and_a_double_click_open_the_record(records):
    opened = []
    records.opened.connect(opened.append)
    order_after_clicking(records, 1)
    for click in (QTest.mouseClick, QTest.mouseDClick):
        click(records.viewport(), LEFT, pos=QPoint(20, 10))
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(records, key)
    assert opened == [3, 0]


def test_new_records_keep_the_scrolling(records, qtbot):
    columns = [Column("Number", str)]
    records.show_records(columns, np.arange(1000))
    records.select(500)
    qtbot.waitUntil(lambda: records.rowAt(0) > 400)
    records.show_records(columns, np.arange(1001))
    records.grab()
    assert records.rowAt(0) > 400


def test_a_tooltip_shows_markup_as_text(records):
    assert "<b>" not in records.model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
