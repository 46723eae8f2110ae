"""The figures, drawn by the window's own plots."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from paper_experiments.curves import MEASURES, LearningCurve
from semsort_gui.model.model import Shift
from semsort_gui.simulation.runs import mean_and_error
from semsort_gui.ui.plots.pictures import Sheet, prepare_drawing
from semsort_gui.ui.plots.plot import AnswersPlot, Curve, legend
from semsort_gui.ui.plots.shift_panel import ShiftPanel
from semsort_gui.ui.theme import LIGHT
from semsort_gui.ui.widgets import Panel

_COLOURS = (LIGHT.accent, LIGHT.contrast, "#009e73", "#cc79a7", LIGHT.text)  # Okabe and Ito's
_STYLES = {"paper": Qt.PenStyle.SolidLine, "default": Qt.PenStyle.DashLine}
_HEIGHT = 420


def save_curves(
    path: Path,
    title: str,
    curves: Sequence[LearningCurve],
    sizes: Sequence[int],
    levels: Mapping[str, float],
) -> None:
    prepare_drawing()
    panel, plots = Panel(title), QHBoxLayout()
    panel.caption.setText(
        "Spearman (left) and test accuracy (right) by number of preferences. Solid: the paper "
        "learner. Dashed: the default learner. Bands are one standard error."
    )
    colours = dict(zip(dict.fromkeys(c.background for c in curves), _COLOURS, strict=False))
    for measure, lines in enumerate([list(levels.values()), []]):
        plots.addWidget(_plot(measure, curves, colours, sizes, lines))
    entries = [(colour, "━━", name) for name, colour in colours.items()]
    marks = [(LIGHT.muted, "┈┈", f"{name} {level:.4g}") for name, level in levels.items()]
    panel.column.addLayout(plots, 1)
    panel.column.addWidget(QLabel(f"{legend(entries)}<br>{legend(marks)}"))
    _save(panel, path)


def save_shifts(path: Path, title: str, shifts: list[Shift], preference_count: int) -> None:
    prepare_drawing()
    panel = ShiftPanel(title)
    panel.apply_theme(LIGHT)
    panel.show_shifts(shifts, preference_count)
    _save(panel, path)


def _plot(
    measure: int,
    curves: Sequence[LearningCurve],
    colours: Mapping[str, str],
    sizes: Sequence[int],
    levels: Sequence[float],
) -> AnswersPlot:
    plot, edges = AnswersPlot(MEASURES[measure], ".2f", names_unit=False), list(levels)
    plot.apply_theme(LIGHT)
    plot.getPlotItem().setContentsMargins(0, 8, 28, 0)  # room for the last, long number
    for level in levels:
        line = Curve(plot, Qt.PenStyle.DotLine)
        line.set_colour(LIGHT.muted)
        line.show([0, sizes[-1]], [level, level])
    for curve in curves:
        means, errors = mean_and_error(curve.results[..., measure])
        band = means - np.nan_to_num(errors), means + np.nan_to_num(errors)
        line = Curve(plot, _STYLES[curve.learner], dots=True)
        line.set_colour(colours[curve.background])
        line.show(sizes, means, band)
        edges.extend(np.ravel(band))
    plot.frame(sizes[-1], np.nanmin(edges), np.nanmax(edges))
    return plot


def _save(panel: QWidget, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(Sheet(panel, path.stem, _HEIGHT).draw(".png")())
