"""Learning by analogy: someone who rates cat-dog above the prediction likely does so for lion-wolf.

Two pairs resemble each other by (a.c)(b.d) + (a.d)(b.c) of their terms' vectors. A weighted sum of
resemblances to the asked pairs is a' M b for one matrix M, however many pairs were asked.
"""

import numpy as np

from semsort_gui.jit import kernel
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.sorter import Fit
from semsort_gui.vocabulary import Floats, Ints

_LEEWAY = 1.3


def by_analogy(evidence: Evidence, matrix: Floats) -> Floats:
    """With a matrix in double precision, the rounding does not depend on the batch."""
    vectors = evidence.vectors
    turned = vectors @ matrix.reshape(vectors.shape[1:] * 2)
    return evidence.dot_products(turned.astype(vectors.dtype, copy=False), vectors)


def learn_analogies(
    evidence: Evidence, cosines: Floats, fit: Fit, variance: float
) -> tuple[Floats, Floats]:
    """The matrix, and what the other pairs' answers add to each pair of the deck.

    This is one step of Gaussian-process regression on what the sorter left unexplained, taken as
    far as it helps, so that many similar pairs do not count their shared surprise many times.
    """
    asked, vectors = fit.asked, evidence.vectors
    surprises = fit.surprises * evidence.known[asked]
    linked = np.zeros_like(vectors)
    strengths = (variance * surprises).astype(np.float32)
    _add_rows(evidence.ones[asked], evidence.others[asked], strengths, vectors, linked)
    matrix = vectors.T @ linked
    matrix = matrix + matrix.T
    additions = by_analogy(evidence, matrix)
    if not additions.any():
        return matrix, additions
    whole = additions[asked]
    additions[asked] -= variance * surprises * (1 + cosines[asked] ** 2)
    alone = (surprises**2 / np.maximum(fit.confidences, 0.05)).sum()
    step = float(alone / (alone + max(float(surprises @ additions[asked]), 0)))
    # With thousands of answers, that step can go far past the one that fits the asked pairs best.
    gain = float(surprises @ whole)
    step = min(step, _LEEWAY * gain / (gain + float(fit.confidences @ whole**2)))
    return step * matrix, step * additions


@kernel
def _add_rows(targets: Ints, sources: Ints, factors: Floats, rows: Floats, sums: Floats) -> None:
    """A sparse matrix times `rows`. scipy's import would take a tenth of a command's start."""
    for link in range(len(targets)):
        for column in range(rows.shape[1]):
            sums[targets[link], column] += factors[link] * rows[sources[link], column]
