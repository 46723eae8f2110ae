"""A Bayesian sorter: Thurstone's model of comparisons, fitted by expectation propagation.

A pair's true score is a prediction, made from parameters that all pairs share, plus an offset of
its own. An answer compares two true scores through the person's noise, and is now and then a slip.
Each answer keeps a Gaussian message to its two pairs (as in Dangauthier et al., "TrueSkill Through
Time"), so time and memory grow only linearly, and the result depends on nothing but the answers.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr

from semsort_gui.jit import kernel
from semsort_gui.vocabulary import Flags, Floats, Ints, Preferences

Predictor = Callable[[Floats], tuple[Floats, Floats]]
"""From the shared parameters to the pairs' predicted scores and (pairs, parameters) slopes."""

SLIP = 0.02
"""The chance of choosing a pair that is plainly the less related."""
_TIE_WIDTH = 0.25
_USUAL_NOISE = 0.35
_ROUNDS, _SWEEPS = 5, 3
_NOISE_GRID = np.geomspace(0.04, 10, 12)


@dataclass(frozen=True)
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


class Fit(NamedTuple):
    parameters: Floats
    covariance: Floats
    precisions: Floats
    """How much the answers say about each pair,"""
    pulls: Floats
    """and where they put it, times that precision."""
    noise: float


def fit_sorter(
    predict: Predictor, prior_variances: Floats, own_variances: Floats, preferences: Preferences
) -> Fit:
    """Infer the shared parameters (of prior mean 0), the pairs' scores and the person's noise."""
    parameters, covariance = np.zeros(len(prior_variances)), np.diag(prior_variances)
    precisions, pulls = np.zeros((2, len(own_variances)))
    messages = np.zeros((len(preferences.winners), 4))
    surprises = np.zeros((2, len(preferences.winners)))
    noise = _USUAL_NOISE
    for _ in range(_ROUNDS if len(preferences.winners) else 0):
        # What the shared parameters say about a pair must leave out what it said about them.
        predictions, slopes = predict(parameters)
        trust = 1 / (1 + own_variances * precisions)
        shared_variances = np.einsum("ij,ij->i", slopes @ covariance, slopes)
        rest = np.maximum(1 - trust * precisions * shared_variances, 0.05)
        prior_precisions = 1 / (own_variances + shared_variances / rest)
        prior_pulls = prior_precisions * (predictions - shared_variances * trust * pulls) / rest
        for _ in range(_SWEEPS):
            _sweep(
                *preferences, prior_precisions, prior_pulls, noise,
                messages, precisions, pulls, surprises,
            )  # fmt: skip
        noise = _estimate_noise(*surprises[:, ~preferences.tied])

        trust = 1 / (1 + own_variances * precisions)
        information = slopes.T @ (slopes * (trust * precisions)[:, None])
        covariance = np.linalg.inv(information + np.diag(1 / prior_variances))
        residuals = pulls - precisions * (predictions - slopes @ parameters)
        parameters = covariance @ (slopes.T @ (trust * residuals))
    return Fit(parameters, covariance, precisions, pulls, noise)


def asked_only(preferences: Preferences) -> tuple[Ints, Preferences]:
    """The pairs that some answer names, and the answers as places among those."""
    asked, places = np.unique(np.concatenate(preferences[:2]), return_inverse=True)
    winners, losers = places.reshape(2, -1)
    return asked, Preferences(winners, losers, preferences.tied)


def believe(
    fit: Fit, asked: Ints, predictions: Floats, slopes: Floats, own_variances: Floats
) -> Belief:
    """Extend a fit to the `asked` pairs over the whole deck, which the other arrays describe."""
    precisions, pulls = np.zeros((2, len(predictions)))
    precisions[asked], pulls[asked] = fit.precisions, fit.pulls
    trust = 1 / (1 + own_variances * precisions)
    loadings = (slopes * trust[:, None]) @ np.linalg.cholesky(fit.covariance)
    means = trust * (predictions + own_variances * pulls)
    return Belief(means, own_variances * trust, loadings, fit.noise)


def sort_from_prior(means: Floats, deviation: float, preferences: Preferences) -> Belief:
    """The sorter alone, without shared parameters."""
    variances, slopes = np.full(len(means), deviation**2), np.empty((len(means), 0))
    fit = fit_sorter(lambda _: (means, slopes), np.empty(0), variances, preferences)
    return believe(fit, np.arange(len(means)), means, slopes, variances)


def chance_of_choosing(z: Floats) -> Floats:
    """Of a pair that is ahead by `z` standard deviations."""
    chances: Floats = SLIP + (1 - 2 * SLIP) * ndtr(z)
    return chances


def _estimate_noise(gaps: Floats, variances: Floats) -> float:
    """The noise that best explains each answer, given what all the others say."""
    stride = 1 + len(gaps) // 2000
    spreads = np.sqrt(variances[::stride] + _NOISE_GRID[:, None] ** 2)
    fits = np.log(chance_of_choosing(gaps[::stride] / spreads)).sum(axis=1)
    fits -= np.log(_NOISE_GRID / _USUAL_NOISE) ** 2 / 2
    return float(np.exp(np.average(np.log(_NOISE_GRID), weights=np.exp(fits - fits.max()))))


@kernel
def _sweep(
    winners: Ints,
    losers: Ints,
    tied: Flags,
    prior_precisions: Floats,
    prior_pulls: Floats,
    noise: float,
    messages: Floats,
    precisions: Floats,
    pulls: Floats,
    surprises: Floats,
) -> None:
    """Renew each answer's messages: (precision, pull) to its winner, then to its loser."""
    for answer in range(len(winners)):
        winner, loser = winners[answer], losers[answer]
        precisions[winner] -= messages[answer, 0]
        pulls[winner] -= messages[answer, 1]
        precisions[loser] -= messages[answer, 2]
        pulls[loser] -= messages[answer, 3]
        winner_variance = 1 / (prior_precisions[winner] + precisions[winner])
        loser_variance = 1 / (prior_precisions[loser] + precisions[loser])
        winner_mean = (prior_pulls[winner] + pulls[winner]) * winner_variance
        loser_mean = (prior_pulls[loser] + pulls[loser]) * loser_variance
        gap = winner_mean - loser_mean
        surprises[0, answer] = gap
        surprises[1, answer] = winner_variance + loser_variance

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
