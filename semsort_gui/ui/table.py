"""A sortable table of any length. Only the rows in sight are ever formatted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableView

from semsort_gui.vocabulary import Floats, Ints

_Place = QModelIndex | QPersistentModelIndex
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_TEXT, _ALIGNMENT = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.TextAlignmentRole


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


class _Records(QAbstractTableModel):
    def __init__(self, parent: "Table") -> None:
        super().__init__(parent)
        self.columns: Sequence[Column] = ()
        self.order: Ints = np.empty(0, np.int64)

    def rowCount(self, parent: _Place | None = None) -> int:
        return len(self.order)

    def columnCount(self, parent: _Place | None = None) -> int:
        return len(self.columns)

    def data(self, place: _Place, role: int = _TEXT) -> Any:
        if role == _TEXT:
            return self.columns[place.column()].text(int(self.order[place.row()]))
        return self._alignment(place.column()) if role == _ALIGNMENT else None

    def headerData(self, section: int, side: Qt.Orientation, role: int = _TEXT) -> Any:
        if side == Qt.Orientation.Horizontal and role in (_TEXT, _ALIGNMENT):
            return self.columns[section].heading if role == _TEXT else self._alignment(section)
        return None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        return _RIGHT if self.columns[column].is_numeric else _LEFT


class Table(QTableView):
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
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(self._arrange)
        self.selectionModel().selectionChanged.connect(self._announce)
        self.activated.connect(lambda place: self.opened.emit(self._records.order[place.row()]))

    @property
    def selected(self) -> int | None:
        rows = self.selectionModel().selectedRows()
        return int(self._records.order[rows[0].row()]) if rows else None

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

    def _arrange(self) -> None:
        self.show_records(self._records.columns, self._shown)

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
