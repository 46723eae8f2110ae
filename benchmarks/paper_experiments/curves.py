"""The paper's evaluation (section 6.3): train on random preferences, and test on all the rest."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from semsort_gui.metrics import preference_accuracy, ranks, spearman
from semsort_gui.simulation.raters import random_preferences
from semsort_gui.vocabulary import Floats, Preferences

MEASURES = ("Spearman", "Test accuracy")
Learn = Callable[[Preferences], Floats]
"""Gives a score for each of the rater's pairs."""


class LearningCurve(NamedTuple):
    background: str
    learner: str
    results: Floats
    """(seeds, sizes, MEASURES)"""


def measure_curve(learn: Learn, truth: Floats, sizes: Sequence[int], seeds: int) -> Floats:
    """(seeds, sizes, MEASURES). Every learner gets the same preferences."""

    def measure(size: int, seed: int) -> tuple[float, float]:
        trained = random_preferences(truth, size, seed)
        scores = learn(trained)
        return spearman(scores, truth), untrained_accuracy(scores, truth, trained)

    def over_seeds(size: int) -> list[tuple[float, float]]:
        return [measure(size, seed) for seed in range(seeds)] if size else [measure(0, 0)] * seeds

    return np.stack([over_seeds(size) for size in sizes], axis=1)


def untrained_accuracy(scores: Floats, truth: Floats, trained: Preferences) -> float:
    """Over every preference not trained on, so that no sample is needed. A draw counts half."""
    ties = np.unique(truth, return_counts=True)[1].astype(np.float64)
    total = (len(truth) ** 2 - ties @ ties) / 2
    if total == len(trained.winners):
        return np.nan
    order = ranks(scores)
    right_in_training = ((np.sign(order[trained.winners] - order[trained.losers]) + 1) / 2).sum()
    right = preference_accuracy(scores, truth) * total - right_in_training
    return right / (total - len(trained.winners))
