"""SemanticSort: Algorithm 1 of El-Yaniv and Yanay, "Semantic Sort".

The paper normalises the weights after each update. Scaling them all changes no distance, so that
is left to whoever shows or saves them.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from semsort_gui.corpus.lists import Lists, starts_of
from semsort_gui.jit import formula, kernel
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.measure import Sums, wnsd
from semsort_gui.vocabulary import Floats, Ints

# Running sums drift in their last digits, which must not turn equal distances into an error.
ROUNDING = 1e-12
# A preference that nothing can satisfy pushes the same weights for ever.
_WEIGHT_LIMIT = 1e100


@dataclass(frozen=True)
class Schedule:
    """How hard and how long the weights are pushed. The defaults are the paper's."""

    alpha: float = 1.0
    alpha_max: float = 32.0
    epsilon: float = 0.0001
    rates: tuple[tuple[float, float], ...] = ((0.1, 4), (0.04, 8), (0.005, 16), (0.0, 32))
    """The function lambda: (least error, rate), by falling error. A lower rate pushes harder."""
    smoothing: float = 0.0
    max_passes: int | None = None


class Movable(NamedTuple):
    """The only contexts that can move, those that some pair shares, renumbered from 0."""

    contexts: Ints
    """Their numbers in the index."""
    pair_counts: Floats
    shared: Lists
    """For each pair, the contexts that it shares."""
    terms: Lists
    """For each context, the evidence's terms that it holds."""
    ones: Ints
    others: Ints
    unmoved: Floats
    """For each pair, the weight of what it shares beyond these contexts."""

    @classmethod
    def of(cls, evidence: Evidence, budget: int | None = None) -> "Movable":
        """Past the budget, the pairs that share most can move only a sample of their contexts."""
        candidates = evidence.shared_contexts
        contexts = np.unique((candidates.sample(budget) if budget else candidates).items)
        places = np.full(evidence.index.context_count, -1, np.int32)
        places[contexts] = np.arange(len(contexts))
        shared = evidence.shared_contexts.renumbered(places)
        held_in = evidence.term_contexts.renumbered(places)
        terms = Lists(
            starts_of(np.bincount(held_in.items, minlength=len(contexts))),
            held_in.owners()[np.argsort(held_in.items, kind="stable")].astype(np.int32),
        )
        pair_counts = evidence.index.context_pair_counts[contexts]
        unmoved = np.zeros(len(evidence.pairs))
        return cls(contexts, pair_counts, shared, terms, evidence.ones, evidence.others, unmoved)

    def sums(self, outcome: "Outcome") -> Sums:
        running, shared = outcome.running_sums, self.unmoved + self.shared.totals(outcome.weights)
        return Sums(running[self.ones], running[self.others], shared, running[-2], running[-1])


class Outcome(NamedTuple):
    weights: Floats
    """For the movable contexts."""
    running_sums: Floats
    passes: int
    unsatisfiable: int


def semantic_sort(
    movable: Movable,
    weights: Floats,
    running_sums: Floats,
    winners: Ints,
    losers: Ints,
    schedule: Schedule,
    head_starts: Floats,
) -> Outcome:
    """Move the weights until each winner is no more distant than its loser, or progress ends.

    `running_sums` holds each term's weight, then the total weight, then Z, over the whole corpus.
    `head_starts` is taken off each preference's error: what speaks for the winner besides WNSD.
    """
    weights, running_sums = weights.copy(), running_sums.copy()
    fixed_sums = np.zeros_like(running_sums)
    _add_sums(movable, weights, fixed_sums)
    fixed_sums = np.maximum(running_sums - fixed_sums, 0)

    # Without smoothing, a winner that shares no context stays infinitely distant.
    usable = (movable.shared.lengths()[winners] > 0) | (schedule.smoothing > 0)
    preferences = winners[usable], losers[usable], head_starts[usable]
    rates = np.array(schedule.rates, np.float64)

    alpha, previous_error, passes = schedule.alpha, np.inf, 0
    while passes != schedule.max_passes:
        error = _one_pass(
            movable, weights, fixed_sums, running_sums, *preferences,
            float(alpha), rates, float(schedule.smoothing),
        )  # fmt: skip
        passes += 1
        if error - previous_error + schedule.epsilon >= 0:
            alpha *= 2
        if error == 0 or alpha >= schedule.alpha_max:
            break
        previous_error = error
    _add_sums(movable, weights, fixed_sums)
    return Outcome(weights, fixed_sums, passes, int((~usable).sum()))


@kernel
def _one_pass(
    movable: Movable,
    weights: Floats,
    fixed_sums: Floats,
    sums: Floats,
    winners: Ints,
    losers: Ints,
    head_starts: Floats,
    alpha: float,
    rates: Floats,
    smoothing: float,
) -> float:
    """Lines 5 to 25 of the algorithm. Returns the summed error, Delta."""
    summed_error = 0.0
    changes = refresh_after = 4 * len(weights)
    for example in range(len(winners)):
        if changes >= refresh_after:
            for place in range(len(sums)):
                sums[place] = fixed_sums[place]
            _add_sums(movable, weights, sums)
            changes = -1
        winner, loser = winners[example], losers[example]
        error = _distance(movable, weights, sums, winner, smoothing) - head_starts[example]
        error -= _distance(movable, weights, sums, loser, smoothing)
        if error > ROUNDING:
            step = 0
            while step < len(rates) - 1 and error < rates[step, 0]:
                step += 1
            up = (alpha * rates[step, 1] + 1) / (alpha * rates[step, 1])
            summed_error += error
            changes += _scale_shared(movable, weights, sums, winner, up)
            changes += _scale_shared(movable, weights, sums, loser, 1 / up)
    return summed_error


@formula
def _distance(
    movable: Movable, weights: Floats, sums: Floats, pair: int, smoothing: float
) -> float:
    shared = movable.unmoved[pair]
    for place in range(movable.shared.starts[pair], movable.shared.starts[pair + 1]):
        shared += weights[movable.shared.items[place]]
    one, other = max(sums[movable.ones[pair]], shared), max(sums[movable.others[pair]], shared)
    distance: float = wnsd(Sums(one, other, shared, sums[-2], sums[-1]), smoothing)
    return distance


@formula
def _scale_shared(movable: Movable, weights: Floats, sums: Floats, pair: int, by: float) -> int:
    start, end = movable.shared.starts[pair], movable.shared.starts[pair + 1]
    for place in range(start, end):
        context = movable.shared.items[place]
        scaled = min(max(weights[context] * by, 1 / _WEIGHT_LIMIT), _WEIGHT_LIMIT)
        _add_weight(movable, sums, context, scaled - weights[context])
        weights[context] = scaled
    return end - start  # type: ignore[no-any-return]


@kernel
def _add_sums(movable: Movable, weights: Floats, sums: Floats) -> None:
    for context in range(len(weights)):
        _add_weight(movable, sums, context, weights[context])


@formula
def _add_weight(movable: Movable, sums: Floats, context: int, weight: float) -> None:
    for place in range(movable.terms.starts[context], movable.terms.starts[context + 1]):
        sums[movable.terms.items[place]] += weight
    sums[-2] += weight
    sums[-1] += weight * movable.pair_counts[context]
