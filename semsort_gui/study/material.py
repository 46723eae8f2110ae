"""What a study is made from, and the deck that it gives."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import chain
from typing import get_args

from semsort_gui.corpus.index import Index
from semsort_gui.errors import SemsortError
from semsort_gui.questions.corpus_deck import draw_deck
from semsort_gui.questions.decks import neighbour_deck, own_deck, word_deck
from semsort_gui.study.plan import StudyPlan
from semsort_gui.study.wording import without_options
from semsort_gui.tables.answers import TimedAnswer
from semsort_gui.tables.layout import read_table
from semsort_gui.tables.ratings import Ratings
from semsort_gui.tables.word_lists import Pasted, read_list
from semsort_gui.vocabulary import Answer, Choice, Pair, pair_key

NEIGHBOURS_SOUGHT = 10


@dataclass(frozen=True)
class Material:
    """At most one of pairs, words, ratings and a term; answers may come with any, or alone."""

    pairs: Iterable[Pair] | None = None
    words: Iterable[str] | None = None
    ratings: Ratings | None = None
    around: str | None = None
    answers: Sequence[Answer | TimedAnswer] | None = None

    def __post_init__(self) -> None:
        if len(decks := [name for name in self._given if name != "answers"]) > 1:
            raise SemsortError(f"Give either `{decks[0]}` or `{decks[1]}`, not both.")

    @property
    def seeks_outlook(self) -> bool:
        return not self._given

    def deck(self, index: Index, seed: int, top: int | None = None) -> list[Pair]:
        if self.seeks_outlook:
            return draw_deck(index, seed % 2**64)
        pairs = self.ratings.pairs if self.ratings else () if self.pairs is None else self.pairs
        if self.around is not None:
            pairs = neighbour_deck(index, self.around, top or NEIGHBOURS_SOUGHT)
        elif self.words is not None:
            pairs = word_deck(index, self.words, seed % 2**64)
        questions = (timed.answer.question for timed in self.usable_answers)
        return own_deck(chain(pairs, (pair for q in questions for pair in (q.first, q.second))))

    @cached_property
    def usable_answers(self) -> list[TimedAnswer]:
        """Those between two different pairs, neither of which is a term beside itself."""
        usable = []
        for given in self.answers or ():
            timed = given if isinstance(given, TimedAnswer) else TimedAnswer(given, "", None)
            check_choice(timed.answer.choice)
            question = timed.answer.question
            first, second = pair_key(question.first), pair_key(question.second)
            if first != second and first[0] != first[1] and second[0] != second[1]:
                usable.append(timed)
        return usable

    @property
    def _given(self) -> list[str]:
        return [field.name for field in fields(self) if getattr(self, field.name) is not None]


def read_plan(plan: StudyPlan) -> tuple[Material, str]:
    """The material, and the reader's remark on how it took the list."""
    source = plan.table or (None if plan.pasted is None else Pasted(plan.pasted))
    if source is None:
        return Material(around=plan.around), ""
    if plan.is_only_pairs:
        table = read_table(source)
        return Material(table.pairs()), without_options(table.remark)
    found = read_list(source)
    remark = without_options(found.remark)
    if found.kind == "words":
        return Material(words=found.words), remark
    if found.kind == "answers":
        return Material(answers=found.timed_answers), remark
    if found.kind == "ratings":
        return Material(ratings=found.ratings), remark
    return Material(found.pairs), remark


def check_choice(choice: str) -> None:
    if choice not in get_args(Choice):
        raise SemsortError(f"“{choice}” is no choice. Use first, second, tie or skip.")
