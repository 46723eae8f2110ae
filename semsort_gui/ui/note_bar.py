"""News and errors, in a strip that stays until it is dismissed and blocks nothing."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout

from semsort_gui.ui.widgets import Button, label

_LONGEST_SHOWN = 600


class NoteBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("note")
        self.text = label(wrap=True)
        self.text.setMinimumWidth(100)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(14, 6, 8, 6)
        self._row.addWidget(self.text, 1)
        self.hide()

    def show_note(
        self,
        text: str,
        actions: Mapping[str, Callable[[], object]] | None = None,
        is_error: bool = False,
    ) -> None:
        self.text.setText(text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…")
        for old in self.findChildren(Button):
            old.hide()
            old.deleteLater()
        for name, action in {**(actions or {}), "Dismiss": self.hide}.items():
            self._row.addWidget(Button(name, action))
        self.setProperty("alarm", is_error)
        self.style().polish(self)
        self.show()
