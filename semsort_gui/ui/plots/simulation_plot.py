"""The learning curves of a simulation, drawn offscreen by the window's own plots."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from semsort_gui.files import replacing
from semsort_gui.ui.plots.pictures import Sheet, prepare_drawing
from semsort_gui.ui.plots.plot import AnswersPlot, Curve, legend
from semsort_gui.ui.theme import LIGHT
from semsort_gui.ui.widgets import Panel
from semsort_gui.vocabulary import Floats

_LINES = [
    (LIGHT.accent, Qt.PenStyle.SolidLine, "━━", "The deck's pairs"),
    (LIGHT.contrast, Qt.PenStyle.DashLine, "╍╍", "Pairs never asked"),
]


def save_simulation_plot(
    path: Path, title: str, answer_counts: Sequence[int], means: Floats, errors: Floats
) -> None:
    """`means` and `errors` start with a column for the deck, and one for the pairs held out."""
    prepare_drawing()
    panel, plot = Panel(title), AnswersPlot(title, ".2f")
    panel.caption.setText("Spearman by number of answers. Bands are one standard error.")
    plot.apply_theme(LIGHT)
    entries = []
    edges: list[float] = []
    for mean, error, line in zip(means.T, np.nan_to_num(errors.T), _LINES, strict=False):
        if np.isfinite(mean).any():
            colour, style, mark, name = line
            curve, known = Curve(plot, style, dots=True), np.isfinite(mean)
            band = (mean - error)[known], (mean + error)[known]
            curve.set_colour(colour)
            curve.show(np.array(answer_counts)[known], mean[known], band)
            entries.append((colour, mark, name))
            edges.extend(np.ravel(band))
    plot.frame(answer_counts[-1], min(edges, default=0), max(edges, default=1))
    panel.column.addWidget(plot, 1)
    panel.column.addWidget(QLabel(legend(entries)))
    with replacing(path, ".png") as scratch:
        scratch.write_bytes(Sheet(panel, "simulation", 480).draw(".png")())
