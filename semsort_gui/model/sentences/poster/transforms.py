"""The poster's six ways to make one row of features from two sentences' vectors."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from semsort_gui.model.sentences.poster.random_indexing import PairVectors
from semsort_gui.vocabulary import Flags, Floats


class Transform(NamedTuple):
    """One that changes when the sentences change places is made symmetric by `both_orders`.

    Both orders are then learned from, and a pair's output is the sum of the two.
    """

    combine: Callable[[Floats, Floats], Floats]
    both_orders: bool = False

    def blocks(self, vectors: PairVectors) -> Iterator[Floats]:
        """(orders x pairs, features) for each block of dimensions."""
        swapped = ~_leads(vectors)
        for block in vectors.blocks():
            block[:, swapped] = block[::-1, swapped]
            if self.both_orders:
                yield np.vstack([self.combine(*block), self.combine(*block[::-1])])
            else:
                yield self.combine(*block)

    def by_pair(self, outputs: Floats) -> Floats:
        """From an output for each row of features to one for each pair."""
        return np.add(*np.split(outputs, 2)) if self.both_orders else outputs


def _leads(vectors: PairVectors) -> Flags:
    """The poster's sign of the difference in the first dimension. The text settles a tie."""
    one, other = vectors.dense(0, 1)[:, :, 0]
    return np.where(one == other, vectors.is_alphabetical, one > other)


def _next_dimension(vectors: Floats) -> Floats:
    """Dimensions are drawn independently, so (i, i + 1) is a fair sample of all the (i, j)."""
    return np.roll(vectors, -1, axis=1)


TRANSFORMS = {
    "sumdiff": Transform(lambda a, b: np.hstack([a + b, a - b])),
    "product": Transform(lambda a, b: a * b),
    "crossprod": Transform(lambda a, b: a * _next_dimension(b), both_orders=True),
    "crossdiff": Transform(lambda a, b: a - _next_dimension(b), both_orders=True),
    "concat": Transform(lambda a, b: np.hstack([a, b]), both_orders=True),
    "absdiff": Transform(lambda a, b: np.abs(a - b)),
}
