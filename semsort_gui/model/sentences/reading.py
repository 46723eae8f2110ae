"""From a sentence to its words: their stems, places and weights."""

import math
import re
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from semsort_gui.corpus.terms import BREAK, token_pattern
from semsort_gui.model.model import Model
from semsort_gui.vocabulary import Floats, plain

MAX_WORDS = 400
"""Only so many are read: aligning two texts takes the product of their lengths."""
_NUMBER = r"\d+(?:[.,]\d+)+"
_THOUSANDS = re.compile(r",(?=\d{3}\b)")
_RAREST_SHARE = 2e-5
_FEWEST_CONTEXTS = 50
"""Added to a corpus's own, so that in a tiny one a word that is everywhere still has a weight."""


class Word(NamedTuple):
    term: str
    """The spelling that the word model is asked about."""
    stem: str
    weight: float
    """Its inverse document frequency, from 0 to 1; 0 for a stop word."""
    is_known: bool
    is_number: bool


@dataclass(frozen=True, eq=False)
class Sentence:
    text: str
    tokens: list[str]
    """Every word as written."""
    spans: list[tuple[int, int]]
    all_words: list[Word]
    is_cut: bool

    @cached_property
    def places(self) -> list[int]:
        """Of the words that carry meaning; of the stop words, if it has no others."""
        telling = [place for place, word in enumerate(self.all_words) if word.weight]
        return telling or list(range(len(self.all_words)))

    @cached_property
    def words(self) -> list[Word]:
        return [self.all_words[place] for place in self.places]

    @cached_property
    def weights(self) -> Floats:
        return np.array([word.weight or 0.1 for word in self.words])


class Reader:
    """Looks each spelling up once."""

    def __init__(self, model: Model) -> None:
        self._index = index = model.index
        taught = [plain(term) for pair in model.asked_pairs for term in pair]
        self._taught = set(taught)
        # What the person said about "cat" goes for "cats" too.
        self._taught_by_stem = {index.analyser.key(term): term for term in reversed(taught)}
        self._word = cache(self._look_up)

    def read(self, text: str) -> Sentence:
        found = ((m, self._word(m[0])) for m in _pattern(text.isascii()).finditer(text))
        with_words = ((m, word) for m, word in found if word)
        kept, is_cut = list(islice(with_words, MAX_WORDS)), any(with_words)
        tokens, spans = [m[0] for m, _ in kept], [m.span() for m, _ in kept]
        end = spans[-1][1] if is_cut else len(text)
        return Sentence(text[:end], tokens, spans, [word for _, word in kept], is_cut)

    def _look_up(self, token: str) -> Word | None:
        index, term = self._index, plain(token)
        is_number = term[:1].isdigit()
        stem = index.analyser.key(token)
        if stem in ("", BREAK):
            return None
        if is_number:
            stem = _THOUSANDS.sub("", term)
        if term not in self._taught:
            term = self._taught_by_stem.get(stem, term)
        if stem in index.analyser.filler_codes:
            return Word(term, stem, 0.0, False, False)
        contexts = len(index.contexts(term))
        share = max(contexts / (index.context_count + _FEWEST_CONTEXTS), _RAREST_SHARE)
        is_known = (contexts > 0 and not is_number) or term in self._taught
        return Word(term, stem, math.log(share) / math.log(_RAREST_SHARE), is_known, is_number)


def has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


@cache
def _pattern(is_ascii: bool) -> re.Pattern[str]:
    """The index's own tokens, except that 3.14 and 1,000 stay whole."""
    return re.compile(f"{_NUMBER}|{token_pattern(is_ascii).pattern}")
