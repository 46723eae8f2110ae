"""A term's nearest terms, with how each stands against another such list."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from semsort_gui.ui.theme import Themed

_TALLEST_ROW = 44
_RANK_WIDTH, _MARK_WIDTH = 26, 36
_INSET = 8
_MIDDLE = Qt.AlignmentFlag.AlignVCenter
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class NeighbourList(Themed, QWidget):
    clicked = Signal(str)

    def __init__(
        self, rows: int = 10, is_clickable: bool = False, is_numbered: bool = True
    ) -> None:
        super().__init__()
        self.words: list[str] = []
        self.marks: list[str] = []
        self.selected = ""
        self._rows, self._is_numbered = rows, is_numbered
        self._emphasised: Collection[str] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(17 * rows)
        if is_clickable:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_words(
        self, words: Sequence[str], marks: Sequence[str] = (), emphasised: Collection[str] = ()
    ) -> None:
        """A mark, such as "new" or "↑3", stands out; "out" and "↓3" read as a fall."""
        self.words, self.marks = list(words), list(marks) or [""] * len(words)
        self._emphasised = emphasised
        self.setAccessibleName(", ".join(words))
        self.update()

    def select(self, word: str) -> None:
        self.selected = word
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(
            event.position().toPoint()
        ):
            self._click(int(event.position().y() // self._row_height))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):
            self._click(
                self.words.index(self.selected) + step if self.selected in self.words else 0
            )
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, height, painter = self.theme, self._row_height, QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        small, large = QFont(self.font()), QFont(self.font())
        small.setPixelSize(12)
        large.setPixelSize(min(16, max(12, round(height * 0.6))))
        for row, (word, mark) in enumerate(zip(self.words, self.marks, strict=True)):
            box = QRectF(0, row * height, self.width(), height)
            if word == self.selected:
                painter.setPen(QColor(theme.accent if self.hasFocus() else theme.wash))
                painter.setBrush(QColor(theme.wash))
                painter.drawRoundedRect(box.adjusted(0.5, 1.5, -0.5, -1.5), 6, 6)
            box.adjust(_INSET * self._is_numbered, 0, -_INSET, 0)
            colour = theme.contrast if mark.startswith("↓") or mark == "out" else theme.accent
            painter.setFont(small)
            painter.setPen(QColor(theme.muted))
            painter.drawText(box, _MIDDLE, str(row + 1) * self._is_numbered)
            painter.setPen(QColor(colour))
            painter.drawText(box, _MIDDLE | Qt.AlignmentFlag.AlignRight, mark)
            box.adjust(_RANK_WIDTH * self._is_numbered, 0, -_MARK_WIDTH * bool(mark), 0)
            painter.setFont(large)
            stands_out = mark.isalpha() or word in self._emphasised
            ink = theme.muted if mark == "out" else colour if stands_out else theme.text
            painter.setPen(QColor(ink))
            fitting = QFontMetrics(large).elidedText(
                word, Qt.TextElideMode.ElideRight, int(box.width())
            )
            painter.drawText(box, _MIDDLE, fitting)
        painter.end()

    def _click(self, row: int) -> None:
        if 0 <= row < len(self.words):
            self.clicked.emit(self.words[row])

    @property
    def _row_height(self) -> float:
        return min(self.height() / self._rows, _TALLEST_ROW)
