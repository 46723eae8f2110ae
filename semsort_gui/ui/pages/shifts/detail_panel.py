"""One category's answers, subcategories and contexts."""

import numpy as np
from PySide6.QtWidgets import QFrame, QHBoxLayout, QStackedWidget, QTabBar, QVBoxLayout

from semsort_gui.study.insights.breakdown import Breakdown, Reason, Subcategory
from semsort_gui.study.insights.wording import factor_text, pair_text
from semsort_gui.ui.widgets import label, take_given_width
from semsort_gui.ui.widgets.context_list import ContextList
from semsort_gui.ui.widgets.table import Column, Table

# Each tab's name, its caption, and what it says when it has nothing to show.
_TABS = [
    (
        "Answers",
        "Those that this shift explains best, by the lead that it gives your choice.",
        "No answer is explained by this category's weight.",
    ),
    (
        "Subcategories",
        "They share their category's weight, and differ only where single contexts have moved.",
        "The corpus does not divide this category.",
    ),
    (
        "Moved contexts",
        "Their weights moved furthest from their category's, to fit particular answers.",
        "No context has moved apart from its category.",
    ),
]


class DetailPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.title, self._caption = label(style="heading"), label(style="muted", wrap=True)
        self.answers, self.subcategories = Table(_TABS[0][0]), Table(_TABS[1][0])
        self.contexts = ContextList(_TABS[2][0])
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self._stack = QStackedWidget()
        self.found = Breakdown("", [], [], [])
        self._lay_out()
        self.tabs.currentChanged.connect(self._turn)

    def show_breakdown(self, found: Breakdown) -> None:
        self.found = found
        self.title.setText(found.category)
        self.answers.show_records(_reason_columns(found.reasons), np.arange(len(found.reasons)))
        parts = found.subcategories
        self.subcategories.show_records(_subcategory_columns(parts), np.arange(len(parts)))
        self.contexts.show_contexts(found.contexts, with_categories=False)
        for table in (self.answers, self.subcategories):
            table.scrollToTop()
        self._turn()

    def _turn(self) -> None:
        tab, found = self.tabs.currentIndex(), self.found
        has_rows = bool([found.reasons, found.subcategories, found.contexts][tab])
        self._caption.setText(_TABS[tab][1 if has_rows else 2])
        self._stack.setCurrentIndex(tab)
        self._stack.setVisible(has_rows)

    def _lay_out(self) -> None:
        views = (self.answers, self.subcategories, self.contexts)
        for (name, _, _), view in zip(_TABS, views, strict=True):
            self.tabs.addTab(name)
            self._stack.addWidget(view)
        top, column = QHBoxLayout(), QVBoxLayout(self)
        take_given_width(self.title)
        top.addWidget(self.title, 1)
        top.addWidget(self.tabs)
        column.setContentsMargins(16, 4, 16, 8)
        column.setSpacing(6)
        column.addLayout(top)
        column.addWidget(self._caption)
        column.addWidget(self._stack, 1)
        column.addStretch()


def _reason_columns(reasons: list[Reason]) -> list[Column]:
    numbers, gains = np.array([r.number for r in reasons]), np.array([r.gain for r in reasons])
    return [
        Column("Answer", lambda row: f"{numbers[row]:,}", numbers, 88, is_numeric=True),
        Column("You chose", lambda row: pair_text(reasons[row].chosen)),
        Column("Over", lambda row: pair_text(reasons[row].other)),
        Column("Lead", lambda row: f"{gains[row]:+.3f}", gains, 80, is_numeric=True),
    ]


def _subcategory_columns(parts: list[Subcategory]) -> list[Column]:
    counts, sizes = np.array([p.contexts for p in parts]), np.array([p.size for p in parts])
    return [
        Column("Subcategory", lambda row: parts[row].name),
        Column("Contexts", lambda row: f"{counts[row]:,}", counts, 100, is_numeric=True),
        Column("Weight", lambda row: factor_text(2 ** sizes[row]), sizes, 90, is_numeric=True),
    ]
