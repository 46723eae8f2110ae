"""Contexts with their titles, weights and text."""

from collections.abc import Sequence
from html import escape

from semsort_gui.study.insights.contexts import Context
from semsort_gui.study.insights.wording import factor_text
from semsort_gui.ui.theme import Theme, Themed
from semsort_gui.ui.widgets import BareText

_LONGEST_TITLE = 120


class ContextList(Themed, BareText):
    def __init__(self, description: str) -> None:
        super().__init__(description)
        self.show_contexts([])

    def show_contexts(self, contexts: Sequence[Context], with_categories: bool = True) -> None:
        self._contexts, self._with_categories = contexts, with_categories
        rows = "".join(map(self._row, contexts))
        self.setHtml(f'<table width="100%" cellspacing="0" cellpadding="0">{rows}</table>')

    def apply_theme(self, theme: Theme) -> None:
        super().apply_theme(theme)
        self.show_contexts(self._contexts, self._with_categories)

    def _row(self, context: Context) -> str:
        theme, weight = self.theme, factor_text(context.weight)
        colour = theme.muted if weight == "×1" else theme.for_change(context.weight - 1)
        mark = f'<b style="color:{theme.text}; background:{theme.wash}">{{}}</b>'
        text = "".join(
            (mark if piece.is_term else "{}").format(escape(piece.text))
            for piece in context.excerpt
        )
        title = escape(context.title[:_LONGEST_TITLE]) or "Untitled"
        category = escape(context.category) * self._with_categories
        return (
            f'<tr><td width="56" style="padding:5px 0; color:{colour}">{weight}</td>'
            f'<td style="padding:5px 8px 5px 0">'
            f'<span style="font-weight:{600 if text else 400}">{title}</span> &nbsp; '
            f'<span style="color:{theme.muted}">{category}{"<br>" if text else ""}{text}</span>'
            "</td></tr>"
        )
