"""News and errors, in a strip that stays until it is dismissed and blocks nothing."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar

from semsort_gui.ui.widgets import Actions, ButtonRow, Command, label, set_alarm

_LONGEST_SHOWN = 600
_STEPS = 1000


class NoteBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("note")
        self.text = label(wrap=True)
        self.text.setMinimumWidth(100)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.progress = QProgressBar(maximum=_STEPS, textVisible=False)
        self.progress.setFixedWidth(240)
        self._buttons = ButtonRow()
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 6, 8, 6)
        row.setSpacing(14)
        row.addWidget(self.text, 1)
        row.addWidget(self.progress)
        row.addWidget(self._buttons)
        self.hide()

    def show_note(
        self,
        text: str,
        actions: Actions | None = None,
        is_error: bool = False,
        dismiss: str = "Dismiss",
    ) -> None:
        self.progress.hide()
        self._show(text, {**(actions or {}), dismiss: self.hide}, is_error)

    def show_work(self, text: str, cancel: Command) -> None:
        self.progress.setValue(0)
        self.progress.show()
        self._show(text, {"Cancel": cancel}, is_error=False)

    def advance(self, text: str, share: float) -> None:
        self.text.setText(text)
        self.progress.setValue(round(share * _STEPS))

    def _show(self, text: str, actions: Actions, is_error: bool) -> None:
        self.text.setText(text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}…")
        self._buttons.offer(actions)
        set_alarm(self, is_error)
        self.show()
