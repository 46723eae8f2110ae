"""The weighted normalised semantic distance (El-Yaniv and Yanay, section 4)."""

from typing import Any, NamedTuple

import numpy as np

from semsort_gui.jit import formula

_LEAST_RATIO = 1.01


class Sums(NamedTuple):
    """The sums of context weights that the distance is made of, as arrays or single numbers."""

    one: Any
    """Over the contexts that hold the one term."""
    other: Any
    shared: Any
    """Over those that hold both."""
    total: Any
    """Over all contexts."""
    z: Any
    """Over all contexts, each counted once for every pair of words in it."""


@formula
def smoothed_shared(sums: Sums, smoothing: float) -> Any:
    """The shared weight plus `smoothing` times what unrelated terms would share by chance."""
    return sums.shared + smoothing * sums.one * (sums.other / sums.total)


@formula
def span(sums: Sums) -> Any:
    # Only a corpus of one-word contexts can bring Z down to a term's own weight.
    return np.log(np.maximum(sums.z / np.minimum(sums.one, sums.other), _LEAST_RATIO))


@formula
def wnsd(sums: Sums, smoothing: float) -> Any:
    """0 for terms that always occur together; without smoothing, infinite if they never do."""
    return np.log(np.maximum(sums.one, sums.other) / smoothed_shared(sums, smoothing)) / span(sums)
