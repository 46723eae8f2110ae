"""The pairs on which people differ most."""

from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import Signal

from semsort_gui.study.insights.wording import pair_text
from semsort_gui.study.people import phrasing
from semsort_gui.ui.pages.compare.parts import people_table
from semsort_gui.ui.theme import Themed
from semsort_gui.ui.widgets import Panel
from semsort_gui.ui.widgets.table import Column

if TYPE_CHECKING:
    from semsort_gui.study.people.comparison import Comparison


_PERSON_WIDTHS = (84, 170)
_ROOM_FOR_PEOPLE = 520
_PAIR_WIDTH = 210


class DisagreementPanel(Themed, Panel):
    term_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__("Where they differ most")
        self.caption.setText(phrasing.PERCENTILES)
        self._comparison: Comparison
        self.table = people_table("Pairs, by how far the people disagree")
        self.table.opened.connect(lambda row: self.term_chosen.emit(self._comparison.pairs[row][0]))
        self.column.addWidget(self.table, 1)

    def show_comparison(self, comparison: "Comparison") -> None:
        self._comparison = comparison
        pairs, gaps = comparison.pairs, comparison.gaps
        fair = _ROOM_FOR_PEOPLE // len(comparison.names)
        width = int(np.clip(fair, *_PERSON_WIDTHS))

        def column(person: int, name: str) -> Column:
            places, asked = comparison.percentiles[person], comparison.asked[person]

            def text(row: int) -> str:
                return phrasing.percentile(places[row], asked[row])

            def colour(row: int) -> str:
                everyone, theme = comparison.percentiles[:, row], self.theme
                ends = {everyone.max(): theme.accent, everyone.min(): theme.contrast}
                return ends.get(places[row], theme.muted) if gaps[row] else theme.muted

            return Column(name, text, places, width, True, colour)

        # When the people need all the room, the table scrolls sideways.
        pair_width = _PAIR_WIDTH if width > fair else None
        columns = [
            Column("Pair", lambda row: pair_text(pairs[row]), width=pair_width),
            *(column(person, name) for person, name in enumerate(comparison.names)),
            Column("Gap", lambda row: f"{gaps[row]:.0f}", gaps, 64, True),
        ]
        self.table.show_records(columns, comparison.by_gap)
