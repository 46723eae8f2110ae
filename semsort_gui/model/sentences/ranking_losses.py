"""Losses over all pairs of differently scored rows, without listing the pairs.

Each gives a pull on every row: the direction in which its output should move.
"""

import numpy as np

from semsort_gui.jit import kernel
from semsort_gui.vocabulary import Floats, Ints


class RankingLosses:
    def __init__(self, scores: Floats) -> None:
        self._scores = scores
        levels, self._places = np.unique(scores, return_inverse=True)
        self._gaps = np.diff(levels)

    def exponential_pull(self, raw: Floats) -> Floats:
        """RankBoost's weight of the pairs that a row should win, less those it should lose.

        A pair weighs (y_high - y_low) exp(raw_low - raw_high), and all of them together 1.
        """
        # The limit keeps the products finite when the rows can be ordered perfectly.
        rising = np.exp(np.clip(raw - raw.mean(), -300, 300))
        below = _spread(np.bincount(self._places, rising), self._gaps)
        above = _spread(np.bincount(self._places, 1 / rising)[::-1], self._gaps[::-1])[::-1]
        wins, losses = below[self._places] / rising, above[self._places] * rising
        return (wins - losses) / (wins.sum() or 1)  # type: ignore[no-any-return]

    def hinge_pull(self, raw: Floats) -> Floats:
        """Down the slope of the sum of max(0, raw_low - raw_high + y_high - y_low)² / (2 rows).

        Without the margin y_high - y_low, a constant output would have no loss.
        """
        errors = self._scores - raw
        order = np.argsort(errors)
        wins = _shortfalls(errors, self._places, order)
        losses = _shortfalls(-errors, len(self._gaps) - self._places, order[::-1].copy())
        return (wins - losses) / len(raw)


def _spread(weights: np.ndarray, gaps: Floats) -> Floats:
    """For each level, the sum over the earlier ones of their weight times their distance."""
    return np.append(0, np.cumsum(np.cumsum(weights)[:-1] * gaps))


@kernel
def _shortfalls(errors: Floats, levels: Ints, rising: Ints) -> Floats:
    """For each row, the sum of max(0, its error - theirs) over the rows of lower levels."""
    totals = np.zeros(len(errors))
    counts, sums = np.zeros(len(errors) + 1), np.zeros(len(errors) + 1)  # Fenwick trees, by level
    for row in rising:
        node = levels[row]
        while node > 0:
            totals[row] += counts[node] * errors[row] - sums[node]
            node -= node & -node
        node = levels[row] + 1
        while node < len(counts):
            counts[node] += 1
            sums[node] += errors[row]
            node += node & -node
    return totals
