"""What a learner returns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from semsort_gui.model.leanings import Leanings
from semsort_gui.model.model import Model
from semsort_gui.model.sorter import Belief
from semsort_gui.vocabulary import Floats, Pair, Preferences


@dataclass(frozen=True, eq=False)
class Lesson:
    model: Model
    scores: Floats
    """The model's scores of the deck."""
    belief: Belief
    leanings: Leanings | None = None


class Learner(Protocol):
    """Prepared for one deck. What it learns depends on nothing but the preferences."""

    @property
    def deck(self) -> Sequence[Pair]: ...

    def learn(self, preferences: Preferences) -> Lesson: ...
