"""An answer as the log keeps it."""

from datetime import UTC, datetime
from typing import NamedTuple, Self

from semsort_gui.study.advice import estimate_agreement
from semsort_gui.study.loop import Loop
from semsort_gui.tables.answers import TimedAnswer
from semsort_gui.vocabulary import Answer, Choice, Floats, Question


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
        answer, time, seconds = timed
        first, second = loop.places(answer.question)
        return cls(
            Answer(Question(loop.deck[first], loop.deck[second]), answer.choice), time, seconds
        )

    @property
    def is_imported(self) -> bool:
        return self.predicted is None


def _prediction(scores: Floats, first: int, second: int) -> Choice:
    if scores[first] > scores[second]:
        return "first"
    return "second" if scores[second] > scores[first] else "tie"
