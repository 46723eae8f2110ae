"""How the category shifts came about, replayed one point at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from semsort_gui.model.lesson import AnyModel, of_words
from semsort_gui.study.curves import count_unchanged
from semsort_gui.study.state import State
from semsort_gui.vocabulary import Floats

MOST_STEPS = 24


@dataclass(frozen=True, eq=False)
class Course:
    state: State
    points: Mapping[int, Floats]
    """By the number of answers, (categories, 2): each shift's size and standard error."""

    @classmethod
    def of(cls, state: State, earlier: "Course | None" = None) -> "Course":
        """The two ends, and the points of `earlier` that the same answers led to."""
        points = {}
        if earlier and earlier.state.learner is state.learner:
            alike = count_unchanged(earlier.state.history, state.history)
            usable = (count for count in _stops(state) if count <= alike)
            points = {count: earlier.points[count] for count in usable if count in earlier.points}
        ends = {0: _point(state.untrained.model), len(state.history): _point(state.model)}
        return cls(state, points | ends)

    @property
    def missing(self) -> list[int]:
        return [count for count in _stops(self.state) if count not in self.points]

    def refined(self) -> "Course":
        """With one more point. The roundest come first, so that the whole shape shows early."""
        count = max(self.missing, key=lambda count: count & -count)
        point = _point(self.state.lesson_after(count).model)
        return replace(self, points={**self.points, count: point})

    def curves(self) -> tuple[list[int], Floats, Floats]:
        """The numbers of answers, then sizes and errors as (the index's categories, points)."""
        counts = sorted(self.points)
        sizes, errors = np.array([self.points[count] for count in counts]).T
        return counts, sizes, errors


def _stops(state: State) -> range:
    """Steps of a power of two stay the same, or halve in number, as answers are added."""
    count = len(state.history)
    return range(0, count, 1 << (count // MOST_STEPS).bit_length())


def _point(model: AnyModel) -> Floats:
    shifts = {shift.category: (shift.size, shift.error) for shift in of_words(model).shifts()}
    return np.array([shifts[category] for category in model.index.categories])
