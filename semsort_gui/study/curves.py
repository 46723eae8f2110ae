"""Learning curves.

Chosen questions are those that the model finds hard, so any model gets half of them "right". Only
the random check questions, predicted before they were answered, measure it fairly.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from semsort_gui.metrics import spearman, wilson_interval
from semsort_gui.model.blend import Blend
from semsort_gui.model.evidence import Evidence
from semsort_gui.study.entry import Entry
from semsort_gui.study.loop import Loop
from semsort_gui.tables.ratings import Ratings
from semsort_gui.vocabulary import Floats, Ints

RECENT_CHECKS = 40
_REPLAYED_POINTS = 16


@dataclass(frozen=True)
class CheckCurve:
    """After each decided check question, the share of the recent ones predicted rightly."""

    answer_counts: Ints
    checks: Floats
    personal: Floats
    untrained: Floats
    low: Floats
    high: Floats

    @classmethod
    def of(cls, entries: Sequence[Entry], moves: Sequence[int] = ()) -> "CheckCurve":
        """Checks from before a move were predicted on another corpus, and count only up to it."""

        def credit(predicted: str | None, entry: Entry) -> float:
            return 0.5 if predicted == "tie" else float(predicted == entry.answer.choice)

        rows = [
            (count, 1, credit(entry.predicted, entry), credit(entry.predicted_untrained, entry))
            for count, entry in enumerate(entries, 1)
            if entry.answer.question.is_check and entry.answer.choice in ("first", "second")
        ]
        table = np.array(rows, np.float64).reshape(-1, 4)
        stretches = np.split(table[:, 1:], np.searchsorted(table[:, 0], moves, "right"))
        checks, personal, untrained = np.vstack([_recent_totals(s) for s in stretches]).T
        low, high = wilson_interval(personal, checks)
        return cls(
            table[:, 0].astype(int), checks, personal / checks, untrained / checks, low, high
        )


def _recent_totals(rows: Floats) -> Floats:
    totals = rows.cumsum(axis=0)
    totals[RECENT_CHECKS:] -= totals[:-RECENT_CHECKS].copy()
    return totals


class RatingsCurve:
    """Spearman against a table of ratings, by number of answers."""

    def __init__(self, loop: Loop, ratings: Ratings) -> None:
        self.ratings, self.loop = ratings, loop
        self._blend = Blend(Evidence(loop.index, ratings.pairs))
        self._points: dict[int, float] = {}
        count = len(loop.situation.history)
        for earlier in np.linspace(0, count, _REPLAYED_POINTS).astype(int).tolist():
            self._measure(earlier)

    def update(self) -> tuple[list[int], list[float]]:
        """To be called after every answer and undo."""
        count = len(self.loop.situation.history)
        self._points = {at: value for at, value in self._points.items() if at < count}
        self._measure(count)
        return list(self._points), list(self._points.values())

    def _measure(self, count: int) -> None:
        if count not in self._points:
            scores = self.loop.model_after(count).score_prepared(self._blend)
            self._points[count] = spearman(scores, self.ratings.scores)
