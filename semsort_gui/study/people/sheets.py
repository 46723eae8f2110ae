"""One person's answers, from a study or a table. Reading them needs no index."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from semsort_gui.corpus.index import Index
from semsort_gui.errors import SemsortError
from semsort_gui.model.learners import SENTENCE_LEARNER
from semsort_gui.model.lesson import AnyModel
from semsort_gui.model.model import Model
from semsort_gui.questions.decks import own_deck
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
    is_of_sentences: bool = False

    @classmethod
    def of_study(
        cls, path: Path, description: Description, deck: Sequence[Pair], entries: Sequence[Entry]
    ) -> Self:
        answers = [entry.exported(description.participant, is_repeat=False) for entry in entries]
        name = description.participant or path.stem
        return cls(name, deck, _without_skips(answers), description.is_of_sentences)

    @cached_property
    def verdicts(self) -> dict[QuestionKey, Pair | None]:
        """The latest answer to each question."""
        return dict(verdict(timed.answer) for timed in self.answers)

    def learn(self, index: Index, word_model: Model | None = None) -> AnyModel:
        """`word_model` counts only for sentences."""
        settings = Settings(learner=SENTENCE_LEARNER) if self.is_of_sentences else Settings()
        loop = Loop(index, own_deck(self.deck), settings, word_model=word_model)
        loop.replay(timed.answer for timed in self.answers)
        return loop.lesson().model


def verdict(answer: Answer) -> tuple[QuestionKey, Pair | None]:
    """The question and its winner, whatever the sides and spellings. A tie has no winner."""
    sides = {"first": pair_key(answer.question.first), "second": pair_key(answer.question.second)}
    return frozenset(sides.values()), sides.get(answer.choice)


def table_sheets(path: Path) -> list[AnswerSheet]:
    """One for each participant that the table names."""
    found = read_list(path)
    if not found.timed_answers:
        raise SemsortError(
            f"{path} holds {found.kind}, not answers. Give a study, a model or a table of answers."
        )
    by_name: dict[str, list[TimedAnswer]] = {}
    for timed in Material(answers=found.timed_answers).usable_answers:
        by_name.setdefault(timed.participant or path.stem, []).append(timed)
    sheets = [
        _sheet(name, answers, found.kind == "sentences")
        for name, answers in by_name.items()
        if _without_skips(answers)
    ]
    if not sheets:
        raise SemsortError(f"{path} holds no answer between two different pairs. Leave it out.")
    return sheets


def _sheet(name: str, answers: Sequence[TimedAnswer], is_of_sentences: bool) -> AnswerSheet:
    questions = (timed.answer.question for timed in answers)
    deck, _ = distinct_pairs(pair for q in questions for pair in (q.first, q.second))
    return AnswerSheet(name, deck, _without_skips(answers), is_of_sentences)


def _without_skips(answers: Sequence[TimedAnswer]) -> list[TimedAnswer]:
    return [timed for timed in answers if timed.answer.choice != "skip"]
