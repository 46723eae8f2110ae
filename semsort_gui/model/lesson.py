"""What a learner returns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from semsort_gui.errors import SemsortError
from semsort_gui.model.leanings import Leanings
from semsort_gui.model.model import Model
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.model.sorter import Belief
from semsort_gui.vocabulary import Floats, Pair, Preferences

AnyModel = Model | SentenceModel


@dataclass(frozen=True, eq=False)
class Lesson:
    model: AnyModel
    scores: Floats
    """The model's scores of the deck."""
    belief: Belief
    leanings: Leanings | None = None


class Learner(Protocol):
    """Prepared for one deck. What it learns depends on nothing but the preferences."""

    @property
    def deck(self) -> Sequence[Pair]: ...

    def learn(self, preferences: Preferences) -> Lesson: ...


def of_words(model: AnyModel) -> Model:
    """For whatever needs terms, categories or contexts."""
    if isinstance(model, SentenceModel):
        raise SemsortError("This needs a study or a model of words, and that one is of sentences.")
    return model
