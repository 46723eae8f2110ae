"""The model's own estimate of how well it knows the person, and of what more answers would add."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from semsort_gui.metrics import ranks
from semsort_gui.model.lesson import Lesson
from semsort_gui.model.sorter import chance_of_choosing
from semsort_gui.questions.sorting import neighbour_questions
from semsort_gui.questions.strategies import CHECK_EVERY
from semsort_gui.vocabulary import Floats, Ints

MORE_ANSWERS = 20
_QUESTIONS_SAMPLED = 1500
_LITTLE_GAIN = 0.004


@dataclass(frozen=True)
class Advice:
    agreement: float
    """The chance of predicting the person's choice in a random question from the deck."""
    gain: float
    """What MORE_ANSWERS would add to it."""
    may_stop: bool


@lru_cache(maxsize=1)  # shown after one answer, and logged with the next
def estimate_agreement(lesson: Lesson) -> float:
    firsts, seconds = _sample(len(lesson.scores))
    order = ranks(lesson.scores)
    gaps, spreads = _gaps_and_spreads(lesson, firsts, seconds)
    return float(
        chance_of_choosing(np.sign(order[firsts] - order[seconds]) * gaps / spreads).mean()
    )


def advise(lesson: Lesson, has_had_its_chance: bool = True) -> Advice:
    """Suppose that the best open questions are asked, and their gain is spread evenly."""
    belief = lesson.belief
    firsts, _, drops = neighbour_questions(belief)
    best_of_each = np.zeros(len(belief.means))
    np.maximum.at(best_of_each, firsts, drops)
    usual_drop = np.sort(best_of_each)[-MORE_ANSWERS:].mean() * (1 - 0.5 / CHECK_EVERY)
    total = belief.own_variances.sum() + (belief.loadings**2).sum()
    resolved = 1 - 1 / (1 + MORE_ANSWERS * usual_drop / total)

    firsts, seconds = _sample(len(belief.means))
    gaps, spreads = _gaps_and_spreads(lesson, firsts, seconds)
    moves = np.sqrt(resolved * (spreads**2 - belief.noise**2))
    # The agreement gains only where a gap moves far enough to change sides.
    steps = np.linspace(0.125, 2.875, 12)[:, None]
    crossing = np.abs(gaps) + moves * steps
    densities = np.exp(-((crossing / moves) ** 2) / 2) / np.sqrt(2 * np.pi) * 0.25
    rewards = 2 * chance_of_choosing(moves * steps / np.sqrt(spreads**2 - moves**2)) - 1
    gain = float((densities * rewards).sum(axis=0).mean())
    return Advice(estimate_agreement(lesson), gain, has_had_its_chance and gain < _LITTLE_GAIN)


def _sample(deck_size: int) -> tuple[Ints, Ints]:
    """The same random questions every time, so that the estimate moves only with the answers."""
    generator = np.random.default_rng(0)
    firsts = generator.integers(deck_size, size=_QUESTIONS_SAMPLED)
    return firsts, (firsts + generator.integers(1, deck_size, size=len(firsts))) % deck_size


def _gaps_and_spreads(lesson: Lesson, firsts: Ints, seconds: Ints) -> tuple[Floats, Floats]:
    belief = lesson.belief
    variances = belief.difference_variances(firsts, seconds) + belief.noise**2
    return belief.means[firsts] - belief.means[seconds], np.sqrt(variances)
