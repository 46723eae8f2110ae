"""Two lists of a term's nearest terms, side by side."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout

from semsort_gui.study.insights.neighbourhood import Neighbourhood
from semsort_gui.ui.widgets import Panel, label
from semsort_gui.ui.widgets.neighbour_list import NeighbourList


class NeighboursPanel(Panel):
    clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__("Nearest terms")
        self.before, self.now = NeighbourList(is_clickable=True), NeighbourList(is_clickable=True)
        grid = QGridLayout()
        grid.setContentsMargins(0, 10, 0, 0)
        grid.setHorizontalSpacing(20)
        for side, (name, words) in enumerate(
            [("Before learning", self.before), ("For you", self.now)]
        ):
            heading = label(name, "heading")
            heading.setIndent(8)
            grid.addWidget(heading, 0, side)
            grid.addWidget(words, 1, side)
            grid.setColumnStretch(side, 1)
            words.clicked.connect(self.clicked)
        self.column.addLayout(grid, 1)

    def show_neighbours(self, found: Neighbourhood) -> None:
        self.before.show_words(
            found.before, ["" if w in found.now else "out" for w in found.before]
        )
        self.now.show_words(found.now, movements(found.now, found.before))
        self.caption.setText(_caption(found))

    def select(self, word: str) -> None:
        self.before.select(word)
        self.now.select(word)


def movements(now: Sequence[str], before: Sequence[str]) -> list[str]:
    """For each of `now`: "new", or how many places it has risen or fallen."""

    def mark(place: int, word: str) -> str:
        if word not in before:
            return "new"
        gain = before.index(word) - place
        return f"↑{gain}" if gain > 0 else f"↓{-gain}" if gain else ""

    return [mark(place, word) for place, word in enumerate(now)]


def _caption(found: Neighbourhood) -> str:
    term = f"“{found.term}”"
    if not found.is_known:
        why = "too common to be indexed" if found.is_stop_word else "not in the corpus"
        return f"{term} is {why}." + " These come from your answers." * bool(found.now)
    if not found.now:
        return f"The corpus has no neighbours for {term}."
    if found.now == found.before:
        return f"Your answers have not changed those of {term} so far. Click one for its evidence."
    return f"How your answers changed those of {term}. Click one for its evidence."
