"""The question, with the live plots around it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QSizePolicy, QVBoxLayout, QWidget

from semsort_gui.study.wording import pair_name
from semsort_gui.ui.curve_panel import CurvePanel, RatingsPanel
from semsort_gui.ui.pages.base import Page
from semsort_gui.ui.shift_panel import ShiftPanel
from semsort_gui.ui.theme import Theme
from semsort_gui.ui.widgets import Button, label
from semsort_gui.ui.widgets.alignment_panel import AlignmentPanel
from semsort_gui.ui.widgets.question_panel import QuestionPanel

if TYPE_CHECKING:
    from semsort_gui.study.snapshot import Snapshot
    from semsort_gui.ui.window import Window

_LEADERS_SHOWN = 10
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
        self.leaders.setText(_leaders(snapshot))
        self.curves.show_snapshot(snapshot)
        self.ratings.show_snapshot(snapshot)
        self.alignments.show_alignments(snapshot.alignments)
        self.shifts.show_shifts(snapshot.shifts, snapshot.answer_count + snapshot.imported_count)

    def apply_theme(self, theme: Theme) -> None:
        for panel in (self.questions, self.curves, self.ratings, self.shifts, self.alignments):
            panel.apply_theme(theme)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Left to the layout, the wrapped captions would decide this, and move the cards about.
        self._below.setFixedHeight(round(0.39 * self.height()))

    def _look_into(self, category: str) -> None:
        from semsort_gui.ui.pages.shifts import ShiftsPage

        if isinstance(page := self.main.view.pages.open("Shifts"), ShiftsPage):
            page.choose(category)

    def _lay_out(self) -> None:
        curves, left, body = QHBoxLayout(self._below), QVBoxLayout(), QHBoxLayout(self)
        for layout in (curves, left, body):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(14)
        for panel, share in [(self.curves, 3), (self.ratings, 2), (self.alignments, 4)]:
            panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            curves.addWidget(panel, share)
        left.addWidget(self.progress)
        left.addWidget(self.questions, 1)
        left.addWidget(self.stop_revisiting, alignment=Qt.AlignmentFlag.AlignCenter)
        left.addWidget(self.leaders)
        for part in (self.progress, self.stop_revisiting, self.leaders):
            part.hide()
        left.addWidget(self._below)
        self.shifts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        body.addLayout(left, 13)
        body.addWidget(self.shifts, 7)


def _leaders(snapshot: "Snapshot") -> str:
    pairs = snapshot.leaders[:_LEADERS_SHOWN]
    has_one_head = len({head for head, _ in pairs}) == 1
    names = (pair[1] if has_one_head else pair_name(pair) for pair in pairs)
    return "Closest so far: " + ", ".join(names)
