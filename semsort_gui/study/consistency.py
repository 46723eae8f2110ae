"""How far a person agrees with themselves when a question comes again."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from semsort_gui.metrics import wilson_interval
from semsort_gui.study.entry import Entry
from semsort_gui.vocabulary import Pair, pair_key


@dataclass(frozen=True)
class Consistency:
    same: int
    repeats: int
    """Those that were answered both times."""
    low: float
    high: float
    """The ends of the share's 95% interval."""

    @property
    def share(self) -> float:
        return self.same / self.repeats

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> Self | None:
        twice = [(entries[one], entries[other]) for one, other in find_repeats(entries).items()]
        agreements = [
            _winner(one) == _winner(other)
            for one, other in twice
            if "skip" not in (one.unedited_choice, other.unedited_choice)
        ]
        if not agreements:
            return None
        same, repeats = sum(agreements), len(agreements)
        low, high = wilson_interval(np.array(same, float), np.array(repeats, float))
        return cls(same, repeats, max(float(low), 0.0), min(float(high), 1.0))


def find_repeats(entries: Sequence[Entry]) -> dict[int, int]:
    """From each repeat's position to that of the same person's first answer to its question."""
    firsts: dict[tuple[str, frozenset[Pair]], int] = {}
    repeats = {}
    for position, entry in enumerate(entries):
        question = entry.answer.question
        pairs = frozenset(map(pair_key, (question.first, question.second)))
        if (first := firsts.setdefault((entry.participant, pairs), position)) != position:
            repeats[position] = first
    return repeats


def _winner(entry: Entry) -> Pair | None:
    question = entry.answer.question
    pair = {"first": question.first, "second": question.second}.get(entry.unedited_choice)
    return pair and pair_key(pair)
