"""Term vectors: positive pointwise mutual information, reduced by a truncated SVD."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from semsort_gui.corpus.building.workers import Workers
from semsort_gui.corpus.index import unit_rows
from semsort_gui.corpus.lists import Lists, starts_of
from semsort_gui.jit import kernel
from semsort_gui.vocabulary import Floats, Ints

DIMENSIONS = 256
MAX_TERMS = 24_000
MAX_COLUMNS = 10_000
MIN_CONTEXTS = 3
FEWEST_TERMS = 4 * DIMENSIONS
"""With fewer, the reduction finds nothing that the counts do not show."""
_BLOCK = 250
_ROUNDS = 3


class _Rows(NamedTuple):
    """A block of a sparse matrix."""

    starts: Ints
    columns: Ints
    values: Floats


def vector_count(frequencies: Ints) -> int:
    """How many of the commonest terms are seen often enough for a vector."""
    return min(MAX_TERMS, int((frequencies >= MIN_CONTEXTS).sum()))


def term_vectors(
    contexts: Lists, terms: int, workers: Workers, advance: Callable[[float], None]
) -> Floats:
    """(terms, dimensions), of unit length, from each context's distinct terms below `terms`."""
    blocks = _positive_pmi(contexts, terms, workers, advance)
    vectors = _reduce(
        blocks, min(terms, MAX_COLUMNS), min(DIMENSIONS, terms // 4), workers, advance
    )
    return unit_rows(unit_rows(vectors) - vectors.mean(axis=0))


def quantised(vectors: Floats) -> Ints:
    """As int8; only a row's direction means anything."""
    peaks = np.maximum(np.abs(vectors).max(axis=1, keepdims=True), 1e-12)
    rounded: Ints = np.rint(vectors * (127 / peaks)).astype(np.int8)
    return rounded


def _positive_pmi(
    contexts: Lists, terms: int, workers: Workers, advance: Callable[[float], None]
) -> list[_Rows]:
    # Sharing a short context says more than sharing a long one, which holds many more pairs.
    weights = (1 / np.maximum(contexts.lengths(), 4)).astype(np.float32)
    by_term = contexts.matrix(terms).tocsc()
    holders = Lists(by_term.indptr, by_term.indices)
    del by_term
    totals = np.maximum(holders.lengths(), 1)
    # The power keeps rare columns from dominating (Levy, Goldberg and Dagan 2015).
    column_shares = (totals**0.75 / (totals**0.75).sum())[:MAX_COLUMNS].astype(np.float32)

    def block(first: int) -> _Rows:
        own_totals = totals[first : first + _BLOCK, None].astype(np.float32)
        ratios = np.zeros((len(own_totals), terms), np.float32)
        _count_together(holders, contexts, weights, first, ratios)
        ratios = ratios[:, :MAX_COLUMNS] / own_totals / column_shares
        # At equal length, every term has the same say in which directions are kept.
        pmi = unit_rows(np.log(np.maximum(ratios, 1, out=ratios), out=ratios))
        columns = np.broadcast_to(np.arange(pmi.shape[1], dtype=np.uint16), pmi.shape)
        is_positive = pmi > 0
        return _Rows(starts_of(is_positive.sum(axis=1)), columns[is_positive], pmi[is_positive])

    blocks = []
    for rows in workers.map(block, range(0, terms, _BLOCK)):
        blocks.append(rows)
        advance(0.4 * min(len(blocks) * _BLOCK / terms, 1))
    return blocks


def _reduce(
    blocks: list[_Rows],
    columns: int,
    dimensions: int,
    workers: Workers,
    advance: Callable[[float], None],
) -> Floats:
    """Randomised SVD (Halko, Martinsson and Tropp 2011), scaled by the values' square roots."""

    def times(right: Floats, rows: _Rows) -> Floats:
        product = np.zeros((len(rows.starts) - 1, right.shape[1]), np.float32)
        _multiply(rows, right, product)
        return product

    def transposed_times(left: Floats, numbers: range) -> Floats:
        product = np.zeros((columns, left.shape[1]), np.float32)
        for number in numbers:
            _multiply_transposed(blocks[number], left[number * _BLOCK :], product)
        return product

    width = min(dimensions + 64, columns)
    projected = np.random.default_rng(0).standard_normal((columns, width), np.float32)
    # A fixed division keeps the sums the same on any number of cores.
    shares = [range(first, len(blocks), 4) for first in range(4)]
    for done in range(_ROUNDS):
        basis = _orthonormal(np.vstack(list(workers.map(partial(times, projected), blocks))))
        projected = np.sum(list(workers.map(partial(transposed_times, basis), shares)), axis=0)
        advance(0.4 + 0.2 * (done + 1))
    squares, directions = np.linalg.eigh(projected.T @ projected)
    scales = np.maximum(squares[-dimensions:], 0) ** 0.25
    vectors: Floats = basis @ (directions[:, -dimensions:] * scales)
    return vectors[:, ::-1]


def _orthonormal(columns: Floats) -> Floats:
    """A basis of the same space, ten times as fast as by QR."""
    precise = columns.astype(np.float64)
    squares, directions = np.linalg.eigh(precise.T @ precise)
    scales = (squares > 1e-12 * squares[-1]) / np.sqrt(np.maximum(squares, 1e-30))
    basis: Floats = (precise @ (directions * scales)).astype(np.float32)
    return basis


@kernel
def _count_together(
    holders: Lists, contexts: Lists, weights: Floats, first: int, together: Floats
) -> None:
    for row in range(len(together)):
        sums = together[row]
        for context in holders.items[holders.starts[first + row] : holders.starts[first + row + 1]]:
            weight = weights[context]
            for place in range(contexts.starts[context], contexts.starts[context + 1]):
                sums[np.uint32(contexts.items[np.uint64(place)])] += weight


@kernel
def _multiply(rows: _Rows, right: Floats, product: Floats) -> None:
    for row in range(len(product)):
        for place in range(rows.starts[row], rows.starts[row + 1]):
            column, value = rows.columns[place], rows.values[place]
            for dimension in range(product.shape[1]):
                product[row, dimension] += value * right[column, dimension]


@kernel
def _multiply_transposed(rows: _Rows, left: Floats, product: Floats) -> None:
    for row in range(len(rows.starts) - 1):
        for place in range(rows.starts[row], rows.starts[row + 1]):
            column, value = rows.columns[place], rows.values[place]
            for dimension in range(product.shape[1]):
                product[column, dimension] += value * left[row, dimension]
