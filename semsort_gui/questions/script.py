"""What a researcher lays down besides the strategy: repeats, a length, or one fixed list."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from semsort_gui.errors import SemsortError
from semsort_gui.model.lesson import Lesson
from semsort_gui.questions.situation import Ask, Purpose, Situation, unordered
from semsort_gui.questions.strategies import Strategy, ask_by_sorting, with_random_sides

_LEAST_QUESTIONS_BETWEEN = 5


@dataclass(frozen=True)
class Script:
    repeat_share: float = 0
    """Of all questions."""
    length: int | None = None
    fixed: tuple[Ask, ...] = ()

    def __post_init__(self) -> None:
        if not 0 <= self.repeat_share <= 0.5:
            raise SemsortError(f"The share of repeats is {self.repeat_share}. Give 0 to 0.5.")

    def ask(
        self, situation: Situation, strategy: Strategy, learn: Callable[[], Lesson]
    ) -> Ask | None:
        if self.fixed:
            return self._first_unanswered(situation)
        if self.length is not None and len(situation.history) >= self.length:
            return None
        if repeat := self._repeat(situation):
            return repeat
        ask = strategy(situation, learn)
        return ask and with_random_sides(situation, ask)

    def fixed_in_advance(self, situation: Situation, untrained: Lesson) -> "Script":
        """The questions most worth asking of someone unknown. Uses up `situation`."""
        fixed = []
        while ask := self.ask(situation, ask_by_sorting, lambda: untrained):
            fixed.append(ask)
            situation.add(ask.first, ask.second, "tie")
            # Nothing is learned here, so only this keeps the same few pairs from coming back.
            situation.skips.update(ask[:2])
        return replace(self, fixed=tuple(fixed))

    def _first_unanswered(self, situation: Situation) -> Ask | None:
        listed: Counter[tuple[int, int]] = Counter()
        for ask in self.fixed:
            question = unordered(ask.first, ask.second)
            listed[question] += 1
            if listed[question] > situation.asked[question]:
                return ask
        return None

    def _repeat(self, situation: Situation) -> Ask | None:
        """At even intervals, an earlier question with its sides swapped."""
        count = len(situation.history)
        if int((count + 1) * self.repeat_share) == int(count * self.repeat_share):
            return None
        swapped = [
            Ask(second, first)
            for first, second, choice in situation.history[:-_LEAST_QUESTIONS_BETWEEN]
            if choice != "skip" and situation.asked[unordered(first, second)] == 1
        ]
        if not swapped:
            return None
        return swapped[situation.generator(Purpose.REPEAT).integers(len(swapped))]
