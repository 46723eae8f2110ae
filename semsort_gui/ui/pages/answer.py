"""The question, with the live plots around it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from semsort_gui.study.status import leaders_line
from semsort_gui.ui.pages.base import Page
from semsort_gui.ui.plots.curve_panel import CurvePanel, RatingsPanel
from semsort_gui.ui.plots.shift_panel import ShiftPanel
from semsort_gui.ui.widgets import Button, flush, label, take_given_size
from semsort_gui.ui.widgets.alignment_panel import AlignmentPanel
from semsort_gui.ui.widgets.question_panel import QuestionPanel

if TYPE_CHECKING:
    from semsort_gui.study.snapshot import Snapshot
    from semsort_gui.ui.window import Window

_ROOM_AROUND_BARE_CARDS = QMargins(90, 70, 90, 90)


class AnswerPage(Page):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self.questions = QuestionPanel()
        self.curves, self.ratings, self.shifts = CurvePanel(), RatingsPanel(), ShiftPanel()
        self.alignments = AlignmentPanel(
            "How it reads your last two pairs",
            "Once you have answered, it shows here which words it matched.",
        )
        self.leaders = label(wrap=True)
        self.leaders.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.progress = QProgressBar(textVisible=False)
        self.stop_revisiting = Button("Stop Revisiting", lambda: window.revisit([]))
        self._below = QWidget()
        self.shifts.chosen.connect(self._look_into)
        self.shifts.plot.setCursor(Qt.CursorShape.PointingHandCursor)
        self._lay_out()

    def suit(self, snapshot: "Snapshot") -> None:
        """Show the parts that go with this question, and no others."""
        description = snapshot.state.description
        is_bare, length = snapshot.hides_results, description.script.length
        self._below.setVisible(not is_bare)
        self.shifts.setVisible(not is_bare and not description.is_of_sentences)
        self.alignments.setVisible(description.is_of_sentences)
        self.leaders.setVisible(snapshot.seeks_top and bool(snapshot.question) and not is_bare)
        self.stop_revisiting.setVisible(snapshot.revisits_left > 0)
        self.progress.setVisible(is_bare and length is not None)
        self.progress.setMaximum(length or 1)
        self.progress.setValue(snapshot.answer_count)
        self.questions.setContentsMargins(_ROOM_AROUND_BARE_CARDS if is_bare else QMargins())

    def show_progress(self, snapshot: "Snapshot") -> None:
        if snapshot.hides_results:
            return
        self.leaders.setText(leaders_line(snapshot))
        self.curves.show_snapshot(snapshot)
        self.ratings.show_snapshot(snapshot)
        self.alignments.show_alignments(snapshot.alignments)
        self.shifts.show_shifts(snapshot.shifts, snapshot.answer_count + snapshot.imported_count)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Left to the layout, the wrapped captions would decide this, and move the cards about.
        self._below.setFixedHeight(round(0.39 * self.height()))

    def _look_into(self, category: str) -> None:
        from semsort_gui.ui.pages.shifts import ShiftsPage

        if isinstance(page := self.main.view.pages.open("Shifts"), ShiftsPage):
            page.choose(category)

    def _lay_out(self) -> None:
        curves, left = flush(QHBoxLayout(self._below), 14), flush(QVBoxLayout(), 14)
        body = flush(QHBoxLayout(self), 14)
        for panel, share in [(self.curves, 3), (self.ratings, 2), (self.alignments, 4)]:
            take_given_size(panel)
            curves.addWidget(panel, share)
        left.addWidget(self.progress)
        left.addWidget(self.questions, 1)
        left.addWidget(self.stop_revisiting, alignment=Qt.AlignmentFlag.AlignCenter)
        left.addWidget(self.leaders)
        for part in (self.progress, self.stop_revisiting, self.leaders):
            part.hide()
        left.addWidget(self._below)
        take_given_size(self.shifts)
        body.addLayout(left, 13)
        body.addWidget(self.shifts, 7)
