"""How far people agree."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PySide6.QtWidgets import QGridLayout, QWidget

from semsort_gui.study.people import phrasing
from semsort_gui.ui.widgets import Panel, label
from semsort_gui.ui.widgets.table import Column, Table

if TYPE_CHECKING:
    from semsort_gui.study.people.agreement import Agreement
    from semsort_gui.study.people.comparison import Comparison


class _Figure(NamedTuple):
    field: str
    meaning: str


_FIGURES = {
    "Spearman": _Figure("spearman", "their models"),
    "Untrained": _Figure("untrained", "the corpus alone"),
    "Learned": _Figure("learned", "what they learned"),
    "Same answers": _Figure("equal_answers", "same answers"),
}


class AgreementPanel(Panel):
    """Figures and a sentence for two people, and a table for more."""

    def __init__(self) -> None:
        super().__init__("How far they agree")
        self.figures = {heading: label(style="prompt") for heading in _FIGURES}
        self.sentence, self.table = label(wrap=True), Table("Agreement of every two people")
        grid = QGridLayout(tiles := QWidget())
        grid.setContentsMargins(0, 6, 0, 6)
        grid.setVerticalSpacing(0)
        for place, (heading, figure) in enumerate(self.figures.items()):
            grid.addWidget(figure, 0, place)
            grid.addWidget(label(_FIGURES[heading].meaning, "muted"), 1, place)
            grid.setColumnStretch(place, 1)
        self._for_two = (tiles, self.sentence)
        for part in (*self._for_two, self.table, label(phrasing.LEARNED, "muted", wrap=True)):
            self.column.addWidget(part, part is self.table)
        self.column.setContentsMargins(16, 12, 16, 12)
        self.sentence.setContentsMargins(0, 0, 0, 4)

    def show_comparison(self, comparison: "Comparison") -> None:
        agreements, texts = comparison.agreements, phrasing.AGREEMENT_COLUMNS
        is_of_two = len(agreements) == 1
        shared = (
            "" if is_of_two else " “Untrained” is how far they would agree by the corpus alone."
        )
        self.caption.setText(phrasing.describe_pairs(comparison) + shared)
        for part in self._for_two:
            part.setVisible(is_of_two)
        self.table.setVisible(not is_of_two)
        self.sentence.setText(phrasing.describe_agreement(agreements[0]))
        for heading, figure in self.figures.items():
            figure.setText(texts[heading](agreements[0]))

        def column(heading: str, text: Callable[["Agreement"], str]) -> Column:
            field = _FIGURES[heading].field if heading in _FIGURES else None
            keys = np.array([getattr(each, field) for each in agreements]) if field else None
            width = None if heading in ("Person", "With") else 30 + 7 * len(heading)
            return Column(heading, lambda row: text(agreements[row]), keys, width, bool(width))

        columns = [column(heading, text) for heading, text in texts.items()]
        self.table.show_records(columns, np.arange(len(agreements)))
