"""A comparison's panels, behind tabs of their own."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QTabBar, QVBoxLayout, QWidget

from semsort_gui.ui.pages.base import Page
from semsort_gui.ui.pages.compare.agreement import AgreementPanel
from semsort_gui.ui.pages.compare.disagreements import DisagreementPanel
from semsort_gui.ui.pages.compare.neighbours import NeighbourTablePanel
from semsort_gui.ui.pages.compare.shifts import ShiftGridPanel
from semsort_gui.ui.widgets import flush, offer_tab

if TYPE_CHECKING:
    from semsort_gui.study.people.comparison import Comparison

TABS = ("Agreement", "Disagreements", "Neighbours", "Shifts")


class Results(QWidget):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.agreement, self.disagreements = AgreementPanel(), DisagreementPanel()
        self.neighbours, self.shifts = NeighbourTablePanel(page), ShiftGridPanel()
        self._panels = (self.agreement, self.disagreements, self.neighbours, self.shifts)
        self._is_of_two = True
        column = flush(QVBoxLayout(self), 10)
        column.addWidget(self.tabs)
        for name, panel in zip(TABS, self._panels, strict=True):
            self.tabs.addTab(name)
            column.addWidget(panel, panel is not self.agreement)
        self.tabs.currentChanged.connect(self._turn)
        self.disagreements.term_chosen.connect(self._look_up)
        self._turn()

    def show_comparison(self, comparison: "Comparison") -> None:
        self._is_of_two = len(comparison.people) == 2
        self.agreement.show_comparison(comparison)
        self.disagreements.show_comparison(comparison)
        for panel in (self.neighbours, self.shifts):
            if not comparison.is_of_sentences:
                panel.show_comparison(comparison)
            elif self.tabs.currentIndex() == self._panels.index(panel):
                self.tabs.setCurrentIndex(TABS.index("Agreement"))
            offer_tab(self.tabs, self._panels.index(panel), not comparison.is_of_sentences)
        if self._is_of_two and self.tabs.currentIndex() == TABS.index("Disagreements"):
            self.tabs.setCurrentIndex(TABS.index("Agreement"))
        offer_tab(self.tabs, TABS.index("Disagreements"), not self._is_of_two)
        self._turn()

    def _turn(self) -> None:
        front = self._panels[self.tabs.currentIndex()]
        # The agreement of two is a few lines, which leaves room for their disagreements.
        below = self.disagreements if self._is_of_two and front is self.agreement else None
        for panel in self._panels:
            panel.setVisible(panel in (front, below))

    def _look_up(self, term: str) -> None:
        if self.tabs.isTabVisible(place := TABS.index("Neighbours")):
            self.tabs.setCurrentIndex(place)
            self.neighbours.look_up(term)
