"""The question, or the reason why there is none."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QStackedWidget, QVBoxLayout, QWidget

from semsort_gui.study.plan import WORDINGS
from semsort_gui.ui.widgets import Actions, AnswerButton, Button, ButtonRow, flush, label
from semsort_gui.ui.widgets.card import Card
from semsort_gui.ui.widgets.name_form import NameForm
from semsort_gui.vocabulary import Question

_CENTRED = Qt.AlignmentFlag.AlignCenter


class QuestionPanel(QStackedWidget):
    chosen = Signal(str)
    undone = Signal()
    named = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.first = Card("←", lambda: self.chosen.emit("first"))
        self.second = Card("→", lambda: self.chosen.emit("second"))
        self.tie = AnswerButton("About the same   ↓", lambda: self.chosen.emit("tie"))
        self.skip = AnswerButton("Skip   S", lambda: self.chosen.emit("skip"))
        self.undo = Button("Undo   ⌫", self.undone.emit)
        self.prompt = label(WORDINGS["related"], "prompt", wrap=True)
        self.name_form = NameForm(self.named.emit)
        self.headline, self.detail = label(style="prompt"), label(wrap=True)
        self.progress = QProgressBar(maximum=0, textVisible=False)
        self._remedies = ButtonRow()
        self._question_page, self._message_page = QWidget(), QWidget()
        self._lay_out_question()
        self._lay_out_message()
        self.addWidget(self._message_page)
        self.addWidget(self._question_page)
        self.addWidget(self.name_form)

    @property
    def is_asking(self) -> bool:
        return self.currentWidget() is self._question_page

    def show_question(self, question: Question, is_of_sentences: bool = False) -> None:
        self.first.show_pair(question.first, question.second if is_of_sentences else None)
        self.second.show_pair(question.second, question.first if is_of_sentences else None)
        if not self.is_asking:
            self.setCurrentWidget(self._question_page)
            # A card that starts with the focus would look like the suggested answer.
            self.setFocus()

    def ask_name(self) -> None:
        self.setCurrentWidget(self.name_form)
        self.name_form.name.clear()
        self.name_form.name.setFocus()

    def show_message(self, headline: str, detail: str, remedies: Actions | None = None) -> None:
        """Without remedies, the message is that work is under way."""
        self.headline.setText(headline)
        self.detail.setText(detail)
        self.progress.setVisible(not remedies)
        self._remedies.offer(remedies or {})
        self.setCurrentWidget(self._message_page)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.first.sentences.keyPressEvent(event)
            self.second.sentences.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _lay_out_question(self) -> None:
        cards, buttons = QHBoxLayout(), QHBoxLayout()
        cards.setSpacing(16)
        cards.addWidget(self.first)
        cards.addWidget(self.second)
        buttons.addWidget(self.undo, 1, Qt.AlignmentFlag.AlignLeft)
        buttons.addWidget(self.tie)
        buttons.addWidget(self.skip, 1, Qt.AlignmentFlag.AlignRight)
        column = flush(QVBoxLayout(self._question_page), 12)
        self.prompt.setAlignment(_CENTRED)
        self.prompt.setMinimumWidth(1)  # a long word is cut off, and does not widen the window
        column.addWidget(self.prompt)
        column.addLayout(cards, 1)
        column.addLayout(buttons)

    def _lay_out_message(self) -> None:
        self.detail.setAlignment(_CENTRED)
        self.detail.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.progress.setFixedWidth(240)
        column = QVBoxLayout(self._message_page)
        column.setSpacing(16)
        column.addStretch()
        column.addWidget(self.headline, alignment=_CENTRED)
        column.addWidget(self.detail)
        column.addWidget(self.progress, alignment=_CENTRED)
        column.addWidget(self._remedies, alignment=_CENTRED)
        column.addStretch()
