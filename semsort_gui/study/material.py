"""What a study is made from, and the deck that it gives."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import get_args

from semsort_gui.corpus.index import Index
from semsort_gui.errors import SemsortError
from semsort_gui.questions.corpus_deck import draw_deck
from semsort_gui.questions.decks import neighbour_deck, own_deck, word_deck
from semsort_gui.tables.ratings import Ratings
from semsort_gui.vocabulary import Answer, Choice, Pair, pair_key

NEIGHBOURS_SOUGHT = 10


@dataclass(frozen=True)
class Material:
    """At most one of pairs, words, ratings and a term; answers may come with any, or alone."""

    pairs: Iterable[Pair] | None = None
    words: Iterable[str] | None = None
    ratings: Ratings | None = None
    around: str | None = None
    answers: list[Answer] | None = None

    def __post_init__(self) -> None:
        given = [name for name, value in vars(self).items() if value is not None]
        if len(decks := [name for name in given if name != "answers"]) > 1:
            raise SemsortError(f"Give either `{decks[0]}` or `{decks[1]}`, not both.")

    @property
    def seeks_outlook(self) -> bool:
        return all(value is None for value in vars(self).values())

    def deck(self, index: Index, seed: int, top: int | None = None) -> list[Pair]:
        if self.seeks_outlook:
            return draw_deck(index, seed % 2**64)
        pairs = self.ratings.pairs if self.ratings else () if self.pairs is None else self.pairs
        if self.around is not None:
            pairs = neighbour_deck(index, self.around, top or NEIGHBOURS_SOUGHT)
        elif self.words is not None:
            pairs = word_deck(index, self.words, seed % 2**64)
        questions = (answer.question for answer in self.usable_answers())
        return own_deck(chain(pairs, (pair for q in questions for pair in (q.first, q.second))))

    def usable_answers(self) -> Iterator[Answer]:
        """Those between two different pairs, neither of which is a term beside itself."""
        for answer in self.answers or ():
            check_choice(answer.choice)
            first, second = pair_key(answer.question.first), pair_key(answer.question.second)
            if first != second and first[0] != first[1] and second[0] != second[1]:
                yield answer


def check_choice(choice: str) -> None:
    if choice not in get_args(Choice):
        raise SemsortError(f"“{choice}” is no choice. Use first, second, tie or skip.")
