"""Training any of the poster's learners, and cross-validating it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike

from semsort_gui.errors import SemsortError
from semsort_gui.metrics import pearson
from semsort_gui.model.sentences.poster.random_indexing import PairVectors, RandomIndexing
from semsort_gui.model.sentences.scale import TOP_SCORE, Scale
from semsort_gui.vocabulary import Floats, Ints, Pair


class Fit(NamedTuple):
    predict: Callable[[PairVectors], Floats]
    outputs: Floats  # for all the pairs, also those that were not learned from


class Learner(Protocol):
    def fit(self, vectors: PairVectors, scores: Floats, subsets: list[Ints]) -> list[Fit]:
        """One fit for each subset of the pairs. Together they need the vectors only once."""


@dataclass(frozen=True)
class PosterModel:
    space: RandomIndexing
    predict: Callable[[PairVectors], Floats]
    scale: Scale

    def score(self, pairs: Iterable[Pair]) -> Floats:
        """From 0 to 5, and the same in either order. 0 if a sentence has no known word."""
        vectors = self.space.vectors(pairs)
        return _scores(vectors, self.predict(vectors), self.scale)


def train(
    space: RandomIndexing, pairs: Iterable[Pair], scores: ArrayLike, learner: Learner
) -> PosterModel:
    vectors, scores = _checked(space, pairs, scores)
    ((predict, outputs),) = learner.fit(vectors, scores, [np.arange(len(scores))])
    return PosterModel(space, predict, Scale.fit(outputs, scores))


def cross_validate(
    space: RandomIndexing,
    pairs: Iterable[Pair],
    scores: ArrayLike,
    learner: Learner,
    folds: int = 5,
    seed: int = 0,
) -> Floats:
    """Pearson's correlation on each fold, of a model trained on the others."""
    vectors, scores = _checked(space, pairs, scores)
    if not 2 <= folds <= len(scores) // 2:
        raise SemsortError("Cross-validation needs two folds or more, and two pairs for each.")
    fold_of = np.random.default_rng(seed).permutation(len(scores)) % folds
    subsets: list[Ints] = [np.flatnonzero(fold_of != fold) for fold in range(folds)]
    correlations = []
    for rows, fit in zip(subsets, learner.fit(vectors, scores, subsets), strict=True):
        predicted = _scores(vectors, fit.outputs, Scale.fit(fit.outputs[rows], scores[rows]))
        correlations.append(pearson(np.delete(predicted, rows), np.delete(scores, rows)))
    return np.array(correlations)


def _scores(vectors: PairVectors, outputs: Floats, scale: Scale) -> Floats:
    return np.where(vectors.are_known(), scale(outputs), 0)


def _checked(
    space: RandomIndexing, pairs: Iterable[Pair], scores: ArrayLike
) -> tuple[PairVectors, Floats]:
    pairs, scores = list(pairs), np.asarray(scores, np.float64)
    if not pairs or scores.shape != (len(pairs),):
        raise SemsortError(
            f"There are {len(pairs)} pairs and {scores.size} scores. "
            "Give one pair or more, and one score for each."
        )
    if not ((scores >= 0) & (scores <= TOP_SCORE)).all():
        raise SemsortError("A score is missing or out of range. Give scores from 0 to 5.")
    return space.vectors(pairs), scores
