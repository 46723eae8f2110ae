"""What all plots share: a quiet look, and curves that may have a band of uncertainty."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsPolygonItem

from semsort_gui.study.insights.wording import factor_text
from semsort_gui.ui.theme import Theme, faded
from semsort_gui.vocabulary import Floats, Ints

Numbers = Floats | Ints | Sequence[float]
_MOST_POINTS = 200
_MOST_DOTS = 30
_TICK_FACTORS = (1.1, 1.2, 1.5, 2, 3, 4, 10)


class Plot(pg.PlotWidget):
    def __init__(self, description: str) -> None:
        super().__init__(enableMenu=False)
        self.setAccessibleName(description)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.setAntialiasing(True)
        self.disableAutoRange()
        self.getPlotItem().setContentsMargins(0, 8, 12, 0)
        font = QFont()
        font.setPixelSize(12)
        for side in ("left", "bottom"):
            self.getAxis(side).setStyle(tickFont=font, tickLength=0, hideOverlappingLabels=False)
        self.getAxis("bottom").setStyle(tickTextOffset=6)
        self.getAxis("bottom").setHeight(24)

    def apply_theme(self, theme: Theme) -> None:
        self.setBackground(theme.surface)
        for side in ("left", "bottom"):
            self.getAxis(side).setPen(pg.mkPen(theme.line))
            self.getAxis(side).setTextPen(theme.muted)

    def set_ticks(self, side: str, ticks: Sequence[tuple[float, str]]) -> None:
        self.getAxis(side).setTicks([list(ticks)])

    def set_factor_ticks(self, side: str, low: float, high: float) -> None:
        """For an axis of log2 values, from `low` to `high`."""
        base = next((b for b in _TICK_FACTORS if np.log2(b) >= (high - low) / 3.5), 100)
        powers = np.arange(np.ceil(low / np.log2(base)), high // np.log2(base) + 1)
        self.set_ticks(side, [(p * np.log2(base), factor_text(base**p)) for p in powers])


class AnswersPlot(Plot):
    """A measure against the number of answers."""

    def __init__(self, description: str, tick_format: str, names_unit: bool = True) -> None:
        super().__init__(description)
        self._tick_format, self._names_unit = tick_format, names_unit
        self.showGrid(y=True, alpha=0.55)
        self.getAxis("left").setWidth(42)
        self.getAxis("left").setZValue(-1000)

    def frame(self, answers: int, low: float, high: float) -> None:
        """Show at least this range, in round steps, so that the axes seldom move."""
        step = _round_step(max(answers, 20) / 4)
        end = step * np.ceil(max(answers, 20) / step)
        self.setXRange(0, end, padding=0.015)
        ticks = [(at, f"{at:,.0f}") for at in np.arange(0, end + 1, step)]
        if self._names_unit:
            ticks[1] = (step, f"{step:,.0f} answers")
        self.set_ticks("bottom", ticks)
        step = _round_step(max(high - low, 0.04) / 4)
        levels = step * np.arange(np.floor(low / step + 1e-9), np.ceil(high / step - 1e-9) + 1)
        self.setYRange(levels[0], max(levels[-1], levels[0] + step), padding=0.09)
        self.set_ticks("left", [(level, format(level, self._tick_format)) for level in levels])


class Curve:
    def __init__(
        self, plot: Plot, style: Qt.PenStyle = Qt.PenStyle.SolidLine, dots: bool = False
    ) -> None:
        self._style, self._has_dots = style, dots
        self._band = QGraphicsPolygonItem()
        self._band.setPen(QPen(Qt.PenStyle.NoPen))
        self.line = pg.PlotCurveItem(antialias=True)
        self._dots = pg.ScatterPlotItem(size=6, pen=None, antialias=True)
        for item in (self._band, self.line, self._dots):
            plot.addItem(item)

    def set_colour(self, colour: str) -> None:
        self.line.setPen(pg.mkPen(colour, width=2, style=self._style))
        self._dots.setBrush(colour)
        self._band.setBrush(faded(colour, 0.14))

    def show(self, xs: Numbers, ys: Numbers, band: tuple[Numbers, Numbers] | None = None) -> None:
        # More points than pixels only slow the painting.
        kept = np.linspace(0, len(xs) - 1, min(len(xs), _MOST_POINTS)).round().astype(int)
        xs, ys = np.asarray(xs, float)[kept], np.asarray(ys, float)[kept]
        self.line.setData(xs, ys, connect="finite")
        dotted = np.isfinite(ys) & (self._has_dots and len(xs) <= _MOST_DOTS)
        self._dots.setData(xs[dotted], ys[dotted])
        if band:
            low, high = (np.asarray(edge)[kept] for edge in band)
            outline = zip([*xs, *xs[::-1]], [*low, *high[::-1]], strict=True)
            self._band.setPolygon(QPolygonF([QPointF(x, y) for x, y in outline]))


class Marks:
    """Upright lines, the last with a name."""

    def __init__(self, plot: Plot, name: str) -> None:
        self._plot, self._name, self._colour = plot, name, "gray"
        self.places: list[int] = []
        self._lines: list[pg.InfiniteLine] = []

    def set_colour(self, colour: str) -> None:
        self._colour = colour
        self._draw()

    def show(self, places: list[int]) -> None:
        if places != self.places:
            self.places = places
            self._draw()

    def _draw(self) -> None:
        while self._lines:
            self._plot.removeItem(self._lines.pop())
        for place in self.places:
            name = self._name if place == self.places[-1] else None
            options = {"color": self._colour, "position": 0.1}
            self._lines.append(
                pg.InfiniteLine(place, pen=self._colour, label=name, labelOpts=options)
            )
            self._plot.addItem(self._lines[-1])


def _round_step(least: float) -> float:
    power = 10.0 ** np.floor(np.log10(least))
    return float(next(power * times for times in (1, 2, 5, 10) if power * times >= least * 0.999))


def legend(entries: Sequence[tuple[str, str, str]]) -> str:
    """Rich text from (colour, mark, name). The names are ours, never a user's."""
    return " &nbsp; ".join(
        f'<b style="color:{c}">{mark}</b>&nbsp;{name}' for c, mark, name in entries
    )
