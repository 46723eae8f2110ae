"""How well each word of one sentence stands in for each of the other, by the person's own model."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from semsort_gui.model.blend import USUAL_DISTANCE, to_scores
from semsort_gui.model.model import Model
from semsort_gui.model.sentences.reading import Sentence, Word
from semsort_gui.vocabulary import Flags, Floats, Ints, Pair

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
    # In order of spelling, so that the word model is asked about two words in one order only.
    words = sorted({word for pair in pairs for sentence in pair for word in sentence.words})
    numbers = dict(zip(words, range(len(words)), strict=True))
    cells = []
    for pair in pairs:
        rows, columns = (np.array([numbers[w] for w in each.words], np.int64) for each in pair)
        cells.append(np.minimum.outer(rows, columns) * len(words) + np.maximum.outer(rows, columns))
    distinct, places = np.unique(np.concatenate(cells, axis=None), return_inverse=True)
    found = _between(model, words, *np.divmod(distinct, max(len(words), 1)))[places]
    parts = np.split(found, np.cumsum([each.size for each in cells])[:-1])
    return [part.reshape(each.shape) for part, each in zip(parts, cells, strict=True)]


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


def _between(model: Model, words: list[Word], ones: Ints, others: Ints) -> Floats:
    def chosen(flags: Flags) -> Iterator[tuple[Word, Word]]:
        sides = (map(words.__getitem__, side[flags].tolist()) for side in (ones, others))
        return zip(*sides, strict=True)

    def agree(values: list[str]) -> Flags:
        codes = np.unique(values, return_inverse=True)[1]
        return np.asarray(codes[ones] == codes[others])

    is_same, is_known = agree([w.stem for w in words]), np.array([w.is_known for w in words], bool)
    known = is_known[ones] & is_known[others] & ~is_same
    slips = agree([word.stem[0] for word in words]) & ~known & ~is_same
    found = is_same.astype(np.float64)
    found[known] = _by_meaning(model, [(one.term, other.term) for one, other in chosen(known)])
    found[slips] = [_by_spelling(*both) for both in chosen(slips)]
    return found


def _by_meaning(model: Model, terms: list[Pair]) -> Floats:
    scores = model.score(terms)
    if model.learner == "paper":
        scores = scores + USUAL_DISTANCE + to_scores(np.zeros(1))
    scores = np.nan_to_num(scores, nan=_UNRELATED, neginf=_UNRELATED)
    return np.clip((scores - _UNRELATED) / (_SYNONYMOUS - _UNRELATED), 0, _STRONGEST)


def _by_spelling(one: Word, other: Word) -> float:
    """A word that the model does not know may be a slip for the other, or a form of it."""
    if one.is_number:
        return 0.0
    ones, others = _letter_pairs(one.stem), _letter_pairs(other.stem)
    alike = 2 * len(ones & others) / (len(ones) + len(others))
    return min(alike, _STRONGEST) if alike >= _SPELLED_ALIKE else 0.0


@lru_cache(maxsize=20_000)
def _letter_pairs(stem: str) -> frozenset[tuple[str, str]]:
    return frozenset(zip(f" {stem}", f"{stem} ", strict=True))
