"""One pair's score, and what it rests on."""

import math
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from semsort_gui.study.insights.explanation import Explanation, Standing
from semsort_gui.study.insights.wording import pair_text, score_text
from semsort_gui.study.wording import counted
from semsort_gui.ui.widgets import Button, flush, label, take_given_width
from semsort_gui.ui.widgets.context_list import ContextList
from semsort_gui.vocabulary import Pair

_CATEGORIES_NAMED = 3


class PairPanel(QFrame):
    def __init__(self, on_challenge: Callable[[Pair], object]) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.pair: Pair = ("", "")
        self.title = label(style="figure")
        self.wrong = Button("This is wrong", lambda: on_challenge(self.pair))
        self.wrong.setToolTip("Answer a question about this pair")
        self.scores = [label(style="figure") for _ in range(2)]
        self._percentiles = [label(style="muted") for _ in range(2)]
        for text in self._percentiles:
            text.setToolTip("Random pairs of the corpus's familiar words, scored by the same model")
        self._basis, self._shared = label(wrap=True), label(style="heading")
        self._categories = label(style="muted", wrap=True)
        self.contexts = ContextList("The contexts that carry most weight")
        self._hint, self._body = label(style="muted", wrap=True), QWidget()
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._lay_out()
        self.show_hint("")

    def show_hint(self, text: str) -> None:
        self._hint.setText(text)
        self._body.hide()
        self._hint.show()

    def show_pair(self, before: Standing, now: Explanation) -> None:
        self.pair = now.pair
        # The pair would join the deck for good, and without a score it is most likely a slip.
        self.wrong.setEnabled(not math.isnan(now.score))
        self.title.setText(pair_text(now.pair))
        for side, (score, percentile) in enumerate([before, (now.score, now.percentile)]):
            self.scores[side].setText(score_text(score))
            self._percentiles[side].setText(_percentile(percentile))
        lacking = "".join(f"“{term}” is not indexed. " for term in now.unknown_terms)
        self._basis.setText(lacking + now.basis)
        self._shared.setText(_shared(now))
        self._categories.setText(_categories(now))
        self.contexts.show_contexts(now.contexts)
        self._hint.hide()
        self._body.show()

    def _lay_out(self) -> None:
        top, figures, body = QHBoxLayout(), QGridLayout(), flush(QVBoxLayout(self._body), 4)
        take_given_width(self.title)
        top.addWidget(self.title, 1)
        top.addWidget(self.wrong)
        figures.setContentsMargins(0, 6, 0, 8)
        figures.setVerticalSpacing(0)
        for side, name in enumerate(["Before learning", "For you"]):
            for row, part in enumerate(
                [label(name, "muted"), self.scores[side], self._percentiles[side]]
            ):
                figures.addWidget(part, row, side)
            figures.setColumnStretch(side, 1)
        body.addLayout(top)
        body.addLayout(figures)
        body.addWidget(self._basis)
        body.addSpacing(10)
        body.addWidget(self._shared)
        body.addWidget(self._categories)
        body.addWidget(self.contexts, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 12, 16, 8)
        column.addWidget(self._body)
        column.addWidget(self._hint)


def _percentile(percentile: float) -> str:
    if math.isnan(percentile):
        return ""
    # Rounded down, and short of 100: the random pairs are only a sample.
    shown = min(math.floor(10 * percentile) / 10, 99.9) if percentile > 99 else int(percentile)
    return f"above {shown:g}% of random pairs"


def _shared(found: Explanation) -> str:
    if not found.shared_count:
        return ""
    part = f"; the {len(found.contexts)} heaviest" * (1 < len(found.contexts) < found.shared_count)
    return f"They share {counted(found.shared_count, 'context')}{part}"


def _categories(found: Explanation) -> str:
    named, others = found.categories[:_CATEGORIES_NAMED], found.categories[_CATEGORIES_NAMED:]
    parts = [f"{share.contexts:,} in “{share.category}”" for share in named]
    if len(named) > 1:
        parts[0] += f" ({min(named[0].weight, 0.99):.0%} of the weight)"
    if others:
        parts.append(f"{sum(share.contexts for share in others):,} elsewhere")
    return ", ".join(parts)
