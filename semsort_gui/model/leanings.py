"""Does the person lean towards one field? One hypothesis for each category, and one for none.

An expert's field may weigh fifty times what it does in the corpus. Small steps from equal weights
do not find that from a few dozen answers; comparing whole hypotheses does.
"""

from dataclasses import dataclass

import numpy as np

from semsort_gui.model.blend import SMOOTHING, Blend, closeness_gain, cosine_units
from semsort_gui.model.categories import CategoryCounts, blocks, squares_by_document
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.measure import Sums, smoothed_shared, span, wnsd
from semsort_gui.model.sorter import chance_of_choosing
from semsort_gui.vocabulary import Floats, Ints, Preferences

_PRIOR_OF_NONE = 0.3
_HEAVIEST = 75
# Kinds of person, as (heed paid to the cosine, favour for the field's own pairs, noise).
_MANNERS = np.array(
    [
        (0.2, 0.0, 0.15),  # goes strictly by co-occurrence
        (0.3, 0.5, 0.35),  # or loosely
        (1.0, 1.6, 0.9),  # simply likes the field's senses
        (1.0, 0.0, 3.0),  # is careless; without this one, random answers would pass for a leaning
    ],
    np.float32,
)
_COUNT_NOISE = 4.0
_ANSWERS_WEIGHED = 2000


@dataclass(frozen=True)
class Hypotheses:
    weights: Floats
    """(groups, hypotheses): the category weights under each. The first has no leaning."""
    closeness: Floats
    """(pairs, hypotheses)"""
    variances: Floats
    """(pairs, hypotheses): how far the closeness rests on a few documents."""
    in_field: Floats
    """(pairs, hypotheses): the share of the pair's contexts that lie in the field."""
    cosines: Floats

    @classmethod
    def of(cls, blend: Blend, counts: CategoryCounts) -> "Hypotheses":
        evidence, groups = blend.evidence, len(counts.total)
        boosts = np.minimum(counts.total.sum() / np.maximum(counts.total, 1) / 2, _HEAVIEST)
        weights = 1 + np.column_stack([np.zeros(groups), np.diag(boosts)])
        gain = closeness_gain(evidence.index)
        # A document's contexts come and go together, so each document counts as one draw.
        shared_squares = squares_by_document(evidence.index, evidence.shared_contexts)
        term_squares = squares_by_document(evidence.index, evidence.term_contexts) @ weights**2

        shape = (3, len(evidence.pairs), groups + 1)
        closeness, variances, in_field = np.zeros(shape, np.float32)
        for some in blocks(len(evidence.pairs)):
            split = counts.of_pairs(evidence, some)
            sums = Sums(*(by_group @ weights for by_group in split))
            by_chance = 0.3 * split.one * split.other / np.maximum(split.total, 1)
            sides = term_squares[evidence.ones[some]], term_squares[evidence.others[some]]
            larger_squares = np.where(sums.one > sums.other, *sides)
            log_variances = (shared_squares[some] + by_chance) @ weights**2
            log_variances /= smoothed_shared(sums, SMOOTHING) ** 2
            log_variances += larger_squares / np.maximum(sums.one, sums.other) ** 2
            closeness[some] = -gain * wnsd(sums, SMOOTHING)
            variances[some] = np.minimum(_COUNT_NOISE * log_variances * (gain / span(sums)) ** 2, 9)
            in_field[some, 1:] = split.shared / (split.shared.sum(axis=1, keepdims=True) + 1)
        cosines = cosine_units(blend.cosines).astype(np.float32)
        return cls(weights, closeness, variances, in_field, cosines)

    def chances(self, firsts: Ints, seconds: Ints) -> Floats:
        """(manners, questions, hypotheses): that the first pair is chosen."""
        heed, favour, noise = _MANNERS.T[:, :, None, None]
        gaps = self.closeness[firsts] - self.closeness[seconds]
        gaps = gaps + heed * (self.cosines[firsts] - self.cosines[seconds])[:, None]
        gaps += favour * (self.in_field[firsts] - self.in_field[seconds])
        variances = noise**2 + (self.variances[firsts] + self.variances[seconds])
        return chance_of_choosing(gaps / np.sqrt(variances))

    def weigh(self, winners: Ints, losers: Ints) -> "Leanings":
        stride = 1 + len(winners) // _ANSWERS_WEIGHED
        winners, losers = winners[::stride], losers[::stride]
        # Asking about a pair again mostly repeats its quirk, and is not fresh evidence.
        times_asked = np.bincount(np.append(winners, losers))
        freshness = (2 / (times_asked[winners] + times_asked[losers])) ** 0.75
        fits = freshness.astype(np.float32) @ np.log(self.chances(winners, losers))
        prior = np.full(self.weights.shape[1], (1 - _PRIOR_OF_NONE) / len(self.weights))
        prior[0] = _PRIOR_OF_NONE
        posterior = prior * np.exp(fits - fits.max(), dtype=np.float64)
        return Leanings(self, prior, posterior / posterior.sum())


@dataclass(frozen=True)
class Leanings:
    hypotheses: Hypotheses
    prior: Floats
    posterior: Floats
    """(manners, hypotheses)"""

    @property
    def probabilities(self) -> Floats:
        """That the person leans towards each group."""
        return np.asarray(self.posterior.sum(axis=0)[1:])

    def log_weights(self) -> tuple[Floats, Floats]:
        """Each group's expected log weight, and its variance."""
        boosts = np.log(np.diag(self.hypotheses.weights, 1))
        # Measured from the prior, so that without answers every weight is exactly 1.
        gained = np.maximum(self.probabilities - self.prior[1:] - 1e-9, 0) / (1 - self.prior[1:])
        return boosts * gained, boosts**2 * self.probabilities * (1 - self.probabilities)

    def information(self, firsts: Ints, seconds: Ints) -> Floats:
        """What each question is expected to reveal about the leaning, in nats."""
        chances = self.hypotheses.chances(firsts, seconds)
        manners = self.posterior.sum(axis=1)
        given_manner = self.posterior / np.maximum(manners, 1e-300)[:, None]
        overall = np.clip(np.einsum("mqh,mh->mq", chances, given_manner), 0.01, 0.99)
        remaining = np.einsum("mqh,mh->q", _entropy(chances), self.posterior)
        return np.maximum(manners @ _entropy(overall) - remaining, 0)  # type: ignore[no-any-return]


def informative(preferences: Preferences, evidence: Evidence) -> tuple[Ints, Ints]:
    """The winners and losers that context weights can speak to: no ties, no unknown words."""
    winners, losers, tied = preferences
    usable = ~tied & evidence.known[winners] & evidence.known[losers]
    return winners[usable], losers[usable]


def _entropy(chances: Floats) -> Floats:
    return -chances * np.log(chances) - (1 - chances) * np.log(1 - chances)
