"""Every category's shift and error, to choose one from."""

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QHBoxLayout, QScrollBar

from semsort_gui.model.model import Shift
from semsort_gui.ui.plots.shift_panel import ShiftPanel, span_of, whiskers
from semsort_gui.ui.theme import Theme, faded

_ROWS = 30
_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageUp: -_ROWS,
    Qt.Key.Key_PageDown: _ROWS,
    Qt.Key.Key_Home: -(10**9),
    Qt.Key.Key_End: 10**9,
}


class ShiftPicker(ShiftPanel):
    _label_width = 170

    def __init__(self) -> None:
        super().__init__(most_bars=_ROWS)
        self._all: list[Shift] = []
        self.selected = ""
        self._faint_whiskers = pg.PlotCurveItem(connect="pairs")
        self._band = pg.LinearRegionItem(
            orientation="horizontal", movable=False, pen=pg.mkPen(None)
        )
        self._band.setZValue(-10)
        self.plot.addItem(self._faint_whiskers)
        self.plot.addItem(self._band)
        self.plot.setCursor(Qt.CursorShape.PointingHandCursor)
        self.scroll_bar = QScrollBar()
        self.scroll_bar.setPageStep(_ROWS)
        self.scroll_bar.hide()
        self.scroll_bar.valueChanged.connect(self._draw)
        beside = QHBoxLayout()
        beside.addWidget(self.plot, 1)
        beside.addWidget(self.scroll_bar)
        self.column.addLayout(beside, 1)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_shifts(self, shifts: list[Shift], answer_count: int) -> None:
        self._all = shifts
        self.scroll_bar.setMaximum(max(len(shifts) - _ROWS, 0))
        self.scroll_bar.setVisible(len(shifts) > _ROWS)
        super().show_shifts(shifts, answer_count)

    def select(self, category: str) -> None:
        self.selected = category
        self.setAccessibleName(category)
        place, bar = self._place(), self.scroll_bar
        bar.setValue(min(max(bar.value(), place - _ROWS + 1), place))
        self._draw()

    def apply_theme(self, theme: Theme) -> None:
        self._faint_whiskers.setPen(faded(theme.muted, 0.6))
        self._band.setBrush(faded(theme.accent, 0.16))
        super().apply_theme(theme)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._all and (step := _STEPS.get(event.key())):
            self.chosen.emit(
                self._all[min(max(self._place() + step, 0), len(self._all) - 1)].category
            )
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.scroll_bar.event(event)

    def _place(self) -> int:
        return next((p for p, s in enumerate(self._all) if s.category == self.selected), 0)

    def _draw(self) -> None:
        first = self.scroll_bar.value()
        self.shifts = self._all[first : first + _ROWS]
        super()._draw()
        self._faint_whiskers.setData(*whiskers(self.shifts, supported=False))
        row = self._place() - first
        self._band.setRegion((row - 0.5, row + 0.5))
        self._band.setVisible(0 <= row < len(self.shifts))

    def _span(self) -> tuple[float, float]:
        return span_of(self._all, [shift.error for shift in self._all])
