"""Ask, answer, learn: in memory, for the window and for simulations alike."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.errors import SemsortError
from semsort_gui.model.learners import make_learner, to_preferences
from semsort_gui.model.lesson import AnyModel, Learner, Lesson, of_words
from semsort_gui.model.model import Model
from semsort_gui.questions.script import Script
from semsort_gui.questions.situation import Ask, Situation
from semsort_gui.questions.sorting import best_rival
from semsort_gui.questions.strategies import STRATEGIES, insertion_sort, with_random_sides
from semsort_gui.study.advice import estimate_agreement
from semsort_gui.study.entry import Entry
from semsort_gui.tables.answers import TimedAnswer
from semsort_gui.vocabulary import Answer, Choice, Floats, Pair, Preferences, Question, pair_key


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    learner: str = "default"
    strategy: str = "sort"
    seeks_outlook: bool = False
    top: int | None = None
    joined_pairs: int = 0


class Loop:
    """Everything here follows from index, deck, settings and answers, whatever came between."""

    def __init__(
        self,
        index: Index,
        deck: Sequence[Pair],
        settings: Settings,
        learner: Learner | None = None,
        word_model: Model | None = None,
    ) -> None:
        if settings.strategy not in STRATEGIES:
            raise SemsortError(
                f"There is no strategy “{settings.strategy}”. Choose from {', '.join(STRATEGIES)}."
            )
        self.index, self.deck, self.settings = index, deck, settings
        self.situation, self._script = self.fresh_situation(), Script()
        self.learner = learner or make_learner(settings.learner, index, deck, word_model)
        self._places = {pair_key(pair): place for place, pair in enumerate(deck)}
        self.untrained = self.learner.learn(to_preferences([]))
        self._lesson: Lesson | None = self.untrained
        self._question: Question | None = None

    def fresh_situation(self) -> Situation:
        s = self.settings
        return Situation(self.deck, s.seed, s.seeks_outlook, s.top, s.joined_pairs)

    def follow(self, script: Script) -> None:
        if script != self._script:
            self._script, self._question = script, None

    def places(self, question: Question) -> tuple[int, int]:
        first, second = (self._places.get(pair_key(p)) for p in (question.first, question.second))
        if first is None or second is None or first == second:
            raise SemsortError(
                f"{question.first} and {question.second} are not two pairs of this study's deck."
            )
        return first, second

    def entry_for(self, question: Question, choice: Choice, seconds: float | None) -> Entry:
        """Of an answer that is given now, and not yet added."""
        first, second = self.places(question)
        # Only the question just drawn is a fair test of the model.
        drawn = self.next_question() if question.is_check else None
        is_check = drawn is not None and drawn.is_check and drawn == question
        return Entry(
            Answer(Question(self.deck[first], self.deck[second], is_check), choice),
            datetime.now(UTC).isoformat(timespec="milliseconds"),
            seconds,
            _prediction(self.lesson().scores, first, second),
            _prediction(self.untrained.scores, first, second),
            estimate_agreement(self.lesson()),
        )

    def imported_entry(self, timed: TimedAnswer) -> Entry:
        first, second = self.places(timed.answer.question)
        return Entry(
            Answer(Question(self.deck[first], self.deck[second]), timed.answer.choice),
            timed.time,
            timed.response_seconds,
            original_choice=timed.original_choice,
            participant=timed.participant,
        )

    def add(self, question: Question, choice: Choice) -> None:
        self.situation.add(*self.places(question), choice)
        self._lesson = self._question = None

    def replay(self, answers: Iterable[Answer]) -> None:
        for answer in answers:
            self.add(answer.question, answer.choice)

    def rewind(self, answer_count: int) -> None:
        while len(self.situation.history) > answer_count:
            self.situation.pop()
        self._lesson = self._question = None

    def lesson(self) -> Lesson:
        if self._lesson is None:
            self._lesson = self._with_exact_order(self.learner.learn(self._preferences()))
        return self._lesson

    def warm_up(self) -> None:
        """Load or compile the kernels now, so that the first answer is as quick as any."""
        self.learner.learn(to_preferences([(0, 1, "first")]))

    def model_after(self, answer_count: int) -> AnyModel:
        if answer_count == len(self.situation.history):
            return self.lesson().model
        return self.learner.learn(self._preferences(answer_count)).model

    def next_question(self) -> Question | None:
        if self._question is None:
            strategy = STRATEGIES[self.settings.strategy]
            if ask := self._script.ask(self.situation, strategy, self.lesson):
                self._pose(ask)
        return self._question

    def ask_again(self, question: Question) -> None:
        """It stays a check only if it would have been drawn anyway."""
        if question != self.next_question():
            self._pose(Ask(*self.places(question)))

    def challenge(self, pair: Pair) -> None:
        """Make the next question one about this pair of the deck."""
        ask = best_rival(self.situation, self.lesson(), self._places[pair_key(pair)])
        if ask is None:
            raise SemsortError(
                f"{pair[0]}–{pair[1]} has been set against every other pair. "
                "Change one of those answers instead."
            )
        self._pose(with_random_sides(self.situation, ask))

    def _pose(self, ask: Ask) -> None:
        self._question = Question(self.deck[ask.first], self.deck[ask.second], ask.is_check)

    def _preferences(self, answer_count: int | None = None) -> Preferences:
        return to_preferences(self.situation.history[:answer_count])

    def _with_exact_order(self, lesson: Lesson) -> Lesson:
        """A finished insertion sort is exact, so the sorter's scores are dealt out in its order."""
        if self.settings.strategy != "insertion" or self.settings.learner != "default":
            return lesson
        order, unfinished = insertion_sort(self.situation)
        if unfinished or any(self.situation.skips.values()):
            return lesson
        scores: Floats = np.empty(len(order))
        scores[order] = np.sort(lesson.scores)[::-1]
        model = of_words(lesson.model).with_asked_scores(self.deck, scores)
        return Lesson(model, scores, lesson.belief, lesson.leanings)


def _prediction(scores: Floats, first: int, second: int) -> Choice:
    if scores[first] > scores[second]:
        return "first"
    return "second" if scores[second] > scores[first] else "tie"
