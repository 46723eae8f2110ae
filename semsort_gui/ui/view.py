"""The window's content: it shows snapshots, and decides nothing."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from semsort_gui.study.wording import corpus_name, counted
from semsort_gui.ui.curve_panel import CurvePanel, RatingsPanel
from semsort_gui.ui.note_bar import NoteBar
from semsort_gui.ui.question_panel import QuestionPanel
from semsort_gui.ui.shift_panel import ShiftPanel
from semsort_gui.ui.theme import Theme
from semsort_gui.ui.widgets import Button, label

if TYPE_CHECKING:
    from semsort_gui.study.snapshot import Snapshot

_ANSWERS_BEFORE_ADVICE = 10
_LEADERS_SHOWN = 10


class View(QWidget):
    def __init__(
        self,
        on_corpora: Callable[[], None],
        on_new_study: Callable[[], None],
        on_export: Callable[[], None],
    ) -> None:
        super().__init__()
        self.title, self.status = label("Semantic Sort", "heading"), label(style="muted")
        self.corpus = label(style="muted")
        self.corpora = Button("Corpora…", on_corpora)
        self.new_study = Button("New Study…", on_new_study)
        self.export = Button("Export Model", on_export, "primary")
        self.questions = QuestionPanel()
        self.curves, self.ratings, self.shifts = CurvePanel(), RatingsPanel(), ShiftPanel()
        self.notes, self.building = NoteBar(), NoteBar()
        self.leaders = label(wrap=True)
        self.leaders.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._below = QWidget()
        self._lay_out()

    def show_progress(self, snapshot: "Snapshot") -> None:
        self.title.setText(snapshot.path.stem)
        self.corpus.setText(f"Corpus: {corpus_name(snapshot.index_name, snapshot.index_folder)}")
        self.status.setText(_status(snapshot))
        self.leaders.setText(_leaders(snapshot))
        self.leaders.setVisible(snapshot.seeks_top and snapshot.question is not None)
        for panel in (self.curves, self.ratings, self.shifts):
            panel.show_snapshot(snapshot)

    def dismiss_message(self) -> None:
        if self.notes.isVisible():
            self.notes.hide()
        elif not self.building.progress.isVisible():
            self.building.hide()

    def apply_theme(self, theme: Theme) -> None:
        for panel in (self.questions, self.curves, self.ratings, self.shifts):
            panel.apply_theme(theme)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Left to the layout, the wrapped captions would decide this, and move the cards about.
        self._below.setFixedHeight(round(0.36 * self.height()))

    def _lay_out(self) -> None:
        names, header = QVBoxLayout(), QHBoxLayout()
        names.setSpacing(1)
        titles = QHBoxLayout()
        titles.setSpacing(12)
        self.title.setMinimumWidth(1)  # a long name is cut off, and does not widen the window
        titles.addWidget(self.title)
        titles.addWidget(self.corpus, 1)
        for text in (self.corpus, self.status):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        names.addLayout(titles)
        names.addWidget(self.status)
        header.addLayout(names, 1)
        header.addWidget(self.corpora)
        header.addWidget(self.new_study)
        header.addWidget(self.export)

        curves, left, body = QHBoxLayout(self._below), QVBoxLayout(), QHBoxLayout()
        curves.setContentsMargins(0, 0, 0, 0)
        curves.setSpacing(14)
        for panel, share in [(self.curves, 3), (self.ratings, 2)]:
            panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            curves.addWidget(panel, share)
        left.addWidget(self.questions, 1)
        left.addWidget(self.leaders)
        self.leaders.hide()
        left.addWidget(self._below)
        self.shifts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        body.addLayout(left, 13)
        body.addWidget(self.shifts, 7)

        column = QVBoxLayout(self)
        column.setContentsMargins(20, 6, 20, 16)
        column.setSpacing(14)
        column.addLayout(header)
        column.addLayout(body, 1)
        column.addWidget(self.notes)
        column.addWidget(self.building)


def _leaders(snapshot: "Snapshot") -> str:
    pairs = snapshot.leaders[:_LEADERS_SHOWN]
    has_one_head = len({head for head, _ in pairs}) == 1
    return "Closest so far: " + ", ".join(b if has_one_head else f"{a}–{b}" for a, b in pairs)


def _status(snapshot: "Snapshot") -> str:
    count, advice = snapshot.answer_count, snapshot.advice
    imported = snapshot.imported_count
    if not count and not imported:
        return "Go by your first impression; there are no wrong answers. Each is saved at once."
    parts = [f"{counted(count, 'answer')} saved" + f", {imported:,} imported" * (imported > 0)]
    if count + imported >= _ANSWERS_BEFORE_ADVICE and snapshot.question:
        parts.append(f"estimated agreement {advice.agreement:.0%}")
        if advice.may_stop:
            parts.append("20 more would add little, so you may stop")
        else:
            parts.append(f"20 more would add about {100 * advice.gain:.1f} points")
    return "  ·  ".join(parts)
