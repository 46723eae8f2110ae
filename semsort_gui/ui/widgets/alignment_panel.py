"""Pairs of sentences, with the words that the model matches between them."""

from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from semsort_gui.ui.theme import Theme, Themed, faded
from semsort_gui.ui.widgets import BareText, Panel

if TYPE_CHECKING:
    from semsort_gui.study.insights.alignment import Alignment, Stretch

_KEY = "The stronger a word's shade, the better its match."
_DEEPEST_SHADE = 0.34


class AlignmentPanel(Themed, Panel):
    def __init__(self, heading: str, hint: str) -> None:
        """`hint` stands there while it has no pair."""
        super().__init__(heading)
        self._hint = hint
        self.alignments: Sequence[Alignment] = ()
        self.text = BareText(heading)
        self.text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.column.addWidget(self.text, 1)
        self.hide()

    def show_alignments(self, alignments: Sequence["Alignment"]) -> None:
        self.alignments = alignments
        self.caption.setText(_KEY if alignments else self._hint)
        rule = f'<hr style="background-color:{self.theme.line}">'
        self.text.setHtml(rule.join(map(self._markup, alignments)))

    def apply_theme(self, theme: Theme) -> None:
        super().apply_theme(theme)
        self.show_alignments(self.alignments)

    def _markup(self, alignment: "Alignment") -> str:
        lines = ["".join(map(self._shaded, sentence)) for sentence in alignment.sentences]
        summary = f'<span style="color:{self.theme.muted}">{escape(alignment.summary)}</span>'
        return "".join(f'<p style="margin:4px 0">{line}</p>' for line in [*lines, summary])

    def _shaded(self, stretch: "Stretch") -> str:
        if not stretch.strength:
            return escape(stretch.text)
        shade = faded(self.theme.accent, _DEEPEST_SHADE * stretch.strength)
        colour = shade.name(QColor.NameFormat.HexArgb)
        return f'<span style="background-color:{colour}">{escape(stretch.text)}</span>'
