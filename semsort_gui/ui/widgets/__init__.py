"""What several pages and dialogs are built of: the small parts here, the larger in a file each."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QTabBar,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

Command = Callable[[], object]
Actions = Mapping[str, Command]
"""The texts of buttons, and what each does."""
Layout = TypeVar("Layout", bound=QLayout)

FIRST_PAINTING_MS = 100
"""How long heavy work waits for a new page, which paints far slower beside a busy thread."""


def label(text: str = "", style: str = "", wrap: bool = False) -> QLabel:
    """Always plain: a term or a file name must never be read as markup."""
    result = QLabel(text)
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setObjectName(style)
    result.setWordWrap(wrap)
    return result


def literal(text: str) -> str:
    """For a button or a menu, which would take "&" for the mark of a key."""
    return text.replace("&", "&&")


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def set_alarm(frame: QFrame, is_alarming: bool) -> None:
    frame.setProperty("alarm", is_alarming)
    frame.style().polish(frame)


def flush(layout: Layout, spacing: int = -1) -> Layout:
    """Without margins."""
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    return layout


def take_given_size(widget: QWidget) -> None:
    """Its share of the room, whatever its content would like."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)


def take_given_width(text: QLabel) -> None:
    """A long text is cut off, and does not widen the window."""
    text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)


def offer_tab(tabs: QTabBar, place: int, is_offered: bool) -> None:
    # A call that changes nothing makes Qt forget to close the gap that the one before left.
    if tabs.isTabVisible(place) != is_offered:
        tabs.setTabVisible(place, is_offered)


class Button(QPushButton):
    def __init__(self, text: str, on_click: Command, style: str = "") -> None:
        super().__init__(text)
        self.setObjectName(style)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: on_click())


class ButtonRow(QWidget):
    """Buttons that change with the message beside them."""

    def __init__(self) -> None:
        super().__init__()
        self._row = flush(QHBoxLayout(self))

    def offer(self, actions: Actions) -> None:
        for old in self.findChildren(Button):
            old.hide()
            old.deleteLater()
        for text, action in actions.items():
            self._row.addWidget(Button(text, action))


class AnswerButton(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click would answer a question that the person has not seen."""


class BareText(QTextBrowser):
    """Rich text without a frame, which scrolls only up and down."""

    def __init__(self, description: str = "") -> None:
        super().__init__()
        self.setObjectName("bare")
        self.setAccessibleName(description)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)


class Panel(QFrame):
    """A heading, a caption, and a column for the rest."""

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.caption = label(style="muted", wrap=True)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(16, 12, 16, 8)
        self.column.setSpacing(4)
        self.column.addWidget(label(heading, "heading"))
        self.column.addWidget(self.caption)
