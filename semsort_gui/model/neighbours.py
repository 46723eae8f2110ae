"""A quick first pass over the vocabulary for a term's neighbours, to be scored in full after."""

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.offensive import is_offensive
from semsort_gui.model.blend import SMOOTHING, closeness_gain, cosine_units
from semsort_gui.model.measure import Sums, wnsd
from semsort_gui.vocabulary import Floats

_COMMONEST_TERMS = 24_000
"""Rarer terms make poor neighbours: one shared context is enough to put them on top."""


def likely_neighbours(
    index: Index, weights: Floats, term: str, by_vectors: bool, count: int
) -> list[str]:
    contexts = index.contexts(term)
    if not len(contexts):
        return []
    candidates = len(index.vectors) or min(index.term_count, _COMMONEST_TERMS)
    postings = index.postings(candidates)
    own_weights = np.zeros_like(weights)
    own_weights[contexts] = weights[contexts]
    z = (weights * index.context_pair_counts).sum()
    shared = postings.totals(own_weights)
    sums = Sums(own_weights.sum(), postings.totals(weights), shared, weights.sum(), z)
    with np.errstate(divide="ignore"):
        nearness = -wnsd(sums, SMOOTHING if by_vectors else 0)
    if by_vectors and len(index.vectors):
        nearness += cosine_units(index.vectors @ index.vector(term)) / closeness_gain(index)

    words = map(index.word, np.argsort(-nearness, kind="stable")[:count])
    key, analyser = f" {index.analyser.key(term)} ", index.analyser
    # "play down" and "fair play" only repeat the term.
    return [w for w in words if key not in f" {analyser.key(w)} " and not is_offensive(w, analyser)]
