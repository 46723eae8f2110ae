"""SemanticSort: Algorithm 1 of El-Yaniv and Yanay, "Semantic Sort".

The paper normalises the weights after each update. Scaling them all changes no distance, so that
is left to whoever shows or saves them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from semsort_gui.errors import SemsortError
from semsort_gui.jit import formula, kernel
from semsort_gui.jit.prefetch import prefetch
from semsort_gui.model.measure import Sums, wnsd
from semsort_gui.model.movable import Movable
from semsort_gui.vocabulary import Floats, Ints

# Running sums drift in their last digits, which must not turn equal distances into an error.
ROUNDING = 1e-12
# A preference that nothing can satisfy pushes the same weights for ever.
_WEIGHT_LIMIT = 1e100
_BETWEEN_REPORTS = 50_000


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
    lag: int = 0
    """If set, the sums of terms outside an update's pairs catch up every so many updates."""

    def __post_init__(self) -> None:
        leasts, rates = zip(*self.rates, strict=True) if self.rates else ((), (0,))
        if not all(0 < value < np.inf for value in (self.alpha, self.alpha_max, *rates)):
            raise SemsortError("Alpha, its maximum and at least one rate must be given, above 0.")
        if not (self.epsilon >= 0 and 0 <= self.lag < 2**62) or list(leasts) != sorted(
            leasts, reverse=True
        ):
            raise SemsortError(
                "Give an epsilon and a lag of 0 or more, and rates by falling error."
            )


class Headway(NamedTuple):
    pass_number: int
    share: float
    """Of this pass."""
    alpha: float
    error: float
    """Summed over the pass before; infinite in the first."""

    def __str__(self) -> str:
        error = f", error {self.error:.4g}" if self.pass_number > 1 else ""
        return f"Pass {self.pass_number}: {self.share:.0%}, alpha {self.alpha:g}{error}"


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
    report: Callable[[Headway], object] = lambda headway: None,
) -> Outcome:
    """Move the weights until each winner is no more distant than its loser, or progress ends.

    `running_sums` holds each term's weight, then the total weight, then Z, over the whole corpus.
    `head_starts` is taken off each preference's error: what speaks for the winner besides WNSD.
    `report` is called many times a pass, and may raise to cancel.
    """
    weights, running_sums = weights.copy(), running_sums.copy()
    fixed_sums = np.zeros_like(running_sums)
    _add_sums(movable, weights, fixed_sums)
    fixed_sums = np.maximum(running_sums - fixed_sums, 0)

    # Without smoothing, a winner that shares no context stays infinitely distant.
    usable = (movable.shared.lengths()[winners] > 0) | (schedule.smoothing > 0)
    winners, losers, head_starts = winners[usable], losers[usable], head_starts[usable]
    count = int(usable.sum())
    rates = np.array(schedule.rates, np.float64)

    alpha, previous_error, passes = schedule.alpha, np.inf, 0
    while passes != schedule.max_passes:
        error = 0.0
        for start in range(0, count, _BETWEEN_REPORTS):
            report(Headway(passes + 1, start / count, alpha, previous_error))
            some = slice(start, start + _BETWEEN_REPORTS)
            error += _go_through(
                movable, weights, fixed_sums, running_sums,
                winners[some], losers[some], head_starts[some],
                float(alpha), rates, float(schedule.smoothing), schedule.lag,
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
def _go_through(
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
    lag: int,
) -> float:
    """Lines 5 to 25 of the algorithm. Returns the summed error, Delta."""
    summed_error = 0.0
    changes = refresh_after = lag or 20 * len(weights)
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
            moved = _scale_shared(movable, weights, sums, winner, up, lag > 0)
            moved += _scale_shared(movable, weights, sums, loser, 1 / up, lag > 0)
            changes += 1 if lag else moved
    return summed_error


@formula
def _distance(
    movable: Movable, weights: Floats, sums: Floats, pair: int, smoothing: float
) -> float:
    shared = movable.unmoved[pair]
    for place in range(movable.shared.starts[pair], movable.shared.starts[pair + 1]):
        shared += weights[np.uint32(movable.shared.items[np.uint64(place)])]
    one, other = max(sums[movable.ones[pair]], shared), max(sums[movable.others[pair]], shared)
    distance: float = wnsd(Sums(one, other, shared, sums[-2], sums[-1]), smoothing)
    return distance


@formula
def _scale_shared(
    movable: Movable, weights: Floats, sums: Floats, pair: int, by: float, lags: bool
) -> int:
    start, end = movable.shared.starts[pair], movable.shared.starts[pair + 1]
    gained = z_gained = 0.0
    for place in range(start, end):
        context = np.uint32(movable.shared.items[np.uint64(place)])
        scaled = min(max(weights[context] * by, 1 / _WEIGHT_LIMIT), _WEIGHT_LIMIT)
        gain, weights[context] = scaled - weights[context], scaled
        gained, z_gained = gained + gain, z_gained + gain * movable.pair_counts[context]
        if not lags:
            _fetch_ahead(movable, place, end)
            for held in range(movable.terms.starts[context], movable.terms.starts[context + 1]):
                sums[np.uint32(movable.terms.items[np.uint64(held)])] += gain
    if lags:
        sums[movable.ones[pair]] += gained
        sums[movable.others[pair]] += gained
    sums[-2] += gained
    sums[-1] += z_gained
    return end - start  # type: ignore[no-any-return]


@formula
def _fetch_ahead(movable: Movable, place: int, end: int) -> None:
    """A pair's contexts lie all over memory, and waiting for each takes four times as long."""
    if place + 16 < end:
        later = movable.shared.items[place + 16]
        prefetch(movable.terms.starts, later)
        prefetch(movable.pair_counts, later)
    if place + 6 < end:
        first = movable.terms.starts[movable.shared.items[place + 6]]
        for held in range(first, first + 48, 16):  # a cache line at a time
            prefetch(movable.terms.items, held)


@kernel
def _add_sums(movable: Movable, weights: Floats, sums: Floats) -> None:
    starts, terms = movable.terms
    for context, weight in enumerate(weights):
        for held in range(starts[context], starts[context + 1]):
            sums[np.uint32(terms[np.uint64(held)])] += weight
        sums[-2] += weight
        sums[-1] += weight * movable.pair_counts[context]
