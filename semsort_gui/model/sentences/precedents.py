"""Correcting a score by the rated pairs that resemble it: kernel ridge regression.

Trees correct any pair, however unlike those that they grew on. This correction fades instead, and
leaves another kind of text to the untrained score.
"""

import math
from typing import NamedTuple

import numpy as np

from semsort_gui.jit import kernel
from semsort_gui.vocabulary import Floats

_FADING = 0.03
"""By the squared distance between features. Saved models depend on it."""
_NOISE = 0.5
MOST_PRECEDENTS = 4000
"""Fitting takes the square of their number in memory."""


class Precedents(NamedTuple):
    features: Floats
    """(precedents, features)"""
    corrections: Floats

    @classmethod
    def none(cls, feature_count: int) -> "Precedents":
        return cls(np.empty((0, feature_count)), np.empty(0))

    @classmethod
    def fit(cls, features: Floats, misses: Floats) -> "Precedents":
        kept = np.linspace(0, len(misses) - 1, min(len(misses), MOST_PRECEDENTS)).astype(np.int64)
        features, misses = features[kept], misses[kept] - misses.mean()
        squares = np.square(features).sum(axis=1)
        likeness = np.exp(_FADING * (2 * features @ features.T - squares - squares[:, None]))
        likeness[np.diag_indices(len(kept))] += _NOISE
        return cls(features, np.linalg.solve(likeness, misses))

    def predict(self, features: Floats) -> Floats:
        if features.shape[1:] != self.features.shape[1:]:
            raise ValueError(f"expected (rows, {self.features.shape[1]}), not {features.shape}")
        totals = np.zeros(len(features))
        if len(self.corrections):
            _add_up(np.ascontiguousarray(features), self.features, self.corrections, totals)
        return totals


@kernel
def _add_up(features: Floats, precedents: Floats, corrections: Floats, totals: Floats) -> None:
    """Row by row, since a matrix product's rounding would depend on the batch."""
    for row in range(len(features)):
        for precedent in range(len(precedents)):
            distance = 0.0
            for column in range(features.shape[1]):
                distance += (features[row, column] - precedents[precedent, column]) ** 2
            totals[row] += corrections[precedent] * math.exp(-_FADING * distance)
