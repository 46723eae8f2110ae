"""How well each word of one sentence stands in for each of the other, by the person's own model."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from semsort_gui.model.blend import USUAL_DISTANCE, to_scores
from semsort_gui.model.model import Model
from semsort_gui.model.sentences.reading import Sentence, Word
from semsort_gui.vocabulary import Floats, Pair

# Word scores: of two words that have nothing to do with each other, and of two synonyms.
_UNRELATED, _SYNONYMOUS = 0.2, 0.85
_STRONGEST = 0.95
"""Only a word itself is its full equal."""
_WEAKEST_LINK = 0.35
_SPELLED_ALIKE = 0.6


class Link(NamedTuple):
    one: tuple[int, int]
    """Where the word starts and ends in the one sentence, as for a slice."""
    other: tuple[int, int]
    strength: float
    """Up to 1, which is the same word."""


def strengths(model: Model, pairs: Sequence[tuple[Sentence, Sentence]]) -> list[Floats]:
    """For each pair, (the one's words, the other's words), from 0 to 1."""
    places: dict[tuple[Word, Word], int] = {}
    cells = [
        [places.setdefault(both, len(places)) for both in product(one.words, other.words)]
        for one, other in pairs
    ]
    found = np.array([_by_spelling(*both) for both in places])
    known = np.array([a.is_known and b.is_known and a.stem != b.stem for a, b in places], bool)
    terms = [
        (a.term, b.term) if a.term <= b.term else (b.term, a.term)
        for (a, b), is_known in zip(places, known.tolist(), strict=True)
        if is_known
    ]
    found[known] = _by_meaning(model, terms)
    return [
        found[own].reshape(len(one.words), len(other.words))
        for own, (one, other) in zip(cells, pairs, strict=True)
    ]


def matches(strength: Floats) -> Iterator[tuple[int, int]]:
    """Rows with columns, each at most once, from the strongest. Of equals, the nearest in place."""
    rows, columns = np.nonzero(strength >= _WEAKEST_LINK)
    apart = np.abs((rows + 0.5) / strength.shape[0] - (columns + 0.5) / strength.shape[1])
    order = np.lexsort((apart, -strength[rows, columns]))
    taken_rows, taken_columns = set(), set()
    for row, column in zip(rows[order].tolist(), columns[order].tolist(), strict=True):
        if row not in taken_rows and column not in taken_columns:
            taken_rows.add(row)
            taken_columns.add(column)
            yield row, column


def links(one: Sentence, other: Sentence, strength: Floats) -> list[Link]:
    return [
        Link(one.spans[one.places[r]], other.spans[other.places[c]], float(strength[r, c]))
        for r, c in matches(strength)
    ]


def _by_meaning(model: Model, terms: list[Pair]) -> Floats:
    scores = model.score(terms)
    if model.learner == "paper":
        scores = scores + USUAL_DISTANCE + to_scores(np.zeros(1))
    scores = np.nan_to_num(scores, nan=_UNRELATED, neginf=_UNRELATED)
    return np.clip((scores - _UNRELATED) / (_SYNONYMOUS - _UNRELATED), 0, _STRONGEST)


def _by_spelling(one: Word, other: Word) -> float:
    """A word that the model does not know may be a slip for the other, or a form of it."""
    if one.stem == other.stem:
        return 1.0
    if (one.is_known and other.is_known) or one.stem[0] != other.stem[0] or one.is_number:
        return 0.0
    ones, others = _letter_pairs(one.stem), _letter_pairs(other.stem)
    alike = 2 * len(ones & others) / (len(ones) + len(others))
    return min(alike, _STRONGEST) if alike >= _SPELLED_ALIKE else 0.0


@lru_cache(maxsize=20_000)
def _letter_pairs(stem: str) -> frozenset[tuple[str, str]]:
    return frozenset(zip(f" {stem}", f"{stem} ", strict=True))
