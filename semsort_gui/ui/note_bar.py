"""News and errors, in a strip that stays until it is dismissed and blocks nothing."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout

from semsort_gui.ui.widgets import Actions, ButtonRow, label

_LONGEST_SHOWN = 600


class NoteBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("note")
        self.text = label(wrap=True)
        self.text.setMinimumWidth(100)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 6, 8, 6)
        row.addWidget(self.text, 1)
        self._buttons = ButtonRow()
        row.addWidget(self._buttons)
        self.hide()

    def show_note(
        self,
        text: str,
        actions: Actions | None = None,
        is_error: bool = False,
    ) -> None:
        self.text.setText(text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…")
        self._buttons.offer({**(actions or {}), "Dismiss": self.hide})
        self.setProperty("alarm", is_error)
        self.style().polish(self)
        self.show()
