"""Keeps the three panels on one category, and the replay going."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from semsort_gui.model.model import Shift
from semsort_gui.study.insights.breakdown import Breakdowns
from semsort_gui.study.insights.course import Course
from semsort_gui.study.state import State
from semsort_gui.ui.pages.base import Page
from semsort_gui.ui.pages.explore import explore
from semsort_gui.ui.pages.shifts.course_panel import CoursePanel
from semsort_gui.ui.pages.shifts.detail_panel import DetailPanel
from semsort_gui.ui.pages.shifts.picker import ShiftPicker
from semsort_gui.ui.widgets import flush, take_given_size

if TYPE_CHECKING:
    from semsort_gui.ui.window import Window


class ShiftsPage(Page):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._course: Course | None = None
        self._wanted = ""
        self.picker, self.course, self.details = ShiftPicker(), CoursePanel(), DetailPanel()
        self._lay_out()
        self.setFocusProxy(self.picker)
        self.picker.chosen.connect(self.choose)
        self.details.answers.opened.connect(
            lambda row: explore(window, *self.details.found.reasons[row].chosen)
        )

    def choose(self, category: str) -> None:
        """The one that has risen most stands in for a category that the corpus lacks."""
        self._wanted = category
        if course := self._course:
            if category not in course.state.index.categories:
                category = self._leader
            self.picker.select(category)
            self.course.show_course(course, category)
            job = partial(self._breakdowns.of, category)
            self.compute(self.details, job, self.details.show_breakdown)

    def show_state(self, state: State) -> None:
        earlier = self._course
        self.compute(
            self,
            lambda: (state.model.shifts(), Course.of(state, earlier)),
            lambda found: self._begin(*found),
        )

    def showEvent(self, event: QShowEvent) -> None:
        self._replay()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Left to the layout, the wrapped captions would decide this, and move the tabs about.
        self.course.setFixedHeight(round(0.44 * self.height()))

    def _begin(self, shifts: list[Shift], course: Course) -> None:
        self._course, self._breakdowns = course, Breakdowns(course.state)
        self._leader = shifts[0].category
        self.picker.show_shifts(shifts, len(course.state.history))
        self.choose(self._wanted)
        self._replay()

    def _replay(self) -> None:
        """A point a job, so that other requests get their turn, and only while it is in sight."""
        if self._course and self._course.missing and self.isVisible():
            self.compute(self.course, self._course.refined, self._take_point)

    def _take_point(self, course: Course) -> None:
        if self._course and course.state is self._course.state:
            self._course = course
            self.course.show_course(course, self.picker.selected)
            self._replay()

    def _lay_out(self) -> None:
        beside = QWidget()
        row, column = flush(QHBoxLayout(self), 14), flush(QVBoxLayout(beside), 14)
        for part, share in [(self.picker, 2), (beside, 3)]:
            take_given_size(part)
            row.addWidget(part, share)
        column.addWidget(self.course)
        column.addWidget(self.details, 1)
