"""A word in its sentence: its contexts count by how much they resemble that sentence."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from semsort_gui.corpus.index import Index, unit_rows
from semsort_gui.corpus.terms import split_tokens
from semsort_gui.errors import SemsortError
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.measure import Sums
from semsort_gui.vocabulary import Floats, Ints, Pair

Context = str | tuple[str, str]
"""One sentence for the pair, or one for each of its terms."""

MAX_CONTEXT_LENGTH = 100_000
_HALF_DISTANCE = 10.0
"""A word this many tokens away counts half."""
_DAMPING = 10.0
"""Keeps a context of one or two words from seeming the very image of the sentence."""
_MOST_DEVIATIONS = 3.0


class Sense(NamedTuple):
    factors: Floats
    """For each of the term's contexts, with a mean of 1."""
    vector: Floats

    @classmethod
    def plain(cls, index: Index, term: str) -> "Sense":
        return cls(np.ones(len(index.contexts(term))), index.vector(term))

    @classmethod
    def of(cls, index: Index, term: str, sentence: str) -> "Sense":
        """A sentence with no other known word leaves the term as it is."""
        plain, contexts = cls.plain(index, term), index.contexts(term)
        clues, nearness = _clues(index, term, sentence)
        if not (len(contexts) and len(clues)):
            return plain
        around = index.terms_in(contexts, index.common_terms)
        words, places = np.unique(around.items, return_inverse=True)
        echoes: Floats
        vector: Floats
        if len(index.vectors):
            # Not scaled to length 1: a sentence on many things has a short mean, and says less.
            gist = np.average(index.vectors[clues], 0, nearness * _rarity(index, clues) + 1e-9)
            echoes, vector = index.vectors[words] @ gist, plain.vector + gist
        else:
            echoes, vector = np.isin(words, clues).astype(np.float32), plain.vector.copy()
        shares = _rarity(index, words) * ~np.isin(words, _numbers(index, term))
        around = around._replace(items=places.astype(np.int32))
        likeness = around.totals(shares * echoes) / (around.totals(shares) + _DAMPING)
        deviations = (likeness - likeness.mean()) / (likeness.std() + 1e-9)
        factors = np.exp(np.minimum(deviations, _MOST_DEVIATIONS))
        return cls(factors / factors.mean(), unit_rows(vector[None].astype(np.float32))[0])


class SituatedEvidence(Evidence):
    """Each term that the sentence holds takes its sense there; if neither, the first does."""

    def __init__(self, index: Index, pairs: Sequence[Pair], context: Context) -> None:
        placed = [_place(index, pair, context) for pair in pairs]
        # Look-ups ignore the trailing spaces, which keep a term's senses apart.
        super().__init__(index, [(a + " " * i, b + " " * j) for (a, i), (b, j) in placed])
        sentences = ("", context) if isinstance(context, str) else ("", *context)
        self._senses = {
            place: Sense.of(index, term, sentences[number])
            for place, term in enumerate(self.terms)
            if (number := len(term) - len(term.rstrip(" ")))
        }

    @cached_property
    def vectors(self) -> Floats:
        vectors = super().vectors
        for place, sense in self._senses.items():
            vectors[place] = sense.vector
        return vectors

    def shared_weights(self, weights: Floats) -> Floats:
        """For each of the shared contexts. A sense deals its term's whole weight out anew."""
        (starts, shared), reweighted = self.shared_contexts, weights[self.shared_contexts.items]
        for place, sense in self._senses.items():
            if len(own := self.index.contexts(self.terms[place])):
                factors = sense.factors / np.average(sense.factors, weights=weights[own])
                for pair in np.flatnonzero((self.ones == place) | (self.others == place)):
                    span = slice(starts[pair], starts[pair + 1])
                    reweighted[span] *= factors[np.searchsorted(own, shared[span])]
        return reweighted

    def sums(self, weights: Floats) -> Sums:
        sums, owners = super().sums(weights), self.shared_contexts.owners()
        shared = np.bincount(owners, self.shared_weights(weights), len(self.pairs))
        return sums._replace(shared=np.minimum(shared, np.minimum(sums.one, sums.other)))


def _place(index: Index, pair: Pair, context: Context) -> list[tuple[str, int]]:
    """Each term, with the number from 1 of its sentence, or 0 for none."""
    terms = [term.strip() for term in pair]
    if not isinstance(context, str):
        return [(terms[0], 1 if context[0] else 0), (terms[1], 2 if context[1] else 0)]
    key = index.analyser.key
    held = [f" {key(term)} " in f" {key(context)} " for term in terms]
    return [(terms[0], int(held[0] or not held[1])), (terms[1], int(held[1]))]


def _numbers(index: Index, term: str) -> list[int]:
    numbers = map(index.number, [term, *split_tokens(term)])
    return [number for number in numbers if number is not None and number < index.common_terms]


def _rarity(index: Index, terms: Ints) -> Floats:
    starts = index.posting_starts
    rarity: Floats = np.log(index.context_count / (starts[terms + 1] - starts[terms]))
    return rarity


def _clues(index: Index, term: str, sentence: str) -> tuple[Ints, Floats]:
    """The sentence's other common terms, and how near to `term` each stands, from 1 down."""
    if len(sentence) > MAX_CONTEXT_LENGTH:
        raise SemsortError(
            f"A context is limited to {MAX_CONTEXT_LENGTH:,} characters. Shorten it."
        )
    tokens, key = split_tokens(sentence), index.analyser.key
    first_stem = key(term).partition(" ")[0]
    places: Ints = np.flatnonzero([key(token) == first_stem for token in tokens])
    own = _numbers(index, term)
    nearness: dict[int, float] = {}
    for place, number in enumerate(map(index.number, tokens)):
        if number is not None and number < index.common_terms and number not in own:
            distance = np.abs(places - place).min() if len(places) else 0
            nearness[number] = max(nearness.get(number, 0), 0.5 ** (distance / _HALF_DISTANCE))
    return np.array(list(nearness), np.int64), np.array(list(nearness.values()))
