"""The pairs that personal vectors are fitted to, as (pairs, 2) arrays of terms' rows."""

from collections.abc import Sequence

import numpy as np

from semsort_gui.model.model import Model
from semsort_gui.vocabulary import Floats, Ints

_CLOSE_PARTNERS, _RANDOM_PARTNERS = 30, 30
_POSTINGS_SAMPLED = 2_000_000
_BLOCK = 250


def close_pairs(model: Model, terms: Sequence[str], vectors: Floats, candidates: int) -> Ints:
    """Each term with its likely neighbours among the first `candidates`, by vector and weight."""
    index, weights = model.index, model.context_weights.astype(np.float32)
    stride = 1 + int(index.posting_starts[min(candidates, index.term_count)]) // _POSTINGS_SAMPLED
    holders = index.contexts_of_each(terms, stride).matrix(index.context_count)
    totals = holders @ weights
    weighted = (holders[:candidates] * weights).T.tocsr()
    partners = []
    for first in range(0, len(terms), _BLOCK):
        block = slice(first, first + _BLOCK)
        shared = (holders[block] @ weighted).tocoo()
        larger = np.maximum(totals[block][shared.row], totals[shared.col])
        nearness = vectors[block] @ vectors[:candidates].T
        nearness[shared.row, shared.col] += np.sqrt(shared.data / larger)
        partners.append(np.argpartition(nearness, -_CLOSE_PARTNERS)[:, -_CLOSE_PARTNERS:].copy())
    return _with_each_term(np.vstack(partners))


def random_pairs(term_count: int, generator: np.random.Generator) -> Ints:
    return _with_each_term(generator.integers(term_count, size=(term_count, _RANDOM_PARTNERS)))


def without(pairs: Ints, taken: Ints, generator: np.random.Generator) -> Ints:
    """Each pair of different terms once, shuffled, unless it is `taken` in either order."""
    codes, taken_codes = (np.sort(each) @ [1 << 32, 1] for each in (pairs, taken))
    codes = np.sort(codes[pairs[:, 0] != pairs[:, 1]])
    codes = codes[(np.diff(codes, prepend=-1) > 0) & ~np.isin(codes, taken_codes)]
    return np.column_stack(np.divmod(generator.permutation(codes), 1 << 32))


def _with_each_term(partners: Ints) -> Ints:
    return np.column_stack([np.arange(len(partners)).repeat(partners.shape[1]), partners.ravel()])
