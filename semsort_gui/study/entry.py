"""An answer as the log keeps it."""

from typing import NamedTuple, Self, get_args

from semsort_gui.errors import SemsortError
from semsort_gui.tables.answers import TimedAnswer
from semsort_gui.vocabulary import Answer, Choice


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


def check_choice(choice: str) -> None:
    if choice not in get_args(Choice):
        raise SemsortError(f"“{choice}” is no choice. Use first, second, tie or skip.")
