"""Features cut at their quantiles, so that trees need not sort them or mind their scale."""

from typing import NamedTuple

import numpy as np

from semsort_gui.jit import kernel
from semsort_gui.vocabulary import Floats, Ints

EDGES = 64


class Bins(NamedTuple):
    """A value is above `edges[column, k]` exactly when its code is above k."""

    edges: Floats  # (features, EDGES)
    codes: Ints  # (features, rows)

    @classmethod
    def of(cls, features: Floats) -> "Bins":
        columns = np.ascontiguousarray(features.T, np.float32)
        edges = np.sort(columns).take(np.arange(EDGES) * len(features) // EDGES, axis=1)
        codes = np.zeros(columns.shape, np.uint8)
        _count_edges_below(columns, edges, codes)
        return cls(edges, codes)

    def best_cut(self, weights: Floats) -> tuple[int, int, float]:
        """The column and edge with the largest sum of weights above it, of either sign."""
        return _best_cut(self.codes, weights)


@kernel
def _count_edges_below(columns: Floats, edges: Floats, codes: Ints) -> None:
    """Comparing with every edge takes vector instructions, and so beats a binary search."""
    counts = np.empty(columns.shape[1], np.float32)
    for column in range(len(columns)):
        values = columns[column]
        counts[:] = 0
        for edge in edges[column]:
            for row in range(len(values)):
                counts[row] += np.float32(values[row] > edge)
        for row in range(len(values)):
            codes[column, row] = counts[row]


@kernel
def _best_cut(codes: Ints, weights: Floats) -> tuple[int, int, float]:
    best_column, best_edge, best = 0, 0, 0.0
    by_code = np.empty(EDGES + 1)
    for column in range(len(codes)):
        by_code[:] = 0
        for row in range(len(weights)):
            by_code[codes[column, row]] += weights[row]
        above = 0.0
        for edge in range(EDGES - 1, -1, -1):
            above += by_code[edge + 1]
            if abs(above) > abs(best):
                best_column, best_edge, best = column, edge, above
    return best_column, best_edge, best
