"""The two fields, and what they ask of the panels."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit

from semsort_gui.corpus.unknown import close_spellings
from semsort_gui.study.insights.explanation import Explanation, Standing, explain, standing
from semsort_gui.study.insights.neighbourhood import Neighbourhood
from semsort_gui.study.insights.terms import Completer, suggestions
from semsort_gui.study.state import State
from semsort_gui.ui.pages.base import Page
from semsort_gui.ui.pages.explore.neighbours_panel import NeighboursPanel
from semsort_gui.ui.pages.explore.pair_panel import PairPanel
from semsort_gui.ui.pages.explore.term_field import TermField
from semsort_gui.ui.widgets import ButtonRow, flush, label, literal, take_given_size

if TYPE_CHECKING:
    from semsort_gui.ui.window import Window

_LETTERS_OFFERED = 48
_LONGEST_SENTENCE = 2000


class ExplorePage(Page):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._state: State | None = None
        self._suggestions: list[str] = []
        self._term = self._nearest = ""
        self.first, self.second = TermField("A term"), TermField("A second term")
        self.sentence = QLineEdit(clearButtonEnabled=True, maxLength=_LONGEST_SENTENCE)
        self.sentence.setPlaceholderText("A sentence around the term, to choose its sense")
        self.sentence.setAccessibleName("A sentence around the term")
        self.neighbours, self.evidence = NeighboursPanel(), PairPanel(window.challenge)
        self._offer, self._offers = label(style="muted"), ButtonRow()
        self._lay_out()
        self.setFocusProxy(self.first)
        for field in (self.first, self.second):
            field.textEdited.connect(partial(self._complete, field))
        self.first.entered.connect(self._follow_first)
        self.sentence.textChanged.connect(self._find_neighbours)
        self.second.entered.connect(self._explain)
        self.neighbours.clicked.connect(self._pair_with)

    def look_up(self, term: str, other: str = "") -> None:
        """Without `other`, the evidence is that of the term's nearest neighbour."""
        self.first.set_term(term)
        self.second.set_term(other)
        self.sentence.clear()
        self._find_neighbours()

    def show_state(self, state: State) -> None:
        earlier, self._state = self._state, state
        if not earlier or earlier.index is not state.index:
            self._completer = Completer(state.index)
        if earlier and earlier.path != state.path:
            self.look_up("")
        self.compute(self, partial(suggestions, state), self._begin)

    def showEvent(self, event: QShowEvent) -> None:
        self.first.selectAll()

    def _begin(self, terms: list[str]) -> None:
        self._suggestions = terms
        if terms and not self.first.text():
            self.first.set_term(terms[0])
            self.first.selectAll()
        self._find_neighbours()

    def _complete(self, field: TermField, text: str) -> None:
        if self._state:
            self.compute(field, partial(self._completer.complete, text), field.offer)

    def _follow_first(self) -> None:
        # A neighbour of the last term has nothing to do with this one.
        if not self.second.was_typed:
            self.second.set_term("")
        self._find_neighbours()

    def _pair_with(self, word: str) -> None:
        self.second.set_term(word)
        self._explain()

    def _find_neighbours(self) -> None:
        if self._state and self.first.term:
            job = partial(Neighbourhood.of, self._state, self.first.term, self.sentence.text())
            self.compute(self.neighbours, job, self._show_neighbours)

    def _show_neighbours(self, found: Neighbourhood) -> None:
        self._term, self._nearest = found.term, found.now[0] if found.now else ""
        self.neighbours.show_neighbours(found)
        self._explain()

    def _explain(self) -> None:
        if not (state := self._state) or not self._term:
            return
        other = self.second.term or self._nearest
        pair, sentence = (self._term, other), self.sentence.text()
        self.neighbours.select(other)

        def job() -> tuple[list[list[str]], tuple[Standing, Explanation] | None]:
            index = state.index
            spellings = [close_spellings(index, t) if t and t not in index else [] for t in pair]
            if not other:
                return spellings, None
            before = standing(state.untrained.model, pair, sentence)
            return spellings, (before, explain(state.model, pair, sentence=sentence))

        self.compute(self.evidence, job, lambda result: self._show_evidence(*result))

    def _show_evidence(
        self, spellings: list[list[str]], found: tuple[Standing, Explanation] | None
    ) -> None:
        if found:
            self.evidence.show_pair(*found)
        else:
            self.evidence.show_hint("Two terms give their score, and the evidence for it.")
        others = [term for term in self._suggestions if term != self._term]
        if spellings[0]:
            self._suggest("Did you mean", spellings[0], lambda t: self.look_up(t, self.second.term))
        elif spellings[1]:
            self._suggest("Did you mean", spellings[1], self._pair_with)
        else:
            self._suggest("Try", others[:4], self.look_up)

    def _suggest(self, text: str, terms: list[str], take: Callable[[str], None]) -> None:
        widths = accumulate(len(term) + 4 for term in terms)
        fitting = [t for t, width in zip(terms, widths, strict=True) if width <= _LETTERS_OFFERED]
        self._offer.setText(text if fitting else "")
        self._offers.offer({literal(term): partial(take, term) for term in fitting})

    def _lay_out(self) -> None:
        fields, offers, grid = QHBoxLayout(), QHBoxLayout(), flush(QGridLayout(self))
        fields.setSpacing(8)
        for part in (self.first, label("and", "muted"), self.second):
            fields.addWidget(part)
        offers.setSpacing(8)
        offers.addWidget(self._offer)
        offers.addWidget(self._offers)
        offers.addStretch()
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(10)
        for side, (above, panel) in enumerate([(fields, self.neighbours), (offers, self.evidence)]):
            take_given_size(panel)
            grid.addLayout(above, 0, side)
            grid.setColumnStretch(side, 1)
        grid.addWidget(self.sentence, 1, 0)
        grid.addWidget(self.neighbours, 2, 0)
        grid.addWidget(self.evidence, 1, 1, 2, 1)
        grid.setRowStretch(2, 1)


def explore(window: "Window", term: str, other: str = "") -> None:
    """Turn to this page from another, if it is on offer."""
    if isinstance(page := window.view.pages.open("Explore"), ExplorePage):
        page.look_up(term, other)
