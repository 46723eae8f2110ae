"""Small parts that the page's panels share."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QSizePolicy, QWidget

from semsort_gui.ui.widgets.table import Table


class Name(QLabel):
    """Plain text, shortened in the middle to fit: people's files often differ only at the end."""

    def __init__(self, text: str = "", style: str = "heading") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self.setObjectName(style)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideMiddle, self.width()
        )
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment() | Qt.TextFlag.TextSingleLine, text)


def people_table(description: str) -> Table:
    """With a column for each person."""
    table = Table(description)
    table.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideMiddle)
    table.setHorizontalScrollMode(Table.ScrollMode.ScrollPerPixel)
    return table


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area
