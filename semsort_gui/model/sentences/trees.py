"""A sum of decision trees as plain arrays, which is what both rankers learn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from semsort_gui.corpus.lists import starts_of
from semsort_gui.jit import kernel
from semsort_gui.vocabulary import Floats, Ints

LEAF = -1
_MOST_NODES = 1_000_000
"""Of a file. Training makes 25,000 at most."""


class Nodes(NamedTuple):
    """A row goes to the `right` child if its feature in `columns` is above the threshold.

    Children are numbered within their tree. A leaf has the column LEAF, and gives its value.
    """

    columns: Ints
    thresholds: Floats
    left: Ints
    right: Ints
    values: Floats


_NODE_TYPES = (np.int32, np.float32, np.int32, np.int32, np.float32)


@dataclass(frozen=True, eq=False)
class Trees:
    """Tree i has the nodes from `starts[i]`, its root, up to `starts[i + 1]`."""

    starts: Ints
    nodes: Nodes
    feature_count: int

    @classmethod
    def of(cls, trees: Sequence[Nodes], feature_count: int) -> "Trees":
        fields = (
            np.concatenate([[], *(tree[place] for tree in trees)]).astype(dtype)
            for place, dtype in enumerate(_NODE_TYPES)
        )
        starts = starts_of([len(tree.columns) for tree in trees])
        return cls(starts, Nodes._make(fields), feature_count)

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray], feature_count: int) -> "Trees":
        """The reverse of `arrays`. A ValueError unless every row is sure to reach a leaf."""
        starts = _typed(arrays, "starts", np.int64)
        fields = zip(Nodes._fields, _NODE_TYPES, strict=True)
        nodes = Nodes._make(_typed(arrays, name, dtype) for name, dtype in fields)
        if not _fit_together(starts, nodes, feature_count):
            raise ValueError("its trees do not fit together")
        return cls(starts, nodes, feature_count)

    def arrays(self) -> dict[str, np.ndarray]:
        return {"starts": self.starts, **self.nodes._asdict()}

    def __len__(self) -> int:
        return len(self.starts) - 1

    def predict(self, features: Floats) -> Floats:
        """(rows, features) to (rows,). Only order means anything, until a Scale is applied."""
        features = np.ascontiguousarray(features, np.float32)
        if features.ndim != 2 or features.shape[1] != self.feature_count:
            raise ValueError(f"expected (rows, {self.feature_count}), not {features.shape}")
        totals = np.zeros(len(features))
        _add_leaves(self.starts, self.nodes, features, totals)
        return totals


def _typed(arrays: Mapping[str, np.ndarray], name: str, dtype: type) -> np.ndarray:
    if name not in arrays or arrays[name].dtype != dtype or arrays[name].ndim != 1:
        raise ValueError(f"its trees' {name} are missing or have the wrong type")
    return np.array(arrays[name])


def _fit_together(starts: Ints, nodes: Nodes, feature_count: int) -> bool:
    """Children come after their parent and within its tree, which rules out cycles."""
    if len(starts) == 0 or starts[0] != 0 or (starts[1:] <= starts[:-1]).any():
        return False
    if starts[-1] > _MOST_NODES or any(len(field) != starts[-1] for field in nodes):
        return False
    sizes = np.diff(starts)
    places, ends = np.arange(starts[-1]) - np.repeat(starts[:-1], sizes), np.repeat(sizes, sizes)
    children = np.stack([nodes.left, nodes.right])
    leads_on = ((places < children) & (children < ends)).all(axis=0)
    splits = leads_on & (nodes.columns >= 0) & (nodes.columns < feature_count)
    splits &= ~np.isnan(nodes.thresholds)
    return bool((splits | (nodes.columns == LEAF)).all() and np.isfinite(nodes.values).all())


@kernel
def _add_leaves(starts: Ints, nodes: Nodes, features: Floats, totals: Floats) -> None:
    columns, thresholds, left, right, values = nodes
    for root in starts[:-1]:
        for row in range(len(features)):
            node = root
            while columns[node] != LEAF:
                is_above = features[row, columns[node]] > thresholds[node]
                node = root + (right[node] if is_above else left[node])
            totals[row] += values[node]
