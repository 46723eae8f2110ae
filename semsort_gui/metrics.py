"""How well scores agree with ratings. A score of NaN counts as being in the middle."""

import math

import numpy as np

from semsort_gui.vocabulary import Floats

_Z95 = 1.96


def ranks(values: Floats) -> Floats:
    """From 1, with ties sharing their mean rank. (scipy.stats takes too long to import.)"""
    known = ~np.isnan(values)
    if not known.all():
        ordered = np.sort(values[known])
        values = np.where(known, values, ordered[len(ordered) // 2] if known.any() else 0)
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (np.cumsum(counts) - (counts - 1) / 2)[places]


def spearman(scores: Floats, ratings: Floats) -> float:
    """NaN if either side is constant."""
    return _cosine(*(ranks(values) - (len(values) + 1) / 2 for values in (scores, ratings)))


def pearson(scores: Floats, ratings: Floats) -> float:
    """NaN if either side is constant, or not all finite."""
    if not all(np.isfinite(values).all() and np.ptp(values) for values in (scores, ratings)):
        return math.nan
    return _cosine(scores - scores.mean(), ratings - ratings.mean())


def _cosine(one: Floats, other: Floats) -> float:
    scale = math.sqrt((one @ one) * (other @ other))
    return float(one @ other / scale) if scale else math.nan


def spearman_interval(correlation: float, count: int) -> tuple[float, float]:
    """95%, by Fisher's transformation with the variance of Bonett and Wright (2000)."""
    if count <= 3 or math.isnan(correlation):
        return -1.0, 1.0
    centre = math.atanh(min(max(correlation, -0.999999), 0.999999))
    reach = _Z95 * math.sqrt((1 + correlation**2 / 2) / (count - 3))
    return math.tanh(centre - reach), max(math.tanh(centre + reach), correlation)


def preference_accuracy(scores: Floats, ratings: Floats) -> float:
    """The share of differently rated pairs of pairs put in the right order; a draw counts half."""
    from scipy.stats import kendalltau

    def untied(values: Floats) -> float:
        counts = np.unique(values, return_counts=True)[1].astype(np.float64)
        return float(len(values) ** 2 - counts @ counts)

    scores = ranks(scores)
    if not untied(ratings):
        return math.nan
    if not untied(scores):
        return 0.5
    # Kendall's tau-b has the same numerator, and takes n log n steps.
    tau = kendalltau(scores, ratings, method="auto").statistic
    return float(1 + tau * math.sqrt(untied(scores) / untied(ratings))) / 2


def wilson_interval(successes: Floats, trials: Floats) -> tuple[Floats, Floats]:
    """95%, for a share."""
    centre = successes + _Z95**2 / 2
    reach = _Z95 * np.sqrt(successes * (trials - successes) / trials + _Z95**2 / 4)
    return (centre - reach) / (trials + _Z95**2), (centre + reach) / (trials + _Z95**2)
