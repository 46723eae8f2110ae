"""A field for a term, which offers completions."""

from PySide6.QtCore import QStringListModel, Signal
from PySide6.QtWidgets import QCompleter, QLineEdit, QListView

_LONGEST_TERM = 200
# The popup is a window of its own, out of reach of the main one's style sheet.
_POPUP_STYLE = """
    QListView { font-size: 14px; border: 1px solid palette(highlight); outline: none; }
    QListView::item { padding: 5px; }
    QListView::item:selected { background: palette(highlight); color: palette(highlighted-text); }
"""


class TermField(QLineEdit):
    entered = Signal()

    def __init__(self, hint: str) -> None:
        super().__init__(placeholderText=hint, clearButtonEnabled=True)
        self.setObjectName("term")
        self.setAccessibleName(hint)
        self.setMaxLength(_LONGEST_TERM)
        self.term = ""
        """As last entered; the text may be on its way to another."""
        self.was_typed = False
        self._offers = QStringListModel(self)
        self._completer = QCompleter(self._offers, self, maxVisibleItems=10)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.popup = QListView()
        self.popup.setStyleSheet(_POPUP_STYLE)
        self._completer.setPopup(self.popup)
        self._completer.setWidget(self)
        self._completer.activated.connect(self._take)
        self.editingFinished.connect(self._enter)
        self.textEdited.connect(lambda text: None if text else self._enter())

    def set_term(self, term: str) -> None:
        self.term, self.was_typed = term, False
        self.setText(term)
        self.popup.hide()

    def offer(self, words: list[str]) -> None:
        self._offers.setStringList(words)
        # They may arrive after the term has been entered.
        if words and self.hasFocus() and self.isModified():
            self._completer.complete()
            self.popup.setCurrentIndex(self.popup.rootIndex())
        else:
            self.popup.hide()

    def _take(self, word: str) -> None:
        self.setText(word)
        self._enter()

    def _enter(self) -> None:
        # Qt passes Enter to the field first, and only then takes the marked completion.
        if self.popup.isVisible() and self.popup.currentIndex().isValid() and self.text():
            return
        self.setModified(False)
        self.popup.hide()
        if (term := self.text().strip()) != self.term:
            self.term, self.was_typed = term, True
            self.entered.emit()
