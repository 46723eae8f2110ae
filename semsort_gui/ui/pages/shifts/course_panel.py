"""The shifts against the number of answers."""

import numpy as np
import pyqtgraph as pg

from semsort_gui.study.insights.course import Course
from semsort_gui.ui.plots.plot import AnswersPlot, Curve
from semsort_gui.ui.theme import Theme, Themed, faded
from semsort_gui.ui.widgets import Panel

_MOST_OTHERS = 30


class CoursePanel(Themed, Panel):
    def __init__(self) -> None:
        super().__init__("How it came about")
        self.plot = AnswersPlot("Category shifts over the answers", "g")
        self._others = pg.PlotCurveItem(connect="finite", antialias=True)
        self.plot.addItem(self._others)
        self.curve = Curve(self.plot, dots=True)
        self._is_rise = True
        self.column.addWidget(self.plot, 1)

    def show_course(self, course: Course, category: str) -> None:
        counts, sizes, errors = course.curves()
        chosen = course.state.index.categories.index(category)
        own, error = sizes[chosen], errors[chosen]
        others = np.delete(sizes, chosen, axis=0)
        others = others[np.argsort(-np.abs(others[:, -1]))[:_MOST_OTHERS]]
        # A gap after each category lets one item draw them all.
        gapped = np.pad(others, ((0, 0), (0, 1)), constant_values=np.nan)
        self._others.setData(np.tile([*counts, np.nan], len(others)), gapped.ravel())
        self.curve.show(counts, own, (own - error, own + error))
        self._is_rise = own[-1] >= 0
        self._colour_curve()

        shown = np.vstack([others, own - error, own + error])
        low, high = shown.min(initial=-0.15), shown.max(initial=0.15)
        self.plot.frame(counts[-1], low, high)
        self.plot.setYRange(low, high, padding=0.08)
        self.plot.set_factor_ticks("left", low, high)
        band = ", with one standard error" * bool(error.any())
        rest = " Grey lines are other categories." * bool(len(others))
        progress = " Replaying…" * bool(course.missing)
        self.caption.setText(f"The weight of “{category[:60]}”{band}.{rest}{progress}")

    def apply_theme(self, theme: Theme) -> None:
        super().apply_theme(theme)
        self.plot.apply_theme(theme)
        self._others.setPen(faded(theme.muted, 0.55))
        self._colour_curve()

    def _colour_curve(self) -> None:
        self.curve.set_colour(self.theme.accent if self._is_rise else self.theme.contrast)
