"""The distance as a function of one shared weight for each category."""

from typing import NamedTuple

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.lists import Lists
from semsort_gui.jit import kernel
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.measure import Sums, smoothed_shared, span, wnsd
from semsort_gui.vocabulary import Floats, Ints

MAX_GROUPS = 40
"""The smallest categories past this many share one weight: answers could not tell more apart."""
_BLOCK = 20_000


def group_count(index: Index) -> int:
    return min(len(index.categories), MAX_GROUPS)


def groups_of(categories: Ints) -> Ints:
    return np.minimum(categories, MAX_GROUPS - 1)


def blocks(pair_count: int) -> list[slice]:
    """Arrays of (pairs, groups) are worked out a block at a time, to keep a huge deck in memory."""
    return [slice(start, start + _BLOCK) for start in range(0, pair_count, _BLOCK)]


def group_totals(index: Index) -> tuple[Floats, Floats]:
    """Each group's number of contexts, and of the pairs of words in them."""
    groups = groups_of(np.arange(len(index.categories)))
    total, z = (np.bincount(groups, s) for s in (index.category_sizes, index.category_pair_counts))
    return total.astype(np.float64), z.astype(np.float64)


def count_by_group(index: Index, contexts: Lists) -> Floats:
    """(lists, groups)"""
    counts = np.zeros((len(contexts.starts) - 1, group_count(index)))
    _count(contexts, index.context_categories, counts)
    return counts


def squares_by_document(index: Index, contexts: Lists) -> Floats:
    """(lists, groups): the sum over documents of (the list's contexts in that document) squared."""
    squares = np.zeros((len(contexts.starts) - 1, group_count(index)))
    runs = np.zeros((group_count(index), 2), np.int64)
    _add_squares(contexts, index.context_categories, index.context_documents, runs, squares)
    return squares


class CategoryCounts(NamedTuple):
    """Contexts counted by group: (terms, groups), (pairs, groups), and twice (groups,)."""

    by_term: Floats
    shared: Floats
    total: Floats
    z: Floats

    @classmethod
    def of(cls, evidence: Evidence) -> "CategoryCounts":
        index = evidence.index
        by_term = count_by_group(index, evidence.term_contexts)
        return cls(by_term, count_by_group(index, evidence.shared_contexts), *group_totals(index))

    def running_sums(self, weights: Floats) -> Floats:
        """As SemanticSort keeps them."""
        return np.append(self.by_term @ weights, [self.total @ weights, self.z @ weights])

    def of_pairs(self, evidence: Evidence, some: slice = slice(None)) -> Sums:
        """Each pair's sums, split by group along their last axis."""
        # Stand-in counts keep the arithmetic finite for unknown pairs, whose results go unused.
        stand_in = ~evidence.known[some, None]
        ones, others = self.by_term[evidence.ones[some]], self.by_term[evidence.others[some]]
        return Sums(ones + stand_in, others + stand_in, self.shared[some], self.total, self.z)


def distances_and_slopes(split: Sums, weights: Floats, smoothing: float) -> tuple[Floats, Floats]:
    """Each pair's distance, and (pairs, groups) its derivative by the groups' log weights."""
    sums = Sums(*(counts @ weights for counts in split))
    distances, spans = wnsd(sums, smoothing), span(sums)
    smoothed = smoothed_shared(sums, smoothing)
    by_chance = 1 - sums.shared / smoothed
    one_is_larger = sums.one >= sums.other
    # A log sum moves with each group's share of it; these are the distance's slopes by log sum.
    by_one = np.where(one_is_larger, 1, distances) - by_chance
    by_other = np.where(one_is_larger, distances, 1) - by_chance
    slopes = (
        split.one * (by_one / sums.one / spans)[:, None]
        + split.other * (by_other / sums.other / spans)[:, None]
        - split.shared / (smoothed * spans)[:, None]
        + np.outer(by_chance / spans, split.total / sums.total)
        - np.outer(distances / spans, split.z / max(sums.z, 1))
    )
    return distances, slopes * weights


@kernel
def _count(contexts: Lists, categories: Ints, counts: Floats) -> None:
    for owner in range(len(counts)):
        for place in range(contexts.starts[owner], contexts.starts[owner + 1]):
            counts[owner, min(categories[contexts.items[place]], MAX_GROUPS - 1)] += 1


@kernel
def _add_squares(
    contexts: Lists, categories: Ints, documents: Ints, runs: Ints, squares: Floats
) -> None:
    """`runs` holds each group's present list and document, as one number, and its count so far."""
    for owner in range(len(squares)):
        for place in range(contexts.starts[owner], contexts.starts[owner + 1]):
            context = contexts.items[place]
            group, run = (
                min(categories[context], MAX_GROUPS - 1),
                (owner << 32) + documents[context],
            )
            count = runs[group, 1] if runs[group, 0] == run else 0
            squares[owner, group] += 2 * count + 1
            runs[group, 0], runs[group, 1] = run, count + 1
