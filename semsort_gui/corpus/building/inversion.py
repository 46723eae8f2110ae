"""From each context's terms to each term's contexts, through buckets on disk.

Each stretch of contexts is sorted by term into a run: ~term, its contexts, ~term, and so on. The
runs are dealt out to buckets of terms, each small enough to be put in order in memory.
"""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from semsort_gui.corpus.building.draft import ArrayFile, Draft
from semsort_gui.corpus.building.merge import Contexts, Stretch
from semsort_gui.corpus.building.workers import Workers
from semsort_gui.corpus.lists import Lists, starts_of
from semsort_gui.jit import kernel
from semsort_gui.vocabulary import Ints

BUCKET_POSTINGS = 4_000_000


def invert(
    draft: Draft,
    contexts: Contexts,
    frequencies: Ints,
    final_numbers: Ints,
    workers: Workers,
    advance: Callable[[float], None],
) -> ArrayFile:
    """Write the postings and the contexts' sizes, and renumber the word order on the way."""
    starts = starts_of(frequencies)
    # Larger buckets for a larger corpus keep the number of small writes linear.
    size = max(BUCKET_POSTINGS, starts[-1] // 100)
    edges = np.unique([*np.searchsorted(starts, np.arange(0, starts[-1], size)), len(frequencies)])
    buckets = [ArrayFile(draft.scratch / f"bucket-{edge}", np.int32) for edge in edges[:-1]]

    def sort(stretch: Stretch) -> tuple[Ints, Ints, Ints]:
        terms = contexts.renumber(stretch, final_numbers).distinct(len(frequencies))
        run, ends = np.empty(2 * len(terms.items), np.int32), np.zeros(len(starts), np.int32)
        _sort_by_term(terms, stretch.first, ends, run)
        return run, ends[edges], terms.lengths()

    def collect(bucket: int) -> Ints:
        own_starts = starts[edges[bucket] : edges[bucket + 1] + 1] - starts[edges[bucket]]
        collected = np.empty(own_starts[-1], np.int32)
        runs = buckets[bucket].read(0, buckets[bucket].length)
        buckets[bucket].path.unlink()
        _collect(runs, edges[bucket], own_starts, collected)
        return collected

    sizes = draft.array_file("context_sizes", np.int32)
    for run, cuts, context_sizes in workers.map(sort, contexts.stretches):
        for bucket, (start, end) in zip(buckets, pairwise(cuts), strict=True):
            bucket.append(run[start:end])
        sizes.append(context_sizes)
        advance(0.8 * sizes.length / len(contexts))
    postings = draft.array_file("postings", np.int32)
    for collected in workers.map(collect, range(len(buckets))):
        postings.append(collected)
        advance(0.8 + 0.2 * postings.length / starts[-1])
    draft.save("posting_starts", starts)
    return postings


@kernel
def _sort_by_term(terms: Lists, first_context: int, ends: Ints, run: Ints) -> None:
    """A counting sort. Afterwards term t's part of the run lies from ends[t] to ends[t + 1]."""
    for term in terms.items:
        ends[term + 1] += 1
    filled = 0
    for term in range(len(ends) - 1):
        count = ends[term + 1]
        if count:
            run[filled] = ~term
            filled += 1
        ends[term + 1] = filled
        filled += count
    for context in range(len(terms.starts) - 1):
        for place in range(terms.starts[context], terms.starts[context + 1]):
            term = terms.items[place]
            run[ends[term + 1]] = first_context + context
            ends[term + 1] += 1


@kernel
def _collect(runs: Ints, first_term: int, cursors: Ints, postings: Ints) -> None:
    term = 0
    for entry in runs:
        if entry < 0:
            term = ~entry - first_term
        else:
            postings[cursors[term]] = entry
            cursors[term] += 1
