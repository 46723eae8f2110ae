"""All that a strategy may look at. Its choice depends on nothing else, so it always repeats."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from itertools import combinations, groupby
from typing import NamedTuple

import numpy as np

from semsort_gui.vocabulary import Choice, Ints, Pair, plain


class Ask(NamedTuple):
    """A question, as places in the deck."""

    first: int
    second: int
    is_check: bool = False


class Purpose(IntEnum):
    """Each has its own random numbers. A new one goes last, or saved studies would ask anew."""

    DRAW, CHECK, SHUFFLE, SIDES, KIND, REPEAT = range(6)


def unordered(first: int, second: int) -> tuple[int, int]:
    return (first, second) if first < second else (second, first)


@dataclass
class Situation:
    deck: Sequence[Pair]
    seed: int
    seeks_outlook: bool = False
    """The deck came from the corpus: the aim is the person's fields more than the pairs' order."""
    top: int | None = None
    """If set, only the order of this many best pairs matters."""
    joined_pairs: int = 0
    """This many at the deck's end joined it after the start."""
    history: list[tuple[int, int, Choice]] = field(default_factory=list)
    asked: Counter[tuple[int, int]] = field(default_factory=Counter)
    skips: Counter[int] = field(default_factory=Counter)

    def add(self, first: int, second: int, choice: Choice) -> None:
        self.history.append((first, second, choice))
        self.asked[unordered(first, second)] += 1
        if choice == "skip":
            self.skips.update((first, second))

    def pop(self) -> None:
        first, second, choice = self.history.pop()
        question = unordered(first, second)
        self.asked[question] -= 1
        if not self.asked[question]:
            del self.asked[question]
        if choice == "skip":
            self.skips.subtract((first, second))

    def generator(self, purpose: Purpose, step: int | None = None) -> np.random.Generator:
        """Random numbers that belong to one purpose at one step, by default the present one."""
        step = len(self.history) if step is None else step
        return np.random.default_rng([self.seed % 2**64, purpose, step])

    @cached_property
    def term_numbers(self) -> Ints:
        """(pairs, 2)"""
        numbers: dict[str, int] = {}
        terms = [plain(term) for pair in self.deck for term in pair]
        return np.array([numbers.setdefault(term, len(numbers)) for term in terms]).reshape(-1, 2)

    @cached_property
    def senses(self) -> Ints:
        """(2, questions): those between two pairs of the same first term, in a corpus deck."""
        runs = groupby(range(len(self.deck)), key=lambda place: self.deck[place][0])
        questions = [question for _, run in runs for question in combinations(run, 2)]
        return np.array(questions, np.int64).reshape(-1, 2).T.copy()
