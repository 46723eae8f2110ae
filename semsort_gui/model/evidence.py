"""What a corpus holds about a list of pairs, gathered once and then summed under any weights."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import count

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.lists import Lists, starts_of
from semsort_gui.jit import formula, kernel
from semsort_gui.model.measure import Sums
from semsort_gui.vocabulary import Flags, Floats, Ints, Pair


class Evidence:
    def __init__(self, index: Index, pairs: Sequence[Pair], stride: int = 1) -> None:
        self.index = index
        self.pairs = pairs
        numbers: dict[str, int] = defaultdict(count().__next__)
        # Not `map`, which would hold the GIL throughout.
        flat = np.fromiter((numbers[term] for pair in pairs for term in pair), np.int64)
        self.terms = list(numbers)
        self.ones, self.others = flat[::2].copy(), flat[1::2].copy()

        self.term_contexts = index.contexts_of_each(self.terms, stride)
        self.frequencies = self.term_contexts.lengths()
        self.known: Flags = (self.frequencies[self.ones] > 0) & (self.frequencies[self.others] > 0)

    @cached_property
    def shared_contexts(self) -> Lists:
        """For each pair, the contexts that hold both its terms."""
        is_commoner = self.frequencies[self.ones] >= self.frequencies[self.others]
        commoner = np.where(is_commoner, self.ones, self.others)
        sides = (commoner, self.ones + self.others - commoner, *self.term_contexts)
        order, marks = np.argsort(commoner), np.zeros(self.index.context_count, np.uint8)
        counts = np.zeros(len(self.pairs), np.int64)
        _intersect(order, *sides, marks, counts, np.empty(0, np.int32))
        starts = starts_of(counts)
        items = np.empty(starts[-1], np.int32)
        _intersect(order[counts[order] > 0], *sides, marks, starts, items)
        return Lists(starts, items)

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
        z = np.einsum("i,i", weights, self.index.context_pair_counts)
        return Sums(by_term[self.ones], by_term[self.others], shared, weights.sum(), z)


@kernel
def _multiply_rows(
    ones: Ints, others: Ints, lefts: Floats, rights: Floats, products: Floats
) -> None:
    for pair in range(len(ones)):
        left, right, total = lefts[ones[pair]], rights[others[pair]], np.float32(0)
        for dimension in range(len(left)):
            total += left[dimension] * right[dimension]
        products[pair] = total


@kernel
def _intersect(
    order: Ints,
    ones: Ints,
    others: Ints,
    starts: Ints,
    contexts: Ints,
    marks: Ints,
    places: Ints,
    shared: Ints,
) -> None:
    """Mark one term's contexts, once for all its pairs, and look the other's up.

    With an empty `shared`, `places` gets each pair's count. Otherwise it says where its finds go.
    """
    marked, own = -1, contexts[:0]
    for pair in order:
        if ones[pair] != marked:
            _mark(marks, own, 0)
            marked = ones[pair]
            own = contexts[starts[marked] : starts[marked + 1]]
            _mark(marks, own, 1)
        theirs = contexts[starts[others[pair]] : starts[others[pair] + 1]]
        if len(shared):
            cursor = places[pair]
            for place in range(len(theirs)):
                if marks[np.uint32(theirs[place])]:
                    shared[cursor] = theirs[place]
                    cursor += 1
        else:
            count = 0
            for place in range(len(theirs)):
                count += marks[np.uint32(theirs[place])]
            places[pair] = count
    _mark(marks, own, 0)


@formula
def _mark(marks: Ints, contexts: Ints, mark: int) -> None:
    for place in range(len(contexts)):
        marks[np.uint32(contexts[place])] = mark
