"""How far two people agree, and how much of that is only the corpus."""

import math
from typing import NamedTuple

import numpy as np

from semsort_gui.metrics import ranks, spearman, spearman_interval
from semsort_gui.study.people.sheets import AnswerSheet
from semsort_gui.vocabulary import Floats

_FEWEST_PAIRS = 6
"""With fewer, next to nothing is left once the untrained orders are taken out."""


class PersonScores(NamedTuple):
    """Of the pairs compared."""

    name: str
    scores: Floats
    untrained: Floats
    sheet: AnswerSheet | None


class Agreement(NamedTuple):
    one: str
    other: str
    spearman: float
    interval: tuple[float, float]
    """95%, over the choice of pairs."""
    untrained: float
    """Spearman of their models before any answer: 1 with the same index and learner."""
    learned: float
    """Partial Spearman, given the untrained orders. NaN if one of them has learned nothing."""
    shared_questions: int
    equal_answers: float
    """The share of those questions; NaN if there are none."""

    @classmethod
    def of(cls, one: PersonScores, other: PersonScores) -> "Agreement":
        correlation = spearman(one.scores, other.scores)
        mine, theirs = (each.sheet.verdicts if each.sheet else {} for each in (one, other))
        equal = [mine[question] == theirs[question] for question in mine if question in theirs]
        return cls(
            one.name,
            other.name,
            correlation,
            spearman_interval(correlation, len(one.scores)),
            spearman(one.untrained, other.untrained),
            _beyond_the_corpus(one, other),
            len(equal),
            sum(equal) / len(equal) if equal else math.nan,
        )


def _beyond_the_corpus(one: PersonScores, other: PersonScores) -> float:
    # Plain changes of rank would not do: both subtract the same start, which alone correlates them.
    if (count := len(one.scores)) < _FEWEST_PAIRS:
        return math.nan
    starts = np.column_stack([np.ones(count), ranks(one.untrained), ranks(other.untrained)])
    ends = np.column_stack([ranks(one.scores), ranks(other.scores)])
    mine, theirs = (ends - starts @ np.linalg.lstsq(starts, ends, rcond=1e-10)[0]).T
    if min(mine @ mine, theirs @ theirs) < 1e-3:
        return math.nan
    return float(mine @ theirs / math.sqrt((mine @ mine) * (theirs @ theirs)))
