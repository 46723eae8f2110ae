"""Two sentences, laid out for reading."""

from html import escape
from itertools import takewhile

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QWidget

from semsort_gui.ui.theme import Theme
from semsort_gui.ui.widgets import BareText
from semsort_gui.vocabulary import Pair

_SMALLEST_TYPE, _LARGER_TYPE = 14, (16, 18, 21)


class SentenceText(BareText):
    """In the largest type that fits; what does not fit in the smallest scrolls."""

    def __init__(self, card: QWidget) -> None:
        super().__init__()
        self.setParent(card)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        # A click on the text is a click on the card.
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAcceptDrops(False)

    def show_pair(self, pair: Pair, rival: Pair, theme: Theme) -> None:
        """Larger type than the rival's would draw the eye."""
        trial = QTextDocument(textWidth=self.width(), documentMargin=0, defaultFont=self.font())

        def spare_height(sentences: Pair, size: int) -> int:
            trial.setHtml(_markup(sentences, size, theme))
            return int(self.height() - trial.size().height())

        def fits(size: int) -> bool:
            return spare_height(pair, size) >= 0 and spare_height(rival, size) >= 0

        size = max(takewhile(fits, _LARGER_TYPE), default=_SMALLEST_TYPE)
        self.setViewportMargins(0, max(spare_height(pair, size) // 2, 0), 0, 0)
        self.setHtml(_markup(pair, size, theme))


def _markup(pair: Pair, size: int, theme: Theme) -> str:
    return f'<hr style="background-color:{theme.line}">'.join(
        f'<p style="margin:4px 0; font-size:{size}px">{escape(sentence)}</p>' for sentence in pair
    )
