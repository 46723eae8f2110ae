"""One person's answers, from a study or a table. Reading them needs no index."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from semsort_gui.corpus.index import Index
from semsort_gui.errors import SemsortError
from semsort_gui.model.model import Model
from semsort_gui.study.description import Description
from semsort_gui.study.entry import Entry
from semsort_gui.study.loop import Loop, Settings
from semsort_gui.study.material import Material
from semsort_gui.tables.answers import TimedAnswer
from semsort_gui.tables.word_lists import read_list
from semsort_gui.vocabulary import Answer, Pair, distinct_pairs, pair_key

QuestionKey = frozenset[Pair]


@dataclass(frozen=True, eq=False)
class AnswerSheet:
    name: str
    deck: Sequence[Pair]
    answers: Sequence[TimedAnswer]
    """Without skips, which say nothing."""

    @classmethod
    def of_study(
        cls, path: Path, description: Description, deck: Sequence[Pair], entries: Sequence[Entry]
    ) -> Self:
        answers = [entry.exported(description.participant, is_repeat=False) for entry in entries]
        return cls(description.participant or path.stem, deck, _telling(answers))

    @cached_property
    def verdicts(self) -> dict[QuestionKey, Pair | None]:
        """The latest answer to each question."""
        return dict(verdict(timed.answer) for timed in self.answers)

    def learn(self, index: Index) -> Model:
        loop = Loop(index, Material(self.deck).deck(index, seed=0), Settings())
        loop.replay(timed.answer for timed in self.answers)
        return loop.lesson().model


def verdict(answer: Answer) -> tuple[QuestionKey, Pair | None]:
    """The question and its winner, whatever the sides and spellings. A tie has no winner."""
    sides = {"first": pair_key(answer.question.first), "second": pair_key(answer.question.second)}
    return frozenset(sides.values()), sides.get(answer.choice)


def table_sheets(path: Path) -> list[AnswerSheet]:
    """One for each participant that the table names."""
    found = read_list(path)
    if found.kind != "answers":
        raise SemsortError(
            f"{path} holds {found.kind}, not answers. Give a study, a model or a table of answers."
        )
    by_name: dict[str, list[TimedAnswer]] = {}
    for timed in Material(answers=found.timed_answers).usable_answers:
        by_name.setdefault(timed.participant or path.stem, []).append(timed)
    sheets = [_sheet(name, answers) for name, answers in by_name.items() if _telling(answers)]
    if not sheets:
        raise SemsortError(f"{path} holds no answer between two different pairs. Leave it out.")
    return sheets


def _sheet(name: str, answers: Sequence[TimedAnswer]) -> AnswerSheet:
    questions = (timed.answer.question for timed in answers)
    deck, _ = distinct_pairs(pair for q in questions for pair in (q.first, q.second))
    return AnswerSheet(name, deck, _telling(answers))


def _telling(answers: Sequence[TimedAnswer]) -> list[TimedAnswer]:
    return [timed for timed in answers if timed.answer.choice != "skip"]
