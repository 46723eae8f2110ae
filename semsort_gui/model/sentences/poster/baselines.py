"""What the poster compares its rankers with."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize

from semsort_gui.model.sentences.poster.random_indexing import PairVectors
from semsort_gui.model.sentences.poster.training import Fit
from semsort_gui.model.sentences.scale import TOP_SCORE, logistic
from semsort_gui.vocabulary import Floats, Ints

_STEPS = 60


@dataclass(frozen=True)
class Cosine:
    """Learns nothing but the scale."""

    def fit(self, vectors: PairVectors, scores: Floats, subsets: list[Ints]) -> list[Fit]:
        return [Fit(_cosines, _cosines(vectors))] * len(subsets)


def _cosines(vectors: PairVectors) -> Floats:
    sums = np.zeros((3, len(vectors)))
    for a, b in vectors.blocks():
        sums += [np.einsum("ij,ij->i", *sides) for sides in ((a, b), (a, a), (b, b))]
    return sums[0] / np.maximum(np.sqrt(sums[1] * sums[2]), 1e-30)  # type: ignore[no-any-return]


@dataclass(frozen=True)
class Logistic:
    """Logistic regression of score / 5 on the two vectors side by side, with a ridge penalty.

    With `concat` it learns from both orders of each pair, and otherwise from the order given.
    Either way a pair's output is the sum over both orders.
    """

    concat: bool = True
    penalty: float = 0.1

    def fit(self, vectors: PairVectors, scores: Floats, subsets: list[Ints]) -> list[Fit]:
        predictors = [self._predictor(vectors.at(rows), scores[rows]) for rows in subsets]
        return [Fit(predict, predict(vectors)) for predict in predictors]

    def _predictor(self, vectors: PairVectors, scores: Floats) -> Callable[[PairVectors], Floats]:
        # Learning from both orders gives both sentences the same weights, so one set will do.
        shape = (vectors.dimensions, 1 if self.concat else 2)
        sides = np.eye(shape[1])[[0, -1]]
        targets = scores / TOP_SCORE

        def loss(guess: Floats) -> tuple[float, Floats]:
            weights, intercept = guess[:-1], guess[-1]
            firsts, seconds = vectors.times(weights.reshape(shape))
            logits = firsts @ sides[0] + seconds @ sides[1] + intercept
            misses = logistic(logits) - targets
            slope = vectors.summed(np.outer(misses, sides[0]), np.outer(misses, sides[1])).ravel()
            entropy = (np.logaddexp(0, logits) - targets * logits).sum()
            ridge = self.penalty * weights
            return entropy + ridge @ weights / 2, np.append(slope + ridge, misses.sum())

        start = np.zeros(shape[0] * shape[1] + 1)
        best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _STEPS}).x
        weights = best[:-1].reshape(shape).sum(axis=1, keepdims=True)
        return lambda vectors: np.add(*vectors.times(weights)).ravel()
