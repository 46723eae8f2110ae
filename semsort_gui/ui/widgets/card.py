"""One pair, as a large button."""

from PySide6.QtCore import QMargins, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from semsort_gui.ui.theme import Theme, Themed
from semsort_gui.ui.widgets import AnswerButton, Command
from semsort_gui.ui.widgets.sentence_text import SentenceText
from semsort_gui.vocabulary import Pair

_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
_SMALLEST_TYPE = 11
_AROUND_SENTENCES = QMargins(20, 16, 16, 42)


class Card(Themed, AnswerButton):
    def __init__(self, key_hint: str, on_click: Command) -> None:
        super().__init__("", on_click)
        self.pair: Pair = ("", "")
        self._rival: Pair | None = None
        self._key_hint = key_hint
        self.sentences = SentenceText(self)
        self.sentences.hide()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(200, 130)

    def show_pair(self, pair: Pair, rival_sentences: Pair | None = None) -> None:
        """Sentences come with those of the other card, so that both get type of one size."""
        self.pair, self._rival = pair, rival_sentences
        self.sentences.setVisible(rival_sentences is not None)
        self._fit_sentences()
        self.setAccessibleName(f"{pair[0]} and {pair[1]}")
        self.update()

    def apply_theme(self, theme: Theme) -> None:
        super().apply_theme(theme)
        self._fit_sentences()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_sentences()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, frame = self.theme, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        is_marked = self.underMouse() or self.hasFocus() or self.isDown()
        painter.setPen(QPen(QColor(theme.accent), 2) if is_marked else QPen(QColor(theme.line), 1))
        painter.setBrush(QColor(theme.wash if self.isDown() else theme.surface))
        painter.drawRoundedRect(frame, 14, 14)

        if not self._rival:
            self._draw_terms(painter, frame)

        key = QRectF(frame.center().x() - 16, frame.bottom() - 36, 32, 24)
        painter.setPen(QColor(theme.line))
        painter.setBrush(QColor(theme.ground))
        painter.drawRoundedRect(key, 6, 6)
        painter.setPen(QColor(theme.muted))
        painter.setFont(self.font())
        painter.drawText(key, Qt.AlignmentFlag.AlignCenter, self._key_hint)
        painter.end()

    def _fit_sentences(self) -> None:
        if self._rival:
            self.sentences.setGeometry(self.rect() - _AROUND_SENTENCES)
            self.sentences.show_pair(self.pair, self._rival, self.theme)

    def _draw_terms(self, painter: QPainter, frame: QRectF) -> None:
        middle = QPointF(frame.center().x(), frame.center().y() - 10)
        painter.setPen(QPen(QColor(self.theme.accent), 2, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(middle - QPointF(0, 8), middle + QPointF(0, 8))
        upper = QRectF(QPointF(16, 8), QPointF(frame.right() - 16, middle.y() - 14))
        lower = upper.translated(0, upper.height() + 26)
        painter.setPen(QColor(self.theme.text))
        painter.setFont(self._largest_fitting_font(upper))
        painter.drawText(upper, _WRAPPED | Qt.AlignmentFlag.AlignBottom, self.pair[0])
        painter.drawText(lower, _WRAPPED | Qt.AlignmentFlag.AlignTop, self.pair[1])

    def _largest_fitting_font(self, box: QRectF) -> QFont:
        font = self.font()
        for size in range(min(self.width() // 10, self.height() // 7, 52), _SMALLEST_TYPE - 1, -2):
            font.setPixelSize(size)
            needs = [QFontMetricsF(font).boundingRect(box, _WRAPPED, term) for term in self.pair]
            if all(n.width() <= box.width() and n.height() <= box.height() for n in needs):
                break
        return font
