"""What the dialogs share: a column of content, and a row of buttons."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLayout, QVBoxLayout, QWidget

from semsort_gui.ui.widgets import Button, Command

if TYPE_CHECKING:
    from semsort_gui.ui.window import Window


class Dialog(QDialog):
    def __init__(self, window: "Window", title: str, over: QWidget | None = None) -> None:
        super().__init__(over or window)
        self.main = window
        self.setWindowTitle(title)
        self.finished.connect(self.deleteLater)
        self.column, self.buttons = QVBoxLayout(), QHBoxLayout()
        self.column.setSpacing(10)
        self.buttons.setSpacing(8)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(20, 18, 20, 18)
        whole.setSpacing(12)
        whole.addLayout(self.column, 1)
        whole.addLayout(self.buttons)

    def add_main_button(self, text: str, command: Command, leave: str = "Cancel") -> Button:
        """At the right end, after the button that leaves; the Enter key presses it."""
        button = Button(text, command, "primary")
        button.setDefault(True)
        self.buttons.addStretch()
        if leave:
            self.buttons.addWidget(Button(leave, self.reject))
        self.buttons.addWidget(button)
        return button

    def order_tabs(self) -> None:
        """The focus starts at the top, and the Tab key follows the layout."""
        controls = list(_controls(self.layout()))
        next(control for control in controls if control.isVisibleTo(self)).setFocus()
        for one, following in pairwise(controls):
            self.setTabOrder(one, following)


def _controls(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _controls(item.widget() or item.layout())
    elif part and part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part
    elif part:
        yield from _controls(part.layout())
