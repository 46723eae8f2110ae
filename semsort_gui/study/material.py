"""What a study is made from, and the deck that it gives."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import chain

from semsort_gui.corpus.index import Index
from semsort_gui.errors import SemsortError
from semsort_gui.model.learners import SENTENCE_LEARNER
from semsort_gui.questions.corpus_deck import draw_deck
from semsort_gui.questions.decks import neighbour_deck, own_deck, word_deck
from semsort_gui.study.entry import check_choice
from semsort_gui.study.plan import StudyPlan
from semsort_gui.study.wording import without_options
from semsort_gui.tables.answers import TimedAnswer, holds_answers
from semsort_gui.tables.layout import read_table
from semsort_gui.tables.ratings import Ratings
from semsort_gui.tables.word_lists import Pasted, TermList, read_list
from semsort_gui.vocabulary import Answer, Pair, pair_key

NEIGHBOURS_SOUGHT = 10


@dataclass(frozen=True)
class Material:
    """At most one of pairs, words, ratings, a term and sentences.

    Answers may come with any, or alone, and ratings may come with sentences.
    """

    pairs: Iterable[Pair] | None = None
    words: Iterable[str] | None = None
    ratings: Ratings | None = None
    around: str | None = None
    answers: Sequence[Answer | TimedAnswer] | None = None
    sentences: Iterable[Pair] | None = None

    def __post_init__(self) -> None:
        extras = ["answers"] if self.sentences is None else ["answers", "ratings"]
        if len(decks := [name for name in self._given if name not in extras]) > 1:
            raise SemsortError(f"Give either `{decks[0]}` or `{decks[1]}`, not both.")

    @property
    def seeks_outlook(self) -> bool:
        return not self._given

    def learner(self, chosen: str, has_word_model: bool) -> str:
        if self.sentences is None and has_word_model:
            raise SemsortError("`word_model` is for sentences to build on. Give `sentences` too.")
        if self.sentences is not None and chosen != "default":
            raise SemsortError(f"The learner “{chosen}” is not for sentences. Leave it out.")
        return chosen if self.sentences is None else SENTENCE_LEARNER

    def deck(self, index: Index, seed: int, top: int | None = None) -> list[Pair]:
        if self.seeks_outlook:
            return draw_deck(index, seed % 2**64)
        pairs: Iterable[Pair] = () if self.pairs is None else self.pairs
        if self.sentences is not None:
            pairs = self.sentences
        elif self.ratings:
            pairs = self.ratings.pairs
        elif self.around is not None:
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
    if plan.is_only_pairs and not holds_answers(table := read_table(source)):
        material = (
            Material(sentences=table.pairs()) if table.holds_sentences else Material(table.pairs())
        )
        return material, without_options(table.remark)
    found = read_list(source)
    remark = without_options(found.remark)
    is_of_sentences = found.kind == "sentences" if plan.as_sentences is None else plan.as_sentences
    return _of_list(found, is_of_sentences), remark


def _of_list(found: TermList, is_of_sentences: bool) -> Material:
    answers = found.timed_answers or None
    if found.kind == "words" and is_of_sentences:
        raise SemsortError(
            "Sentences come in pairs, and this list has one column. Put two on each line, with a "
            "tab between them, or each in quotation marks with a comma between."
        )
    if is_of_sentences:
        return Material(sentences=found.pairs, ratings=found.ratings, answers=answers)
    if found.kind == "words":
        return Material(words=found.words)
    if found.ratings or answers:
        return Material(ratings=found.ratings, answers=answers)
    return Material(found.pairs)
