"""What a corpus holds about a list of pairs, gathered once and then summed under any weights."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.lists import Lists
from semsort_gui.jit import kernel
from semsort_gui.model.measure import Sums
from semsort_gui.vocabulary import Flags, Floats, Ints, Pair, pair_key


class Evidence:
    def __init__(self, index: Index, pairs: Sequence[Pair], stride: int = 1) -> None:
        self.index = index
        self.pairs = pairs
        self.terms = list(dict.fromkeys(chain.from_iterable(pairs)))
        numbers = {term: number for number, term in enumerate(self.terms)}
        flat = np.fromiter(map(numbers.__getitem__, chain.from_iterable(pairs)), np.int64)
        self.ones, self.others = flat[::2].copy(), flat[1::2].copy()

        self.term_contexts = index.contexts_of_each(self.terms, stride)
        self.frequencies = self.term_contexts.lengths()
        self.known: Flags = (self.frequencies[self.ones] > 0) & (self.frequencies[self.others] > 0)

    @cached_property
    def pair_keys(self) -> list[Pair]:
        return [pair_key(pair) for pair in self.pairs]

    @cached_property
    def shared_contexts(self) -> Lists:
        """For each pair, the contexts that hold both its terms."""
        ends = np.zeros(len(self.pairs) + 1, np.int64)
        marks = np.zeros(self.index.context_count, np.int32)
        sides = (self.ones, self.others, *self.term_contexts, marks)
        _intersect(*sides, ends, np.empty(0, np.int32))
        items = np.empty(ends[-1], np.int32)
        _intersect(*sides, ends, items)
        return Lists(ends, items)

    @cached_property
    def vectors(self) -> Floats:
        """(terms, dimensions)"""
        vectors = np.zeros((len(self.terms), self.index.vectors.shape[1]), np.float32)
        for row, term in enumerate(self.terms if vectors.size else []):
            vectors[row] = self.index.vector(term)
        return vectors

    def dot_products(self, lefts: Floats, rights: Floats) -> Floats:
        """For each pair, its one term's row of `lefts` times its other term's row of `rights`."""
        products = np.zeros(len(self.pairs))
        _multiply_rows(self.ones, self.others, lefts, rights, products)
        return products

    def sums(self, weights: Floats) -> Sums:
        """Each pair's sums under one weight for each context."""
        by_term = self.term_contexts.totals(weights)
        shared = self.shared_contexts.totals(weights)
        z = (weights * self.index.context_pair_counts).sum()
        return Sums(by_term[self.ones], by_term[self.others], shared, weights.sum(), z)


@kernel
def _multiply_rows(
    ones: Ints, others: Ints, lefts: Floats, rights: Floats, products: Floats
) -> None:
    for pair in range(len(ones)):
        left, right, total = lefts[ones[pair]], rights[others[pair]], 0.0
        for dimension in range(len(left)):
            total += left[dimension] * right[dimension]
        products[pair] = total


@kernel
def _intersect(
    ones: Ints, others: Ints, starts: Ints, contexts: Ints, marks: Ints, ends: Ints, shared: Ints
) -> None:
    """Mark one term's contexts and look the other's up. With an empty `shared`, only count."""
    found = 0
    for pair in range(len(ones)):
        mark = ones[pair] + 1
        if pair == 0 or ones[pair] != ones[pair - 1]:
            for place in range(starts[ones[pair]], starts[ones[pair] + 1]):
                marks[contexts[place]] = mark
        for place in range(starts[others[pair]], starts[others[pair] + 1]):
            if marks[contexts[place]] == mark:
                if len(shared):
                    shared[found] = contexts[place]
                found += 1
        ends[pair + 1] = found
