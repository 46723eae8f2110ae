"""Simulated people, who answer from a score for each pair."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.errors import SemsortError
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.measure import wnsd
from semsort_gui.vocabulary import Choice, Flags, Floats, Pair, Preferences, Question, pair_key

_SPECIALIST_FLOOR = 0.3
_RANDOM_PREFERENCES_A_PAIR = 20


@dataclass(frozen=True)
class Manner:
    """How a rater departs from their scores, in the scores' own units."""

    noise: float = 0.0
    """The standard deviation added to each difference of two scores."""
    tie_within: float = 0.0
    slips: float = 0.0
    """The share of answers given to the wrong side by accident."""


EXACT = Manner()


class Rater:
    def __init__(
        self, pairs: Sequence[Pair], scores: Floats, manner: Manner = EXACT, seed: int = 0
    ) -> None:
        self._scores = dict(zip(map(pair_key, pairs), scores.tolist(), strict=True))
        self._manner = manner
        self._generator = np.random.default_rng(seed)

    def __call__(self, question: Question) -> Choice:
        gap = self._scores[pair_key(question.first)] - self._scores[pair_key(question.second)]
        gap += self._manner.noise * self._generator.normal()
        if abs(gap) <= self._manner.tie_within:
            return "tie"
        slipped = self._generator.random() < self._manner.slips
        return "first" if (gap > 0) != slipped else "second"


def specialist_scores(
    index: Index, category: str, pairs: Sequence[Pair], has_read: Flags | bool = True
) -> Floats:
    """For someone to whom one category weighs as much as the whole corpus.

    They should have read only contexts that the learner lacks, or the task is too easy.
    """
    if category not in index.categories:
        raise SemsortError(f"The index “{index.name}” has no category “{category}”.")
    inside = index.context_categories == index.categories.index(category)
    evidence = Evidence(index, pairs)
    sums = evidence.sums(np.where(inside, 1 / inside.mean(), 1.0) * has_read)
    one, other, shared = (weight + _SPECIALIST_FLOOR for weight in sums[:3])
    return np.where(
        evidence.known, -wnsd(sums._replace(one=one, other=other, shared=shared), 0), -1
    )


def random_preferences(scores: Floats, count: int | None, seed: int) -> Preferences:
    """Distinct random questions between pairs of different scores, answered exactly.

    There are fewer than `count` only if no more exist. By default there are 20 for each pair.
    """
    order = np.argsort(scores, kind="stable")
    # Numbering the questions by winner lets them be drawn without listing them all.
    beaten = np.searchsorted(scores[order], scores[order])
    ends = np.cumsum(beaten)
    wanted = _RANDOM_PREFERENCES_A_PAIR * len(scores) if count is None else count
    drawn = np.random.default_rng(seed).choice(ends[-1], min(wanted, ends[-1]), replace=False)
    winners = np.searchsorted(ends, drawn, side="right")
    losers = drawn - (ends - beaten)[winners]
    return Preferences(order[winners], order[losers], np.zeros(len(drawn), np.bool_))
