"""Two sentences, laid out for reading."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTextBrowser, QWidget

from semsort_gui.ui.theme import Theme
from semsort_gui.vocabulary import Pair

_TYPE_SIZES = (20, 18, 16, 14)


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
        # No letter is narrower than a quarter of its height, so long texts need only one try.
        room = 4 * self.width() * self.height() / (len(pair[0]) + len(pair[1]))
        for size in [size for size in _TYPE_SIZES[:-1] if size**2 < room] + [_TYPE_SIZES[-1]]:
            self.setHtml(f'<div style="font-size:{size}px">{text}</div>')
            self.document().setTextWidth(self.width())
            if self.document().size().height() <= self.height():
                break
