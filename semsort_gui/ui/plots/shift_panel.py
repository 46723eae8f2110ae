"""Each category's weight shift, as sorted diverging bars."""

from typing import TYPE_CHECKING, Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics

from semsort_gui.ui.plots.plot import Plot
from semsort_gui.ui.theme import Theme, Themed, faded
from semsort_gui.ui.widgets import Panel

if TYPE_CHECKING:
    from semsort_gui.model.model import Shift

_FEWEST_ROWS = 14
_BEFORE_ANSWERS = (
    "Every category starts at ×1. Those that explain your answers will gain weight, "
    "and rise to the top."
)


class ShiftPanel(Themed, Panel):
    chosen = Signal(str)
    """The category whose bar or name was clicked."""
    _label_width = 140

    def __init__(self, heading: str = "Where your words lean", most_bars: int = 30) -> None:
        super().__init__(heading)
        self._most_bars = most_bars
        self.plot = Plot("Category weight shifts")
        self.shifts: list[Shift] = []
        self._zero = pg.InfiniteLine(0)
        self._whiskers = pg.PlotCurveItem(connect="pairs")
        self.bars = pg.BarGraphItem(x0=[], x1=[], y=[], height=0.68, pen=pg.mkPen(None))
        for item in (self._zero, self.bars, self._whiskers):
            self.plot.addItem(item)
        self.plot.invertY()
        self.plot.scene().sigMouseClicked.connect(self._choose_under)
        self.plot.getAxis("left").setWidth(self._label_width)
        self.plot.getAxis("left").setStyle(textFillLimits=[(0, 100)])
        self.column.addWidget(self.plot, 1)
        self.caption.setText(_BEFORE_ANSWERS)
        self.caption.setMinimumHeight(32)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop)

    def show_shifts(self, shifts: "list[Shift]", answer_count: int) -> None:
        half = self._most_bars // 2
        self.shifts = shifts if len(shifts) <= self._most_bars else shifts[:half] + shifts[-half:]
        self.caption.setText(_caption(shifts, answer_count))
        self._draw()

    def apply_theme(self, theme: Theme) -> None:
        super().apply_theme(theme)
        self.plot.apply_theme(theme)
        self.plot.getAxis("left").setPen(pg.mkPen(None))
        self.plot.getAxis("left").setTickPen(theme.surface)
        self.plot.getAxis("left").setTextPen(theme.text)
        self._zero.setPen(theme.muted)
        self._whiskers.setPen(theme.text)
        self._draw()

    def _draw(self) -> None:
        theme, rows = self.theme, np.arange(len(self.shifts))
        sizes = np.array([shift.size for shift in self.shifts])
        brushes = [
            faded(theme.for_change(s.size), 1 if s.is_supported else 0.45) for s in self.shifts
        ]
        self.bars.setOpts(x0=np.zeros(len(rows)), x1=sizes, y=rows, brushes=brushes)
        self._whiskers.setData(*whiskers(self.shifts, supported=True))

        metrics = QFontMetrics(self.plot.getAxis("left").style["tickFont"])
        elide = Qt.TextElideMode.ElideRight
        names = [metrics.elidedText(s.category, elide, self._label_width - 8) for s in self.shifts]
        self.plot.set_ticks("left", list(enumerate(names)))
        self.plot.setYRange(
            -0.6, max(len(rows), min(_FEWEST_ROWS, self._most_bars)) - 0.4, padding=0
        )

        low, high = self._span()
        self.plot.setXRange(low, high, padding=0.1)
        self.plot.set_factor_ticks("bottom", low, high)

    def _choose_under(self, click: Any) -> None:
        row = round(self.plot.getViewBox().mapSceneToView(click.scenePos()).y())
        if click.button() == Qt.MouseButton.LeftButton and 0 <= row < len(self.shifts):
            self.chosen.emit(self.shifts[row].category)

    def _span(self) -> tuple[float, float]:
        return span_of(self.shifts, [shift.error * shift.is_supported for shift in self.shifts])


def span_of(shifts: "list[Shift]", errors: list[float]) -> tuple[float, float]:
    """What an axis needs to show."""
    sizes = np.array([shift.size for shift in shifts])
    return (sizes - errors).min(initial=-0.15), (sizes + errors).max(initial=0.15)


def whiskers(shifts: "list[Shift]", supported: bool) -> tuple[list[float], list[int]]:
    """The ends of the error bars of either the supported shifts or the others, as x and y."""
    rows = [row for row, s in enumerate(shifts) if s.is_supported == supported and s.error]
    ends = [shifts[row].size + side * shifts[row].error for row in rows for side in (-1, 1)]
    return ends, np.repeat(rows, 2).tolist()


def _caption(shifts: "list[Shift]", answer_count: int) -> str:
    if len(shifts) < 2:
        return "This corpus has one category, so there is none to gain weight from another."
    if not answer_count:
        return _BEFORE_ANSWERS
    if not any(shift.error for shift in shifts):
        return "Each category's share of the weight. This learner cannot say which shifts are real."
    risen = [shift.category[:40] for shift in shifts if shift.is_supported and shift.size > 0]
    if not risen:
        return "Each category's weight. No clear leaning so far: faint bars may be chance."
    return (
        f"You lean towards {', '.join(risen[:3])} (the line is one standard error). "
        "Faint bars may be chance."
    )
