"""The numbers that make up a model."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np

from semsort_gui.corpus.checks import are_below
from semsort_gui.corpus.index import Index
from semsort_gui.model.blend import TASTE_COUNT
from semsort_gui.model.categories import group_count
from semsort_gui.vocabulary import Flags, Floats, Ints, Pair, as_pairs

# Far past what any learner gives, and short of where sums and products overflow.
LARGEST, _LARGEST_MOVED_WEIGHT = 1e12, 1e120


@dataclass(frozen=True)
class Parameters:
    group_weights: Floats
    """A context weighs what its category's group does, unless SemanticSort has moved it."""
    group_deviations: Floats
    """Of the log weights; 0 where the learner knows no uncertainty."""
    group_support: Flags
    """Whether the answers show that group's shift beyond reasonable doubt."""
    moved_contexts: Ints
    moved_weights: Floats
    tastes: Floats
    analogies: Floats
    """A square matrix over the vectors' dimensions, flattened."""
    asked_scores: Floats
    """The sorter's scores of the pairs asked, which hold more than weights can express."""

    @classmethod
    def untrained(cls, index: Index) -> "Parameters":
        groups = group_count(index)
        return cls(
            np.ones(groups),
            np.zeros(groups),
            np.zeros(groups, np.bool_),
            np.empty(0, np.int32),
            np.empty(0),
            np.zeros(TASTE_COUNT),
            np.zeros(index.vectors.shape[1] ** 2, np.float32),
            np.empty(0),
        )

    def check(self, index: Index, asked_count: int) -> None:
        """Raise ValueError unless numbers read from a file fit the index."""
        for name, expected in vars(self.untrained(index)).items():
            array = getattr(self, name)
            largest = _LARGEST_MOVED_WEIGHT if name == "moved_weights" else LARGEST
            if array.dtype != expected.dtype or array.ndim != 1 or not is_within(array, largest):
                raise ValueError(f"{name} holds the wrong kind of numbers")
            if len(expected) not in (0, len(array)):
                raise ValueError(f"{name} has the wrong length")
        if not (
            len(self.moved_contexts) == len(self.moved_weights)
            and len(self.analogies) == index.vectors.shape[1] ** 2
            and len(self.asked_scores) == asked_count
            and are_below(self.moved_contexts, index.context_count)
            and np.diff(np.sort(self.moved_contexts)).all()
            and (self.moved_weights > 1 / _LARGEST_MOVED_WEIGHT).all()
            and (self.group_weights > 1 / LARGEST).all()
            and (self.group_deviations >= 0).all()
        ):
            raise ValueError("its numbers do not fit its index")


def is_within(numbers: np.ndarray, largest: float) -> bool:
    """NaN is not."""
    return -largest < float(numbers.min(initial=0)) and float(numbers.max(initial=0)) < largest


def stored_pairs(stored: Any) -> list[Pair]:
    """From a file's JSON. Raises a ValueError or TypeError for anything but pairs of texts."""
    if not isinstance(stored, list) or not set(map(type, stored)) <= {list}:
        raise ValueError("its pairs are unreadable")
    pairs = as_pairs(list(map(tuple, stored)))
    "".join(chain.from_iterable(pairs)).encode()  # JSON can hold half a character
    return pairs
