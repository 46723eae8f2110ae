"""Learning curves.

Chosen questions are those that the model finds hard, so any model gets half of them "right". Only
the random check questions, predicted before they were answered, measure it fairly.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from operator import eq, itemgetter
from typing import Any

import numpy as np

from semsort_gui.metrics import spearman, wilson_interval
from semsort_gui.model.blend import Blend
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.lesson import AnyModel
from semsort_gui.model.model import Model
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.study.entry import Credits, Entry
from semsort_gui.study.loop import Loop
from semsort_gui.tables.ratings import Ratings
from semsort_gui.vocabulary import Choice, Floats, Ints, Pair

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
    def of(
        cls,
        entries: Sequence[Entry],
        moves: Sequence[int] = (),
        removed: Sequence[tuple[int, Credits]] = (),
    ) -> "CheckCurve":
        """Checks from before a move were predicted on another corpus, and count only up to it."""
        standing = [
            (count, credits) for count, e in enumerate(entries, 1) if (credits := e.credits)
        ]
        rows = [(n, 1, *credits) for n, credits in sorted([*standing, *removed], key=itemgetter(0))]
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
        self._score = scorer(loop.untrained.model, ratings.pairs)
        self._points: dict[int, float] = {}
        self._history: list[tuple[int, int, Choice]] = []
        self._measure(0)

    def update(self) -> tuple[list[int], list[float]]:
        """To be called after every change of the answers."""
        before, self._history = self._history, list(self.loop.situation.history)
        unchanged = count_unchanged(before, self._history)
        self._points = {at: value for at, value in self._points.items() if at <= unchanged}
        for at in np.linspace(0, len(self._history), _REPLAYED_POINTS).astype(int).tolist():
            if at >= unchanged:
                self._measure(at)
        return list(self._points), list(self._points.values())

    def _measure(self, count: int) -> None:
        if count not in self._points:
            scores = self._score(self.loop.model_after(count))
            self._points[count] = spearman(scores, self.ratings.scores)


def count_unchanged(before: Sequence[object], after: Sequence[object]) -> int:
    """How many answers two histories share from the start. Points up to there still hold."""
    return sum(takewhile(bool, map(eq, before, after)))


def scorer(start: AnyModel, pairs: Sequence[Pair]) -> Callable[[Any], Floats]:
    """Looks the pairs up once, for all the models that are learned from `start`."""
    if isinstance(start, SentenceModel):
        features = start.features(pairs)
        return lambda model: SentenceModel.score_prepared(model, pairs, features)
    blend = Blend(Evidence(start.index, pairs))
    return lambda model: Model.score_prepared(model, blend)
