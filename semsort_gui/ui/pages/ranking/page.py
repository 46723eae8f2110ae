"""The table of pairs, and its filter."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout

from semsort_gui.study.insights.alignment import alignments
from semsort_gui.study.insights.ranking import Ranking
from semsort_gui.study.insights.wording import NOTHING, pair_text, score_text
from semsort_gui.study.state import State
from semsort_gui.study.wording import counted
from semsort_gui.ui.pages.base import Page
from semsort_gui.ui.pages.explore import explore
from semsort_gui.ui.pages.ranking.interval_column import IntervalColumn
from semsort_gui.ui.widgets import Panel, flush, label
from semsort_gui.ui.widgets.alignment_panel import AlignmentPanel
from semsort_gui.ui.widgets.table import Column, Table
from semsort_gui.vocabulary import Floats, Ints, Pair

if TYPE_CHECKING:
    from semsort_gui.ui.window import Window

_INTERVAL_COLUMN = 2
_HOW_TO_OPEN = "Double-click a pair, or press Enter, to see its evidence."


class RankingPage(Page):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._state: State
        self._ranking: Ranking | None = None
        self._pairs: Sequence[Pair] = ()
        self.filter = QLineEdit(placeholderText="Filter by term", clearButtonEnabled=True)
        self.filter.setAccessibleName("Filter by term")
        self.table, self._count = Table("The deck's ranking"), label(style="muted")
        self._intervals = IntervalColumn(self.table)
        self.table.setItemDelegateForColumn(_INTERVAL_COLUMN, self._intervals)
        self.alignment = AlignmentPanel("How it reads this pair", "Select a pair above.")
        self._panel = Panel("Your deck, from most to least related")
        self._lay_out()
        self.setFocusProxy(self.filter)
        self.filter.textChanged.connect(self._apply_filter)
        self.filter.returnPressed.connect(self._enter_table)
        self.table.chosen.connect(self._align)
        self.table.opened.connect(lambda place: explore(window, *self._pairs[place]))

    def show_state(self, state: State) -> None:
        self._state = state
        self.alignment.show_alignments([])
        self.alignment.setVisible(state.description.is_of_sentences)
        self.compute(self, partial(Ranking.of, state), self._take)

    def _align(self, place: int) -> None:
        job = partial(alignments, self._state.lesson.model, [self._pairs[place]])
        self.compute(self.alignment, job, self.alignment.show_alignments)

    def _take(self, ranking: Ranking) -> None:
        self._ranking = ranking
        self._apply_filter()

    def _apply_filter(self) -> None:
        if ranking := self._ranking:
            text = self.filter.text()
            self.compute(
                self.filter,
                lambda: (ranking.matching(text), self._columns(ranking)),
                lambda found: self._show(ranking, *found),
            )

    def _enter_table(self) -> None:
        self.table.selectRow(0)
        self.table.setFocus()

    def _show(self, ranking: Ranking, places: Ints, columns: list[Column]) -> None:
        self._pairs = ranking.pairs
        self._intervals.set_values(ranking.scores, ranking.errors)
        self.table.show_records(columns, places)
        total = counted(len(ranking.pairs), "pair")
        self._count.setText(f"{len(places):,} of {total}" if self.filter.text() else total)
        self._panel.caption.setText(_caption(ranking))

    def _columns(self, ranking: Ranking) -> list[Column]:
        def colour(place: int) -> str:
            return self.theme.for_change(ranking.rises[place])

        interval_width = 100 if ranking.is_of_sentences else None  # they need the room
        return [
            _figures("Rank", ranking.ranks, "{:,.0f}".format, 80),
            Column("Pair", lambda p: pair_text(ranking.pairs[p]), ranking.alphabetical_ranks),
            Column("", lambda _: "", width=interval_width),
            _figures("Score", ranking.scores, partial(score_text, digits=3), 84),
            _figures("Uncertainty", ranking.errors, "±{:.3f}".format, 120),
            replace(_figures("Since the start", ranking.rises, _movement, 136), colour=colour),
            _figures("Times asked", ranking.times_asked, "{:,.0f}".format, 124),
        ]

    def _lay_out(self) -> None:
        above, column = QHBoxLayout(), flush(QVBoxLayout(self), 14)
        self.filter.setFixedWidth(260)
        above.setContentsMargins(0, 6, 0, 2)
        above.setSpacing(12)
        above.addWidget(self.filter)
        above.addWidget(self._count, 1)
        self._panel.column.addLayout(above)
        self._panel.column.addWidget(self.table, 1)
        column.addWidget(self._panel, 1)
        self.alignment.setFixedHeight(160)
        column.addWidget(self.alignment)


def _figures(
    heading: str, values: Floats | Ints, text: Callable[[float], str], width: int
) -> Column:
    def cell(place: int) -> str:
        return NOTHING if np.isnan(value := float(values[place])) else text(value)

    return Column(heading, cell, values, width, is_numeric=True)


def _movement(rise: float) -> str:
    return f"↑{rise:,.0f}" if rise > 0 else f"↓{-rise:,.0f}" if rise else "0"


def _caption(ranking: Ranking) -> str:
    has_errors = not np.isnan(ranking.errors).all()
    notes = [
        "The line is one standard error each way."
        if has_errors
        else "This learner knows no uncertainty.",
        "Terms that share no context score −∞." * bool(np.isinf(ranking.scores).any()),
        "A pair with an unknown term may have no score." * bool(np.isnan(ranking.scores).any()),
        "Scores run from 0, unrelated, to 5, the same meaning."
        if ranking.is_of_sentences
        else _HOW_TO_OPEN,
    ]
    return " ".join(filter(None, notes))
