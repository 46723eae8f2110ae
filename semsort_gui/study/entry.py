"""An answer as the log keeps it."""

from datetime import UTC, datetime
from typing import NamedTuple, Self

from semsort_gui.study.advice import estimate_agreement
from semsort_gui.study.loop import Loop
from semsort_gui.tables.answers import TimedAnswer
from semsort_gui.vocabulary import Answer, Choice, Floats, Question


class Credits(NamedTuple):
    """For predicting a check: 1 if right, 0 if wrong, and a half for a draw."""

    personal: float
    untrained: float


class Entry(NamedTuple):
    """An answer, with what the models held just before it was given.

    Nothing was held about an imported answer, so it is never a check.
    """

    answer: Answer
    answered_at: str
    response_seconds: float | None
    predicted: Choice | None = None
    predicted_untrained: Choice | None = None
    estimated_agreement: float | None = None
    original_choice: Choice | None = None
    """Set while the choice differs from the one made when the question was asked."""
    participant: str = ""
    """Whom an imported answer's table names."""

    @classmethod
    def given_now(
        cls, loop: Loop, question: Question, choice: Choice, response_seconds: float | None
    ) -> Self:
        first, second = loop.places(question)
        # Only the question just drawn is a fair test of the model.
        drawn = loop.next_question() if question.is_check else None
        is_check = drawn is not None and drawn.is_check and drawn == question
        return cls(
            Answer(Question(loop.deck[first], loop.deck[second], is_check), choice),
            datetime.now(UTC).isoformat(timespec="milliseconds"),
            response_seconds,
            _prediction(loop.lesson().scores, first, second),
            _prediction(loop.untrained.scores, first, second),
            estimate_agreement(loop.lesson()),
        )

    @classmethod
    def imported(cls, loop: Loop, timed: TimedAnswer) -> Self:
        first, second = loop.places(timed.answer.question)
        return cls(
            Answer(Question(loop.deck[first], loop.deck[second]), timed.answer.choice),
            timed.time,
            timed.response_seconds,
            original_choice=timed.original_choice,
            participant=timed.participant,
        )

    @property
    def is_imported(self) -> bool:
        return self.predicted is None

    @property
    def unedited_choice(self) -> Choice:
        return self.original_choice or self.answer.choice

    @property
    def credits(self) -> Credits | None:
        """Of a decided check. An edit may follow a look at the model, so it earns nothing."""
        choice = self.unedited_choice
        if not self.answer.question.is_check or choice not in ("first", "second"):
            return None
        predictions = self.predicted, self.predicted_untrained
        return Credits(
            *(0.5 if guess == "tie" else float(guess == choice) for guess in predictions)
        )

    def edited(self, choice: Choice) -> Self:
        original = None if choice == self.unedited_choice else self.unedited_choice
        return self._replace(answer=Answer(self.answer.question, choice), original_choice=original)

    def redone(self, later: "Entry") -> Self:
        """With the choice and the times of a later answer to the same question."""
        return self.edited(later.answer.choice)._replace(
            answered_at=later.answered_at, response_seconds=later.response_seconds
        )

    def exported(self, participant: str, is_repeat: bool) -> TimedAnswer:
        return TimedAnswer(
            self.answer,
            self.answered_at,
            self.response_seconds,
            self.participant if self.is_imported else participant,
            "" if self.is_imported else "first",
            is_repeat,
            self.original_choice,
        )


def _prediction(scores: Floats, first: int, second: int) -> Choice:
    if scores[first] > scores[second]:
        return "first"
    return "second" if scores[second] > scores[first] else "tie"
