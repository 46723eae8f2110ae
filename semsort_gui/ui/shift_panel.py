"""Each category's weight shift, as sorted diverging bars."""

from typing import TYPE_CHECKING

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from semsort_gui.ui.plot import Plot
from semsort_gui.ui.theme import LIGHT, Theme, faded
from semsort_gui.ui.widgets import Panel

if TYPE_CHECKING:
    from semsort_gui.model.model import Shift

_FEWEST_ROWS = 14
_LABEL_WIDTH = 140
_TICK_FACTORS = (1.1, 1.2, 1.5, 2, 3, 4, 10)
_BEFORE_ANSWERS = (
    "Every category starts at ×1. Those that explain your answers will gain weight, "
    "and rise to the top."
)


class ShiftPanel(Panel):
    def __init__(self, heading: str = "Where your words lean", most_bars: int = 30) -> None:
        super().__init__(heading)
        self._most_bars = most_bars
        self.plot = Plot("Category weight shifts")
        self.shifts: list[Shift] = []
        self._theme = LIGHT
        self._zero = pg.InfiniteLine(0)
        self._whiskers = pg.PlotCurveItem(connect="pairs")
        self.bars = pg.BarGraphItem(x0=[], x1=[], y=[], height=0.68, pen=pg.mkPen(None))
        for item in (self._zero, self.bars, self._whiskers):
            self.plot.addItem(item)
        self.plot.invertY()
        self.plot.getAxis("left").setWidth(_LABEL_WIDTH)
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
        self._theme = theme
        self.plot.apply_theme(theme)
        self.plot.getAxis("left").setPen(pg.mkPen(None))
        self.plot.getAxis("left").setTickPen(theme.surface)
        self.plot.getAxis("left").setTextPen(theme.text)
        self._zero.setPen(theme.muted)
        self._whiskers.setPen(theme.text)
        self._draw()

    def _draw(self) -> None:
        theme, rows = self._theme, np.arange(len(self.shifts))
        sizes = np.array([shift.size for shift in self.shifts])
        errors = np.array([shift.error * shift.is_supported for shift in self.shifts])
        brushes = [
            faded(theme.accent if s.size > 0 else theme.contrast, 1 if s.is_supported else 0.45)
            for s in self.shifts
        ]
        self.bars.setOpts(x0=np.zeros(len(rows)), x1=sizes, y=rows, brushes=brushes)
        self._whiskers.setData(np.ravel([sizes - errors, sizes + errors], "F"), rows.repeat(2))

        metrics = QFontMetrics(self.plot.getAxis("left").style["tickFont"])
        elide = Qt.TextElideMode.ElideRight
        names = [metrics.elidedText(s.category, elide, _LABEL_WIDTH - 8) for s in self.shifts]
        self.plot.set_ticks("left", list(enumerate(names)))
        self.plot.setYRange(
            -0.6, max(len(rows), min(_FEWEST_ROWS, self._most_bars)) - 0.4, padding=0
        )

        low, high = (sizes - errors).min(initial=-0.15), (sizes + errors).max(initial=0.15)
        self.plot.setXRange(low, high, padding=0.1)
        base = next((b for b in _TICK_FACTORS if np.log2(b) >= (high - low) / 3.5), 100)
        powers = np.arange(np.ceil(low / np.log2(base)), high // np.log2(base) + 1)
        self.plot.set_ticks("bottom", [(p * np.log2(base), _times(base**p)) for p in powers])


def _times(factor: float) -> str:
    return f"×{factor:.3g}" if factor >= 1 else f"÷{1 / factor:.3g}"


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
