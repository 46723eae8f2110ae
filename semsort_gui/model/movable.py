"""The part of a corpus that SemanticSort works on."""

from typing import NamedTuple

import numpy as np

from semsort_gui.corpus.lists import Lists
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.measure import Sums
from semsort_gui.vocabulary import Floats, Ints


class Movable(NamedTuple):
    """The only contexts that can move, those that some pair shares, renumbered from 0."""

    contexts: Ints
    """Their numbers in the index."""
    pair_counts: Floats
    shared: Lists
    """For each pair, the contexts that it shares."""
    terms: Lists
    """For each context, the evidence's terms that it holds."""
    ones: Ints
    others: Ints
    unmoved: Floats
    """For each pair, the weight of what it shares beyond these contexts."""

    @classmethod
    def of(cls, evidence: Evidence, budget: int | None = None) -> "Movable":
        """Past the budget, the pairs that share most can move only a sample of their contexts."""
        candidates = evidence.shared_contexts
        is_movable = np.zeros(evidence.index.context_count, np.bool_)
        is_movable[(candidates.sample(budget) if budget else candidates).items] = True
        contexts = np.flatnonzero(is_movable).astype(np.int32)
        places = np.full(evidence.index.context_count, -1, np.int32)
        places[contexts] = np.arange(len(contexts))
        shared = evidence.shared_contexts.renumbered(places)
        terms = evidence.term_contexts.renumbered(places).transposed(len(contexts))
        pair_counts = evidence.index.context_pair_counts[contexts]
        unmoved = np.zeros(len(evidence.pairs))
        return cls(contexts, pair_counts, shared, terms, evidence.ones, evidence.others, unmoved)

    def sums(self, weights: Floats, running: Floats) -> Sums:
        shared = self.unmoved + self.shared.totals(weights)
        return Sums(running[self.ones], running[self.others], shared, running[-2], running[-1])
