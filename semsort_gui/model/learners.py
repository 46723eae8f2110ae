"""The learners by name, and training one from a list of answers."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.errors import SemsortError
from semsort_gui.model.default_learner import DefaultLearner
from semsort_gui.model.lesson import Learner, of_words
from semsort_gui.model.model import Model
from semsort_gui.model.paper_learner import PaperLearner
from semsort_gui.model.sentences.learner import SentenceLearner
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.vocabulary import Answer, Choice, Pair, Preferences, distinct_pairs

SENTENCE_LEARNER = "sentences"
LEARNERS: dict[str, Callable[[Index, Sequence[Pair]], Learner]] = {
    "default": DefaultLearner,
    "paper": PaperLearner,
}


def make_learner(
    name: str, index: Index, deck: Sequence[Pair], word_model: Model | None = None
) -> Learner:
    """Sentences build on `word_model`, or else on the untrained one."""
    if name == SENTENCE_LEARNER:
        return SentenceLearner(SentenceModel.untrained(word_model or train(index)), deck)
    if name not in LEARNERS:
        raise SemsortError(f"There is no learner “{name}”. Choose from {', '.join(LEARNERS)}.")
    return LEARNERS[name](index, deck)


def to_preferences(answers: Iterable[tuple[int, int, Choice]]) -> Preferences:
    """From (first pair's place, second pair's place, choice). Skips say nothing."""
    rows = [
        (second, first, False) if choice == "second" else (first, second, choice == "tie")
        for first, second, choice in answers
        if choice != "skip" and first != second
    ]
    winners, losers, tied = np.array(rows, np.int64).reshape(-1, 3).T.copy()
    return Preferences(winners, losers, tied.astype(np.bool_))


def train(index: Index, answers: Iterable[Answer] = (), learner: str = "default") -> Model:
    """The model that these answers teach; with none, the untrained model."""
    deck, preferences = deck_and_preferences(answers)
    return of_words(make_learner(learner, index, deck).learn(preferences).model)


def deck_and_preferences(answers: Iterable[Answer]) -> tuple[list[Pair], Preferences]:
    answers = list(answers)
    deck, places = distinct_pairs(p for a in answers for p in (a.question.first, a.question.second))
    choices = (answer.choice for answer in answers)
    return deck, to_preferences(zip(places[::2], places[1::2], choices, strict=True))
