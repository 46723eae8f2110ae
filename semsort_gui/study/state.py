"""A study at one moment, for any thread to look into while the answering goes on."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from semsort_gui.corpus.index import Index
from semsort_gui.model.learners import to_preferences
from semsort_gui.model.lesson import Learner, Lesson, of_words
from semsort_gui.model.model import Model
from semsort_gui.study.description import Description
from semsort_gui.study.entry import Entry
from semsort_gui.study.study import Study
from semsort_gui.vocabulary import Choice, Pair


@dataclass(frozen=True, eq=False)
class State:
    path: Path
    description: Description
    entries: Sequence[Entry]
    history: Sequence[tuple[int, int, Choice]]
    """The entries, as places in the deck."""
    learner: Learner
    lesson: Lesson
    untrained: Lesson

    @classmethod
    def of(cls, study: Study) -> "State":
        loop = study.loop
        history = list(loop.situation.history)
        lessons = loop.lesson(), loop.untrained
        return cls(study.path, study.description, study.entries, history, loop.learner, *lessons)

    @property
    def deck(self) -> Sequence[Pair]:
        return self.learner.deck

    @property
    def model(self) -> Model:
        """Of a study of words. `lesson.model` is there in a study of sentences too."""
        return of_words(self.lesson.model)

    @property
    def index(self) -> Index:
        return self.lesson.model.index

    @property
    def asked_places(self) -> list[int]:
        """Of the two pairs of each question in turn, skipped ones too."""
        return [place for answer in self.history for place in answer[:2]]

    def lesson_after(self, answer_count: int) -> Lesson:
        if answer_count == len(self.history):
            return self.lesson
        return self.learner.learn(to_preferences(self.history[:answer_count]))
