"""Where a list of terms is typed, pasted, imported or dropped."""

from pathlib import Path

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPlainTextEdit, QStackedWidget

from semsort_gui.study.wording import counted
from semsort_gui.ui.drops import local_paths
from semsort_gui.ui.widgets import Button, label

_LONGEST_EDITED = 100_000
"""Laying out more characters than this would stall the window."""
_HINT = "Type, paste or drop a list, one to a line: words, pairs, sentences, ratings or answers"


class ListInput(QStackedWidget):
    """Shows the text, or the name of a list that is held instead."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.table: Path | None = None
        self._long_text: str | None = None
        self.editor = _Editor(self)
        self.editor.textChanged.connect(self.changed)
        self._held, self._held_name = QFrame(), label(wrap=True)
        self._held.setObjectName("note")
        row = QHBoxLayout(self._held)
        row.setContentsMargins(16, 8, 16, 8)
        row.addWidget(self._held_name, 1)
        row.addWidget(Button("Remove", self._let_go))
        self.addWidget(self.editor)
        self.addWidget(self._held)

    @property
    def text(self) -> str | None:
        """None if it is blank, or if a file stands in its place."""
        text = self._long_text or self.editor.toPlainText()
        return None if self.table or not text or text.isspace() else text

    def hold_table(self, path: Path) -> None:
        self._hold(path, None, path.name)

    def hold_text(self, text: str) -> None:
        self._hold(None, text, "Pasted: " + counted(text.strip().count("\n") + 1, "line"))

    def _hold(self, table: Path | None, text: str | None, name: str) -> None:
        self.table, self._long_text = table, text
        self._held_name.setText(name)
        self.setCurrentWidget(self._held if name else self.editor)
        self.changed.emit()

    def _let_go(self) -> None:
        self._hold(None, None, "")
        self.editor.setFocus()


class _Editor(QPlainTextEdit):
    def __init__(self, owner: ListInput) -> None:
        super().__init__(placeholderText=_HINT, tabChangesFocus=True)
        self.setAccessibleName("Your list")
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._owner = owner

    def insertFromMimeData(self, source: QMimeData) -> None:
        if paths := local_paths(source):
            self._owner.hold_table(paths[0])
        elif len(text := source.text()) > _LONGEST_EDITED:
            self._owner.hold_text(f"{self.toPlainText()}\n{text}".lstrip("\n"))
        else:
            super().insertFromMimeData(source)
