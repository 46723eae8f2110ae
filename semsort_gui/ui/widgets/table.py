"""A sortable table of any length. Only the rows in sight are ever formatted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from semsort_gui.ui.theme import Themed
from semsort_gui.ui.widgets import is_enter
from semsort_gui.vocabulary import Floats, Ints

_Place = QModelIndex | QPersistentModelIndex
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_TEXT, _ALIGNMENT = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.TextAlignmentRole
_COLOUR, _TIP = Qt.ItemDataRole.ForegroundRole, Qt.ItemDataRole.ToolTipRole
_LONG_TEXT = 30
_MOST_LAID_OUT = 300
"""Qt lays a cell's whole text out before it cuts it to the column's width."""


@dataclass(frozen=True)
class Column:
    heading: str
    text: Callable[[int], str]
    """From a record's number."""
    keys: Floats | Ints | None = None
    """What each record is sorted by; without them the column cannot be sorted."""
    width: int | None = None
    """By default a share of what is left."""
    is_numeric: bool = False
    colour: Callable[[int], str] | None = None


class _Records(QAbstractTableModel):
    def __init__(self, parent: "Table") -> None:
        super().__init__(parent)
        self.columns: Sequence[Column] = ()
        self.order: Ints = np.empty(0, np.int64)
        self._header = parent.horizontalHeader()

    def rowCount(self, parent: _Place | None = None) -> int:
        return len(self.order)

    def columnCount(self, parent: _Place | None = None) -> int:
        return len(self.columns)

    def data(self, place: _Place, role: int = _TEXT) -> Any:
        if role == _ALIGNMENT:
            return self._alignment(place.column())
        if role not in (_TEXT, _COLOUR, _TIP):
            return None
        column, record = self.columns[place.column()], int(self.order[place.row()])
        if role == _COLOUR:
            return QColor(column.colour(record)) if column.colour else None
        text = column.text(record)
        if role == _TIP:
            # Qt guesses whether a tooltip is markup, so it is made to be.
            return f"<qt>{escape(text)}</qt>" if len(text) > _LONG_TEXT else None
        return text[:_MOST_LAID_OUT]

    def headerData(self, section: int, side: Qt.Orientation, role: int = _TEXT) -> Any:
        if side == Qt.Orientation.Horizontal and role in (_TEXT, _ALIGNMENT):
            return self._heading(section) if role == _TEXT else self._alignment(section)
        return None

    def _heading(self, column: int) -> str:
        """Qt's own arrow lies on top of a heading that is set to the right."""
        is_rising = self._header.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder
        arrow = " ▴" if is_rising else " ▾"
        is_sorted = column == self._header.sortIndicatorSection()
        return self.columns[column].heading + arrow * is_sorted

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        return _RIGHT if self.columns[column].is_numeric else _LEFT


class Table(Themed, QTableView):
    chosen = Signal(int)
    """A record was selected."""
    opened = Signal(int)
    """By a double click or the Enter key."""

    def __init__(self, description: str) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setAccessibleName(description)
        self._records = _Records(self)
        self._shown: Ints = self._records.order
        self.setModel(self._records)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(28)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._arrange)
        self.selectionModel().selectionChanged.connect(self._announce)
        self.doubleClicked.connect(lambda place: self.opened.emit(self.record_at(place.row())))

    @property
    def selected(self) -> int | None:
        rows = self.selectionModel().selectedRows()
        return self.record_at(rows[0].row()) if rows else None

    def record_at(self, row: int) -> int:
        return int(self._records.order[row])

    def select(self, record: int) -> None:
        for row in np.flatnonzero(self._records.order == record).tolist():
            self.selectRow(row)

    def show_records(self, columns: Sequence[Column], records: Ints) -> None:
        """In the order given, until a heading is clicked. The sorting and the scrolling stay."""
        self._records.beginResetModel()
        self._records.columns, self._shown = columns, records
        self._records.order = self._sorted()
        self._records.endResetModel()
        header, modes = self.horizontalHeader(), QHeaderView.ResizeMode
        for place, column in enumerate(columns):
            header.setSectionResizeMode(place, modes.Fixed if column.width else modes.Stretch)
            if column.width:
                header.resizeSection(place, column.width)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt's own `activated` is a single click on some desktops, and never Enter on a Mac.
        if is_enter(event) and (record := self.selected) is not None:
            self.opened.emit(record)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Qt's would format every row."""

    def _arrange(self, section: int) -> None:
        columns, selected = self._records.columns, self.selected
        if 0 <= section < len(columns) and columns[section].keys is None:
            self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
            return
        self.show_records(columns, self._shown)
        if selected is not None:
            self.select(selected)
        self.scrollToTop()

    def _sorted(self) -> Ints:
        header, columns = self.horizontalHeader(), self._records.columns
        section = header.sortIndicatorSection()
        if not 0 <= section < len(columns) or (keys := columns[section].keys) is None:
            return self._shown
        sign = -1 if header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder else 1
        return self._shown[np.argsort(sign * keys[self._shown], kind="stable")]

    def _announce(self) -> None:
        if (record := self.selected) is not None:
            self.chosen.emit(record)
