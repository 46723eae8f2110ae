"""What a question is worth: the drop in uncertainty that its answer is expected to bring."""

import math
from functools import lru_cache

import numpy as np

from semsort_gui.jit import kernel
from semsort_gui.model.lesson import Lesson
from semsort_gui.model.sorter import Belief, chance_of_choosing
from semsort_gui.questions.situation import Ask, Situation, unordered
from semsort_gui.vocabulary import Floats, Ints

_REACH = 24
"""Pairs this many places apart in the sorted deck still count as neighbours,"""
_MOST_QUESTIONS = 24_000
"""or fewer, where a deck is so large that its nearest neighbours give choice enough."""
_WEARINESS = (1e-6, 0.5, 0.7, 0.85)
"""What is left of a question's worth if it has a word of the last question, the one before..."""
_AFTER_A_SKIP = 0.3
_COST_OF_DOUBT = 0.05


def best_neighbours(situation: Situation, lesson: Lesson) -> Ask | None:
    belief = lesson.belief
    firsts, seconds, drops = neighbour_questions(belief)
    stakes = _chances_of_top(belief, situation.top) if situation.top else np.sqrt(_crowding(belief))
    worth = drops * stakes[firsts] * stakes[seconds]
    return _best_unasked(situation, firsts, seconds, worth)


def best_senses(situation: Situation, lesson: Lesson) -> Ask | None:
    """Two senses of one word, chosen to find the person's field, and then to refine the rest."""
    firsts, seconds = situation.senses
    worth = variance_drops(lesson.belief, firsts, seconds)
    if lesson.leanings and len(worth):
        worth = lesson.leanings.information(firsts, seconds) + 0.01 * worth / (worth.max() + 1e-12)
    return _best_unasked(situation, firsts, seconds, worth)


def best_rival(situation: Situation, lesson: Lesson, pair: int) -> Ask | None:
    """A yardstick for `pair`: close in score, well known itself, and best with a term in common."""
    belief, terms = lesson.belief, situation.term_numbers
    costs = (belief.means - belief.means[pair]) ** 2 + _COST_OF_DOUBT * belief.own_variances
    costs[np.isin(terms, terms[pair]).any(axis=1)] /= 2
    for rival in np.argsort(costs, kind="stable").tolist():
        if rival != pair and unordered(pair, rival) not in situation.asked:
            return Ask(pair, rival)
    return None


@lru_cache(maxsize=1)  # the advice on stopping needs the same
def neighbour_questions(belief: Belief) -> tuple[Ints, Ints, Floats]:
    """The questions between neighbours in the sorted deck, and each one's drop in variance."""
    order = np.argsort(belief.means, kind="stable")
    steps = range(1, min(_REACH, len(order) - 1, max(_MOST_QUESTIONS // len(order), 2)) + 1)
    firsts = np.concatenate([order[:-step] for step in steps])
    seconds = np.concatenate([order[step:] for step in steps])
    return firsts, seconds, variance_drops(belief, firsts, seconds)


def variance_drops(belief: Belief, firsts: Ints, seconds: Ints) -> Floats:
    """For each question, the expected drop in variance, summed over the whole deck."""
    # Along these axes the shared uncertainty is uncorrelated, so it sums axis by axis.
    sizes, axes = np.linalg.eigh(belief.loadings.T @ belief.loadings)
    drops = np.empty(len(firsts))
    _fill_drops(
        firsts, seconds, belief.means, belief.own_variances, belief.loadings @ axes, sizes,
        belief.noise, drops,
    )  # fmt: skip
    return drops


@kernel
def _fill_drops(
    firsts: Ints,
    seconds: Ints,
    means: Floats,
    own: Floats,
    loadings: Floats,
    sizes: Floats,
    noise: float,
    drops: Floats,
) -> None:
    for question in range(len(firsts)):
        a, b = firsts[question], seconds[question]
        variance = own[a] + own[b] + noise**2
        # The squared length of the whole deck's covariance with this difference.
        reach = own[a] ** 2 + own[b] ** 2
        for axis in range(len(sizes)):
            apart = loadings[a, axis] - loadings[b, axis]
            variance += apart * apart
            with_own = own[a] * loadings[a, axis] - own[b] * loadings[b, axis]
            reach += apart * (sizes[axis] * apart + 2 * with_own)
        z = min(abs(means[a] - means[b]) / math.sqrt(variance), 8.0)
        upset = math.erfc(z / math.sqrt(2)) / 2
        drops[question] = reach / variance * math.exp(-z * z) / (2 * math.pi * upset * (1 - upset))


def _crowding(belief: Belief) -> Floats:
    """An error costs more places where scores lie close together, in the middle of the deck."""
    means = belief.means
    crowding: Floats = np.exp(
        -((means - means.mean()) ** 2) / (means.var() + belief.own_variances) / 2
    )
    return crowding


def _chances_of_top(belief: Belief, top: int) -> Floats:
    threshold = np.sort(belief.means)[-min(top + 1, len(belief.means))]
    deviations = np.sqrt(belief.own_variances + (belief.loadings**2).sum(axis=1))
    return chance_of_choosing((belief.means - threshold) / deviations)


def _best_unasked(situation: Situation, firsts: Ints, seconds: Ints, worth: Floats) -> Ask | None:
    terms = situation.term_numbers
    term_appeal = np.ones(terms.max() + 1)
    for weariness, (first, second, _) in zip(_WEARINESS, situation.history[::-1], strict=False):
        term_appeal[terms[[first, second]]] *= weariness
    # The term of "the words most related to X" is in every pair, and tires nobody.
    term_appeal[np.bincount(terms.ravel()) == len(terms)] = 1
    appeal = term_appeal[terms].min(axis=1)
    for pair, skips in situation.skips.items():
        appeal[pair] *= _AFTER_A_SKIP**skips

    worth = worth * appeal[firsts] * appeal[seconds]
    for _ in range(len(worth)):
        best = int(worth.argmax())
        ask = Ask(int(firsts[best]), int(seconds[best]))
        if unordered(ask.first, ask.second) not in situation.asked:
            return ask
        worth[best] = -np.inf
    return None
