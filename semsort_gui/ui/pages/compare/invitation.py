"""What the page shows until there are two people."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from semsort_gui.ui.theme import Themed, faded
from semsort_gui.ui.widgets import Button, Command, label

_CENTRE = Qt.AlignmentFlag.AlignCenter


class _Overlap(Themed, QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(110)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for offset, colour in [(-28, self.theme.accent), (28, self.theme.contrast)]:
                painter.setPen(faded(colour, 1))
                painter.setBrush(faded(colour, 0.25))
                painter.drawEllipse(QPointF(self.width() / 2 + offset, 50), 46, 46)


class Invitation(QFrame):
    def __init__(self, add: Command) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._request = label(wrap=True)
        texts = [
            label("Where do two minds differ?", "prompt"),
            label(
                "See how far people agree, which pairs divide them, what a word brings to each "
                "mind and where each one leans. Or merge their answers into one group model.",
                wrap=True,
            ),
            self._request,
        ]
        footnote = label("Studies, models and tables of answers. They are only read.", "muted")
        column = QVBoxLayout(self)
        column.setContentsMargins(120, 16, 120, 32)
        column.setSpacing(14)
        column.addStretch()
        for part in (_Overlap(), *texts):
            column.addWidget(part)
        column.addWidget(Button("Add People…", add, "primary"), 0, _CENTRE)
        column.addWidget(footnote)
        column.addStretch()
        for text in (*texts, footnote):
            text.setAlignment(_CENTRE)
        self.show_company("")

    def show_company(self, name: str) -> None:
        self._request.setText(
            f"Drop someone's file here, to compare with “{name}”."
            if name
            else "Drop the files of two or more people here."
        )
