"""A panel that keeps telling what a dialog's input amounts to."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QProgressBar, QVBoxLayout

from semsort_gui.ui.failures import explain
from semsort_gui.ui.scout import Scout
from semsort_gui.ui.widgets import label, set_alarm, take_given_size

if TYPE_CHECKING:
    from semsort_gui.study.inspector import Inspector
    from semsort_gui.study.review import Review

Inspection = Callable[["Inspector"], "Review"]
_PAUSE_IN_TYPING_MS = 250


class FindingsPanel(QFrame):
    judged = Signal(bool)
    """Whether the input may be tried: it is there, and not known to be wrong."""
    reviewed = Signal(object)

    def __init__(self, scout: Scout) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.headline = label(style="heading", wrap=True)
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.details.setObjectName("bare")
        self.details.setAccessibleName("Findings")
        self.details.setAcceptDrops(False)
        self.details.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.details.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.details.document().setDocumentMargin(0)
        take_given_size(self.details)  # or it would squeeze the fields above it
        self.details.setMinimumHeight(64)
        self._activity = QProgressBar(maximum=0, textVisible=False)
        self._scout = scout
        self._job: Inspection | None = None
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_IN_TYPING_MS)
        self._timer.timeout.connect(self._ask)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 12, 10, 12)
        column.addWidget(self.headline)
        column.addWidget(self.details, 1)
        column.addWidget(self._activity)

    def look_into(self, job: Inspection) -> None:
        """`job` runs on the scout's thread, once the input has rested."""
        self.show_work("Reading…")
        self._job = job
        self._timer.start()
        self.judged.emit(True)

    def invite(self, headline: str, *paragraphs: str) -> None:
        """There is no input yet."""
        self.show_text(headline, paragraphs)
        self.judged.emit(False)

    def show_text(self, headline: str, paragraphs: Sequence[str], is_error: bool = False) -> None:
        self._timer.stop()
        self._scout.forget(self)
        self._activity.hide()
        self.headline.setText(headline)
        self.details.setPlainText("\n\n".join(filter(None, map(str.strip, paragraphs))))
        set_alarm(self, is_error)

    def show_work(self, headline: str) -> None:
        self.show_text(headline, [])
        self._activity.show()

    def show_mistake(self, error: BaseException) -> None:
        self.show_text("That did not work", [explain(error)], is_error=True)

    def _ask(self) -> None:
        if self._job:
            self._scout.ask(self, self._job, self._show_review, self._refuse)

    def _show_review(self, review: "Review") -> None:
        self.show_text(review.headline, review.paragraphs)
        end, bold = QTextCursor(self.details.document()), QTextCharFormat()
        end.movePosition(QTextCursor.MoveOperation.End)
        bold.setFontWeight(QFont.Weight.DemiBold)
        for source, text in review.excerpts:
            end.insertText(f"\n\n{source}\n", bold)
            end.insertText(text, QTextCharFormat())
        self.reviewed.emit(review)

    def _refuse(self, error: BaseException) -> None:
        self.show_text("Something needs mending", [explain(error)], is_error=True)
        self.judged.emit(False)
