"""From a ranker's outputs, of which only the order means anything, to scores."""

from typing import NamedTuple

import numpy as np

from semsort_gui.vocabulary import Floats

TOP_SCORE = 5.0


class Scale(NamedTuple):
    """A logistic curve from raw outputs to 0-5. Unlike a clipped line, it makes no ties."""

    slope: float
    intercept: float

    @classmethod
    def fit(cls, raw: Floats, scores: Floats) -> "Scale":
        """By least squares. It never falls: outputs that run against the scores get a flat one."""
        from scipy.optimize import least_squares

        centre, spread = float(np.mean(raw)), float(np.std(raw)) or 1.0
        standard = (np.asarray(raw, np.float64) - centre) / spread

        def misses(guess: Floats) -> Floats:
            # The slope counts as a small miss, or scores of only 0 and 5 would make it infinite.
            return np.append(cls(*guess)(standard) - scores, 0.01 * guess[0])

        slope, intercept = least_squares(misses, [1, 0], bounds=([0, -np.inf], np.inf)).x
        return cls(float(slope / spread), float(intercept - slope * centre / spread))

    def __call__(self, raw: Floats) -> Floats:
        return TOP_SCORE * logistic(self.slope * np.asarray(raw, np.float64) + self.intercept)


def logistic(values: Floats) -> Floats:
    return (1 + np.tanh(values / 2)) / 2  # type: ignore[no-any-return]
