"""What several pages and dialogs are built of: the small parts here, the larger in a file each."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

FIRST_PAINTING_MS = 100
"""How long heavy work waits for a new page, which paints far slower beside a busy thread."""


def label(text: str = "", style: str = "", wrap: bool = False) -> QLabel:
    """Always plain: a term or a file name must never be read as markup."""
    result = QLabel(text)
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setObjectName(style)
    result.setWordWrap(wrap)
    return result


def offer_tab(tabs: QTabBar, place: int, is_offered: bool) -> None:
    # A call that changes nothing makes Qt forget to close the gap that the one before left.
    if tabs.isTabVisible(place) != is_offered:
        tabs.setTabVisible(place, is_offered)


class Button(QPushButton):
    def __init__(self, text: str, on_click: Callable[[], object], style: str = "") -> None:
        super().__init__(text)
        self.setObjectName(style)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: on_click())


Actions = Mapping[str, Callable[[], object]]


class ButtonRow(QWidget):
    """Buttons that change with the message beside them."""

    def __init__(self) -> None:
        super().__init__()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)

    def offer(self, actions: Actions) -> None:
        for old in self.findChildren(Button):
            old.hide()
            old.deleteLater()
        for text, action in actions.items():
            self._row.addWidget(Button(text, action))


class AnswerButton(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click would answer a question that the person has not seen."""


class Panel(QFrame):
    """A heading, a caption, and room for a plot."""

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.caption = label(style="muted", wrap=True)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(16, 12, 16, 8)
        self.column.setSpacing(4)
        self.column.addWidget(label(heading, "heading"))
        self.column.addWidget(self.caption)
