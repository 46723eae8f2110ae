"""One term's nearest terms, in each person's model."""

from collections import Counter
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QModelIndex, QTimer
from PySide6.QtWidgets import QLineEdit

from semsort_gui.ui.pages.base import Page
from semsort_gui.ui.pages.compare.parts import people_table
from semsort_gui.ui.widgets import Panel
from semsort_gui.ui.widgets.table import Column, Table

if TYPE_CHECKING:
    from semsort_gui.study.people.comparison import Comparison

_MOST_FITTING, _NARROWEST = 5, 140
_TYPING_PAUSE_MS = 200
_CAPTION = (
    "Nearest first. A blue word with a dot is in nobody else's list. Click one to look it up."
)


class NeighbourTablePanel(Panel):
    def __init__(self, page: Page) -> None:
        super().__init__("What a term brings to mind")
        self.caption.setText(_CAPTION)
        self._page = page
        self._comparison: Comparison
        self.lists: list[list[str]] = []
        self.term = QLineEdit(placeholderText="Type a term, such as play", maxLength=200)
        self.term.setAccessibleName("Term")
        self.term.setMaximumWidth(320)
        pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        pause.timeout.connect(self._search)
        self.term.textEdited.connect(lambda: pause.start())
        self.table = people_table("Each person's nearest terms")
        self.table.setSelectionMode(Table.SelectionMode.NoSelection)
        self.table.setStyleSheet("QTableView { font-size: 15px; }")
        self.table.verticalHeader().setDefaultSectionSize(32)
        self.table.clicked.connect(self._follow)
        self.column.addSpacing(4)
        self.column.addWidget(self.term)
        self.column.addSpacing(6)
        self.column.addWidget(self.table, 1)

    def show_comparison(self, comparison: "Comparison") -> None:
        self._comparison = comparison
        leading = [found.pair[0] for found in comparison.disagreements(1)]
        self.look_up(self.term.text() or "".join(leading))

    def look_up(self, term: str) -> None:
        self.term.setText(term)
        self._search()

    def _follow(self, cell: QModelIndex) -> None:
        if cell.row() < len(words := self.lists[cell.column()]):
            self.look_up(words[cell.row()])

    def _search(self) -> None:
        comparison, term = self._comparison, self.term.text().strip()

        def job() -> tuple[dict[str, list[str]], str]:
            from semsort_gui.corpus.unknown import describe_unknown

            lists = {name: [w for w, _ in own] for name, own in comparison.neighbours(term).items()}
            lacking = [p.model.index for p in comparison.people if term not in p.model.index]
            return lists, describe_unknown(lacking[0], [term]) if term and lacking else _CAPTION

        self._page.compute(self, job, lambda found: self._show(*found))

    def _show(self, lists: dict[str, list[str]], caption: str) -> None:
        self.caption.setText(caption)
        self.lists = list(lists.values())
        uses = Counter(word for words in self.lists for word in words)
        rows, page = max(map(len, self.lists)), self._page

        def column(name: str, words: list[str]) -> Column:
            padded = words + [""] * (rows - len(words))
            return Column(
                name,
                lambda row: padded[row] + " •" * (uses[padded[row]] == 1),
                width=_NARROWEST if len(lists) > _MOST_FITTING else None,
                colour=lambda row: page.theme.accent if uses[padded[row]] == 1 else page.theme.text,
            )

        self.table.show_records([column(*each) for each in lists.items()], np.arange(rows))
