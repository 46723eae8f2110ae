"""Asks a participant who they are, before the first question."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from semsort_gui.study.wording import LONGEST_LINE
from semsort_gui.ui.widgets import Button, label


class NameForm(QWidget):
    def __init__(self, on_name: Callable[[str], object]) -> None:
        super().__init__()
        self._on_name = on_name
        self.name = QLineEdit(maxLength=LONGEST_LINE)
        self.name.setAccessibleName("Your name or code")
        self.name.setFixedWidth(320)
        self.name.returnPressed.connect(self._submit)
        column = QVBoxLayout(self)
        column.setSpacing(16)
        column.addStretch()
        for part in (
            label("Welcome", "prompt"),
            label(
                "Type your name, or the code that you were given. It is saved with your answers."
            ),
            self.name,
            Button("Begin", self._submit, "primary"),
        ):
            column.addWidget(part, alignment=Qt.AlignmentFlag.AlignCenter)
        column.addStretch()

    def _submit(self) -> None:
        if name := self.name.text().strip():
            self._on_name(name)
        else:
            self.name.setFocus()
