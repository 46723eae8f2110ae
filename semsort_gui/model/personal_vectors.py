"""Vectors whose cosines imitate a model's scores, for tools that know only vectors.

They start as the corpus's own, and are fitted to the model's scores of the deck, of each term's
likely neighbours and of random pairs.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from semsort_gui.corpus.index import Index, unit_rows
from semsort_gui.errors import SemsortError
from semsort_gui.jit import kernel
from semsort_gui.metrics import ranks, spearman
from semsort_gui.model.model import Model
from semsort_gui.model.vector_pairs import close_pairs, random_pairs, without
from semsort_gui.vocabulary import Floats, Ints, Pair, plain

_HELD_OUT = 2000
_FLOOR = 0.4
"""The cosine of unrelated terms. It lies in one added dimension, which lets a term be closer to
everything, or further."""
_PASSES = 4
_RATE = 0.3
_DECK_PASSES = 10


class Fidelity(NamedTuple):
    """Spearman between cosines and the model's scores."""

    personal: float
    corpus: float


class PersonalVectors(NamedTuple):
    rows: dict[str, int]
    """Each term's row, commonest first. Spellings that the model takes for one term share one."""
    vectors: Floats
    deck: Fidelity
    close: Fidelity
    """On pairs of neighbours that were kept out of the fitting."""
    random: Fidelity
    """On random pairs that were kept out of it."""


def check_has_vectors(index: Index) -> None:
    if not len(index.vectors):
        raise SemsortError(
            f"The index “{index.name}” has no vectors to start from: it is too small, or was built "
            "with --counts-only. Export a similarity matrix, or use another index."
        )


def personal_vectors(model: Model, deck: Sequence[Pair], count: int) -> PersonalVectors:
    """For the `count` commonest terms, and those of the deck's pairs that have a score."""
    index, generator = model.index, np.random.default_rng(0)
    check_has_vectors(index)
    deck = [pair for pair, score in zip(deck, model.score(deck), strict=True) if score == score]
    common = map(index.word, range(min(count, len(index.vectors))))
    terms, rows = _numbered([*common, *chain.from_iterable(deck)])
    start = np.array([index.vector(term) for term in terms])

    decked = np.array([rows[term] for pair in deck for term in pair], np.int64).reshape(-1, 2)
    close = without(close_pairs(model, terms, start, count), decked, generator)
    random = without(random_pairs(len(terms), generator), np.vstack([decked, close]), generator)
    fitted = np.vstack([decked, close[_HELD_OUT:], random[_HELD_OUT:]])

    def scores(pairs: Ints) -> Floats:
        # Scoring is quickest when a term's pairs stand together.
        order, result = np.argsort(pairs[:, 0], kind="stable"), np.empty(len(pairs))
        result[order] = model.score((terms[one], terms[other]) for one, other in pairs[order])
        return result

    vectors = _fit(start, fitted, scores(fitted), len(decked), generator)

    def fidelity(pairs: Ints) -> Fidelity:
        wanted = scores(pairs)
        return Fidelity(*(spearman(_cosines(v, pairs), wanted) for v in (vectors, start)))

    measured = map(fidelity, (decked, close[:_HELD_OUT], random[:_HELD_OUT]))
    return PersonalVectors(rows, vectors, *measured)


def _numbered(spellings: Sequence[str]) -> tuple[list[str], dict[str, int]]:
    numbers: dict[str, int] = {}
    rows = {term: numbers.setdefault(plain(term), len(numbers)) for term in spellings}
    return list({row: term for term, row in rows.items()}.values()), rows


def _fit(
    start: Floats, pairs: Ints, scores: Floats, deck_size: int, generator: np.random.Generator
) -> Floats:
    """The deck's pairs come first."""
    # A term that the corpus lacks starts anywhere, and is placed by its answers.
    noise = generator.standard_normal(start.shape, np.float32) * np.float32(1e-6)
    floor = np.full(len(start), np.sqrt(_FLOOR / (1 - _FLOOR)), np.float32)
    vectors = unit_rows(np.column_stack([unit_rows(start + noise), floor]))
    # Scores have no fixed scale, so the cosines that there are get dealt out in their order.
    targets = np.sort(_cosines(vectors, pairs))[ranks(scores).astype(np.int64) - 1]
    known = np.flatnonzero(~np.isnan(scores))
    for _ in range(_PASSES):
        _pull(vectors, pairs, targets, generator.permutation(known), _RATE)
        for _ in range(_DECK_PASSES):
            _pull(vectors, pairs, targets, generator.permutation(deck_size), _RATE)
    return unit_rows(vectors)


def _cosines(vectors: Floats, pairs: Ints) -> Floats:
    parts = np.array_split(pairs, 1 + len(pairs) // 2000)
    return np.concatenate([np.vecdot(vectors[p[:, 0]], vectors[p[:, 1]]) for p in parts])


@kernel
def _pull(vectors: Floats, pairs: Ints, targets: Floats, order: Ints, rate: float) -> None:
    """Turn each pair's vectors a part of the way to the angle that they should have."""
    for pair in order:
        one, other = vectors[pairs[pair, 0]], vectors[pairs[pair, 1]]
        product = one_square = other_square = np.float32(0)
        for at in range(len(one)):
            product += one[at] * other[at]
            one_square += one[at] * one[at]
            other_square += other[at] * other[at]
        one_scale, other_scale = 1 / np.sqrt(one_square), 1 / np.sqrt(other_square)
        step = np.float32(rate * (targets[pair] - product * one_scale * other_scale))
        for at in range(len(one)):
            a, b = one[at] * one_scale, other[at] * other_scale
            one[at], other[at] = a + step * b, b + step * a
