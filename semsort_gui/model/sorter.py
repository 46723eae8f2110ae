"""A Bayesian sorter: Thurstone's model of comparisons, fitted by expectation propagation.

A pair's true score is a prediction, made from parameters that all pairs share, plus an offset of
its own. An answer compares two true scores through the person's noise, and is now and then a slip.
Each answer keeps a Gaussian message to its two pairs (as in Dangauthier et al., "TrueSkill Through
Time"), so time and memory grow only linearly, and the result depends on nothing but the answers.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from semsort_gui.jit import kernel
from semsort_gui.vocabulary import Flags, Floats, Ints, Preferences

SLIP = 0.02
"""The chance of choosing a pair that is plainly the less related."""
_TIE_WIDTH = 0.25
_USUAL_NOISE = 0.45
_ROUNDS, _SWEEPS = 4, 3
_NOISE_GRID = np.geomspace(0.04, 10, 12)


@dataclass(frozen=True, eq=False)
class Belief:
    """What the answers say about every pair of a deck, in standard deviations of scores."""

    means: Floats
    own_variances: Floats
    """The part of each pair's uncertainty that it shares with no other."""
    loadings: Floats
    """(pairs, parameters). The shared part: the covariance is `loadings @ loadings.T`."""
    noise: float
    """The standard deviation that the person adds to a difference of two scores."""

    def difference_variances(self, firsts: Ints, seconds: Ints) -> Floats:
        shared = self.loadings[firsts] - self.loadings[seconds]
        own = self.own_variances[firsts] + self.own_variances[seconds]
        variances: Floats = own + np.einsum("ij,ij->i", shared, shared)
        return variances


class Prior(NamedTuple):
    """What is expected of a deck before any answer. The shared parameters start at 0."""

    means: Floats
    own_variances: Floats
    slopes: Floats
    """(pairs, parameters): how each score moves with the shared parameters."""
    parameter_variances: Floats


class Fit(NamedTuple):
    belief: Belief
    parameters: Floats
    parameter_variances: Floats
    asked: Ints
    """The pairs that some answer names."""
    confidences: Floats
    """For each of those, the precision with which the answers test its prediction,"""
    surprises: Floats
    """and how far above the prediction they put it, times that precision."""


def fit_sorter(prior: Prior, preferences: Preferences) -> Fit:
    """Infer the shared parameters, the pairs' scores and the person's noise."""
    asked, places = np.unique(np.concatenate(preferences[:2]), return_inverse=True)
    winners, losers = places.reshape(2, -1)
    means, own = prior.means[asked], prior.own_variances[asked]
    slopes = prior.slopes if len(asked) == len(prior.slopes) else prior.slopes[asked]
    parameters, covariance = np.zeros(slopes.shape[1]), np.diag(prior.parameter_variances)
    # How much the answers say about each pair, and where they put it, times that precision.
    precisions, pulls = np.zeros((2, len(asked)))
    trust = np.ones(len(asked))
    messages, forecasts = np.zeros((len(winners), 4)), np.zeros((2, len(winners)))
    noise = _USUAL_NOISE
    for _ in range(_ROUNDS if len(winners) else 0):
        # What the shared parameters say about a pair must leave out what it said about them.
        shared = np.einsum("ij,ij->i", slopes @ covariance, slopes)
        rest = np.maximum(1 - trust * precisions * shared, 0.05)
        outside_means = (means + slopes @ parameters - shared * trust * pulls) / rest
        outside_precisions = 1 / (own + shared / rest)
        for _ in range(_SWEEPS):
            _sweep(
                winners, losers, preferences.tied, outside_precisions,
                outside_precisions * outside_means, noise, messages, precisions, pulls, forecasts,
            )  # fmt: skip
        noise = _estimate_noise(*forecasts[:, ~preferences.tied])

        trust = 1 / (1 + own * precisions)
        weighted = slopes * np.sqrt(np.maximum(trust * precisions, 0))[:, None]
        covariance = np.linalg.inv(weighted.T @ weighted + np.diag(1 / prior.parameter_variances))
        del weighted  # as large as the slopes
        parameters = covariance @ (slopes.T @ (trust * (pulls - precisions * means)))

    belief_means = prior.means + prior.slopes @ parameters
    surprises = trust * (pulls - precisions * belief_means[asked])
    belief_means[asked] += own * surprises
    deck_trust = np.ones(len(belief_means))
    deck_trust[asked] = trust
    loadings = prior.slopes @ np.linalg.cholesky(covariance)
    loadings *= deck_trust[:, None]
    belief = Belief(belief_means, prior.own_variances * deck_trust, loadings, noise)
    return Fit(belief, parameters, np.diag(covariance), asked, trust * precisions, surprises)


def sort_from_prior(means: Floats, deviation: float, preferences: Preferences) -> Belief:
    """The sorter alone, without shared parameters."""
    prior = Prior(means, np.full(len(means), deviation**2), np.empty((len(means), 0)), np.empty(0))
    return fit_sorter(prior, preferences).belief


def chance_of_choosing(z: Floats) -> Floats:
    """Of a pair that is ahead by `z` standard deviations."""
    # The normal distribution to within 0.0002, at a tenth of the cost.
    chances: Floats = 0.5 + (0.5 - SLIP) * np.tanh(z * (0.797885 + 0.035677 * z * z))
    return chances


def _estimate_noise(gaps: Floats, variances: Floats) -> float:
    """The noise that best explains each answer, given what all the others say."""
    stride = 1 + len(gaps) // 700
    spreads = np.sqrt(variances[::stride] + _NOISE_GRID[:, None] ** 2, dtype=np.float32)
    fits = np.log(chance_of_choosing(gaps[::stride].astype(np.float32) / spreads)).sum(axis=1)
    fits -= np.log(_NOISE_GRID / _USUAL_NOISE) ** 2 / 2
    return float(np.exp(np.average(np.log(_NOISE_GRID), weights=np.exp(fits - fits.max()))))


@kernel
def _sweep(
    winners: Ints,
    losers: Ints,
    tied: Flags,
    outside_precisions: Floats,
    outside_pulls: Floats,
    noise: float,
    messages: Floats,
    precisions: Floats,
    pulls: Floats,
    forecasts: Floats,
) -> None:
    """Renew each answer's messages: (precision, pull) to its winner, then to its loser."""
    for answer in range(len(winners)):
        winner, loser = winners[answer], losers[answer]
        precisions[winner] -= messages[answer, 0]
        pulls[winner] -= messages[answer, 1]
        precisions[loser] -= messages[answer, 2]
        pulls[loser] -= messages[answer, 3]
        winner_variance = 1 / (outside_precisions[winner] + precisions[winner])
        loser_variance = 1 / (outside_precisions[loser] + precisions[loser])
        winner_mean = (outside_pulls[winner] + pulls[winner]) * winner_variance
        loser_mean = (outside_pulls[loser] + pulls[loser]) * loser_variance
        gap = winner_mean - loser_mean
        forecasts[0, answer] = gap
        forecasts[1, answer] = winner_variance + loser_variance

        # The slope and the curvature, by the gap, of the log probability of this answer.
        variance = winner_variance + loser_variance + noise**2
        if tied[answer]:
            curvature = 1 / (variance + _TIE_WIDTH**2)
            slope = -gap * curvature
        else:
            spread = math.sqrt(variance)
            z = gap / spread
            probability = SLIP + (1 - 2 * SLIP) * math.erfc(-z / math.sqrt(2)) / 2
            density = (1 - 2 * SLIP) * math.exp(-z * z / 2) / math.sqrt(2 * math.pi)
            slope = density / probability / spread
            curvature = max(slope * (slope + z / spread), 0.0)

        messages[answer, 0] = curvature / (1 - curvature * winner_variance)
        messages[answer, 1] = (slope + curvature * winner_mean) / (1 - curvature * winner_variance)
        messages[answer, 2] = curvature / (1 - curvature * loser_variance)
        messages[answer, 3] = (curvature * loser_mean - slope) / (1 - curvature * loser_variance)
        precisions[winner] += messages[answer, 0]
        pulls[winner] += messages[answer, 1]
        precisions[loser] += messages[answer, 2]
        pulls[loser] += messages[answer, 3]
