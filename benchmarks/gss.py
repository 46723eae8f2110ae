"""The paper's Gutenberg Semantics Score: NSD over all pairs of the commonest words.

The background's commonest words make the dictionary, and an index of Gutenberg's sentences
scores `all_pairs` of them.
"""

from collections.abc import Sequence
from itertools import combinations, islice

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.measure import Sums, wnsd
from semsort_gui.vocabulary import Floats, Pair


def dictionary(background: Index, rater: Index, size: int) -> list[str]:
    """The background's commonest words that the rater's corpus also knows."""
    words = map(background.word, range(background.term_count))
    return list(islice((word for word in words if word.isalpha() and word in rater), size))


def all_pairs(words: Sequence[str]) -> list[Pair]:
    return list(combinations(words, 2))


def nsd_scores(index: Index, pairs: Sequence[Pair], weights: Floats | None = None) -> Floats:
    """The `paper` learner's scores by one sparse product: quick for many pairs of few words."""
    weights = np.ones(index.context_count) if weights is None else weights
    evidence = Evidence(index, pairs)
    held_in = evidence.term_contexts.matrix(index.context_count)
    shared = (held_in.multiply(weights).tocsr() @ held_in.T).toarray()
    own, ones, others = shared.diagonal(), evidence.ones, evidence.others
    z = weights @ index.context_pair_counts
    sums = Sums(own[ones], own[others], shared[ones, others], weights.sum(), z)
    with np.errstate(all="ignore"):
        return np.where(evidence.known, -wnsd(sums, 0), np.nan)
