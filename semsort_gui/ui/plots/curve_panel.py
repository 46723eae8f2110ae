"""The live learning curves."""

from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import Qt

from semsort_gui.ui.plots.plot import AnswersPlot, Curve, Marks, legend
from semsort_gui.ui.theme import Theme, Themed
from semsort_gui.ui.widgets import Panel, label

if TYPE_CHECKING:
    from semsort_gui.study.snapshot import Snapshot

_NO_CHECKS_YET = "One question in seven is a random check, predicted before you answer it."


class CurvePanel(Themed, Panel):
    def __init__(self) -> None:
        super().__init__("How often it predicts your answer")
        self.plot = AnswersPlot("Learning curve", ".0%")
        self.estimate = Curve(self.plot, Qt.PenStyle.DotLine)
        self.untrained = Curve(self.plot, Qt.PenStyle.DashLine, dots=True)
        self.personal = Curve(self.plot, dots=True)
        self.moves = Marks(self.plot, "new corpus")
        self._legend = label(style="muted", wrap=True)
        self._legend.setTextFormat(Qt.TextFormat.RichText)
        self.column.addWidget(self.plot, 1)
        self.column.addWidget(self._legend)
        self.caption.setText(_NO_CHECKS_YET)
        self.plot.frame(0, 0.4, 1)

    def show_snapshot(self, snapshot: "Snapshot") -> None:
        checks, estimates = snapshot.checks, snapshot.estimates
        self.estimate.show(np.arange(len(estimates)), estimates)
        self.untrained.show(checks.answer_counts, checks.untrained)
        self.personal.show(checks.answer_counts, checks.personal, (checks.low, checks.high))
        lowest = np.concatenate([[0.4], checks.personal, checks.untrained, estimates]).min()
        self.plot.frame(snapshot.answer_count, lowest, 1)
        self.moves.show(snapshot.moves)
        if snapshot.moves and not (checks.answer_counts > snapshot.moves[-1]).any():
            self.caption.setText("The corpus has changed, so the checks start afresh.")
            return
        if not len(checks.checks):
            self.caption.setText(_NO_CHECKS_YET)
            return
        count = round(checks.checks[-1])
        self.caption.setText(
            f"On the last {f'{count} random checks' if count > 1 else 'random check'}: "
            f"{checks.personal[-1]:.0%} (95% band: {checks.low[-1]:.0%} to {checks.high[-1]:.0%}); "
            f"untrained, {checks.untrained[-1]:.0%}."
        )

    def apply_theme(self, theme: Theme) -> None:
        super().apply_theme(theme)
        self.plot.apply_theme(theme)
        self.personal.set_colour(theme.accent)
        self.untrained.set_colour(theme.contrast)
        self.estimate.set_colour(theme.muted)
        self.moves.set_colour(theme.muted)
        entries = [
            (theme.accent, "━━", "Your&nbsp;model"),
            (theme.contrast, "╍╍", "Untrained"),
            (theme.muted, "···", "Its&nbsp;own&nbsp;estimate"),
        ]
        self._legend.setText(legend(entries))


class RatingsPanel(Themed, Panel):
    """Shown only while a ratings file is loaded."""

    def __init__(self) -> None:
        super().__init__("Spearman with ratings")
        self.plot = AnswersPlot("Spearman correlation with the ratings", ".2f", names_unit=False)
        self.untrained = Curve(self.plot, Qt.PenStyle.DashLine)
        self.personal = Curve(self.plot, dots=True)
        self.column.addWidget(self.plot, 1)
        self.caption.setMinimumWidth(100)
        self.hide()

    def show_snapshot(self, snapshot: "Snapshot") -> None:
        self.setVisible(snapshot.ratings_curve is not None)
        if snapshot.ratings_curve is None:
            return
        counts, values = snapshot.ratings_curve
        self.personal.show(counts, values)
        self.untrained.show([0, counts[-1]], [values[0], values[0]])
        known = [value for value in values if np.isfinite(value)]
        self.plot.frame(counts[-1], min(known, default=0), max(known, default=1))
        verdict = f"{values[-1]:.3f}; untrained, {values[0]:.3f}"
        if not np.isfinite(values[-1]):
            verdict = "the model knows none of its pairs"
        self.caption.setText(f"{snapshot.ratings_name}: {verdict}.")

    def apply_theme(self, theme: Theme) -> None:
        super().apply_theme(theme)
        self.plot.apply_theme(theme)
        self.personal.set_colour(theme.accent)
        self.untrained.set_colour(theme.contrast)
