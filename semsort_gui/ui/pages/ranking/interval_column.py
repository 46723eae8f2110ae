"""A table column that draws each record's value as a dot, with its error as a line."""

import numpy as np
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from semsort_gui.ui.theme import faded
from semsort_gui.ui.widgets.table import Table
from semsort_gui.vocabulary import Floats

_MARGIN = 12


class IntervalColumn(QStyledItemDelegate):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table = table

    def set_values(self, values: Floats, errors: Floats) -> None:
        ends = values[:, None] + np.nan_to_num(errors)[:, None] * [-1, 0, 1]
        finite = ends[np.isfinite(ends)]
        low, high = (finite.min(), finite.max()) if finite.size else (0, 1)
        self._shares = (ends - low) / max(high - low, 1e-9)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        place: QModelIndex | QPersistentModelIndex,
    ) -> None:
        theme = self._table.theme
        box, shares = option.rect, self._shares[self._table.record_at(place.row())]
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(theme.wash))
        if not np.isfinite(shares[1]):
            return
        xs = box.left() + _MARGIN + shares * (box.width() - 2 * _MARGIN)
        low, value, high = (QPointF(x, box.center().y() + 1) for x in xs.tolist())
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for colour, width, line in [
            (faded(theme.accent, 0.3), 3, (low, high)),
            (QColor(theme.accent), 7, (value, value + QPointF(0.01, 0))),
        ]:
            painter.setPen(QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
            painter.drawLine(*line)
        painter.restore()
