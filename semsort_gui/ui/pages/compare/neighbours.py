"""One term's nearest terms, in each person's model."""

from collections import Counter
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from semsort_gui.ui.neighbour_list import NeighbourList
from semsort_gui.ui.pages.base import Page
from semsort_gui.ui.pages.compare.parts import Name, scrolling
from semsort_gui.ui.theme import LIGHT, Theme
from semsort_gui.ui.widgets import Panel

if TYPE_CHECKING:
    from semsort_gui.study.people.comparison import Comparison

_NARROWEST = 120
_TYPING_PAUSE_MS = 200
_CAPTION = "“only” marks a word that is in nobody else's list. Click a word to look it up."


class NeighboursPanel(Panel):
    def __init__(self, page: Page) -> None:
        super().__init__("What a term brings to mind")
        self.caption.setText(_CAPTION)
        self._page, self._theme = page, LIGHT
        self._comparison: Comparison
        self.names: list[Name] = []
        self.lists: list[NeighbourList] = []
        self.term = QLineEdit(placeholderText="Type a term, such as play", maxLength=200)
        self.term.setAccessibleName("Term")
        self.term.setMaximumWidth(320)
        pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        pause.timeout.connect(self._search)
        self.term.textEdited.connect(lambda: pause.start())
        self.term.returnPressed.connect(self._search)
        self._grid = QGridLayout(content := QWidget())
        self._grid.setContentsMargins(0, 12, 0, 0)
        self._grid.setHorizontalSpacing(0)
        self.column.addSpacing(4)
        self.column.addWidget(self.term)
        self.column.addWidget(scrolling(content), 1)

    def show_comparison(self, comparison: "Comparison") -> None:
        self._comparison = comparison
        leading = [found.pair[0] for found in comparison.disagreements(1)]
        self.look_up(self.term.text() or "".join(leading))

    def look_up(self, term: str) -> None:
        self.term.setText(term)
        self._search()

    def apply_theme(self, theme: Theme) -> None:
        self._theme = theme
        for words in self.lists:
            words.apply_theme(theme)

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
        while len(self.lists) < len(lists):
            self._add_column()
        uses = Counter(word for words in lists.values() for word in words)
        for place, (name, words) in enumerate(lists.items()):
            self.names[place].setText(name)
            self.lists[place].show_words(words, ["only" * (uses[word] == 1) for word in words])
        for place, column in enumerate(zip(self.names, self.lists, strict=True)):
            is_used = place < len(lists)
            self._grid.setColumnStretch(2 * place, is_used)
            self._grid.setColumnMinimumWidth(2 * place, _NARROWEST * is_used)
            self._grid.setColumnMinimumWidth(
                2 * place + 1, 96 // len(lists) * is_used + 6 * is_used
            )
            for part in column:
                part.setVisible(is_used)

    def _add_column(self) -> None:
        name, words = Name(), NeighbourList()
        words.apply_theme(self._theme)
        words.clicked.connect(self.look_up)
        self._grid.addWidget(name, 0, 2 * len(self.lists))
        self._grid.addWidget(words, 1, 2 * len(self.lists))
        self.names.append(name)
        self.lists.append(words)
