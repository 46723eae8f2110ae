"""Two sentences, laid out for reading."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from semsort_gui.ui.theme import Theme
from semsort_gui.vocabulary import Pair

_TYPE_SIZES = (14, 16, 18, 20)


class SentenceText(QTextBrowser):
    """In the largest type that fits; what does not fit in the smallest scrolls."""

    def __init__(self, card: QWidget) -> None:
        super().__init__(card)
        self.setObjectName("bare")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A click on the text is a click on the card.
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAcceptDrops(False)
        self.document().setDocumentMargin(0)

    def show_pair(self, pair: Pair, theme: Theme) -> None:
        text = f'<hr style="background-color:{theme.line}">'.join(
            f'<p style="margin:4px 0">{escape(sentence)}</p>' for sentence in pair
        )
        self.setHtml(_sized(text, self._fitting_size(text)))

    def _fitting_size(self, text: str) -> int:
        trial = QTextDocument()
        trial.setDefaultFont(self.font())
        trial.setDocumentMargin(0)
        trial.setTextWidth(self.width())
        fitting = _TYPE_SIZES[0]
        for size in _TYPE_SIZES[1:]:
            trial.setHtml(_sized(text, size))
            if trial.size().height() > self.height():
                break
            fitting = size
        return fitting


def _sized(text: str, size: int) -> str:
    return f'<div style="font-size:{size}px">{text}</div>'
