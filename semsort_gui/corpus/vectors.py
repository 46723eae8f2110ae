"""Term vectors: positive pointwise mutual information, reduced by a truncated SVD."""

import numpy as np
from scipy.sparse import csr_array, vstack

from semsort_gui.corpus.index import incidence_matrix, unit_rows
from semsort_gui.vocabulary import Floats, Ints

DIMENSIONS = 256
MAX_TERMS = 24_000
MAX_COLUMNS = 10_000
MIN_CONTEXTS = 3
_BLOCK = 2000


def term_vectors(posting_starts: Ints, postings: Ints, context_count: int) -> Ints:
    """(commonest terms, dimensions) as int8; only a row's direction means anything."""
    terms = min(MAX_TERMS, int((np.diff(posting_starts) >= MIN_CONTEXTS).sum()))
    if terms < 4 * DIMENSIONS:
        # Too little text for the reduction to find anything that the counts do not show.
        return np.empty((0, 0), np.int8)
    incidence = incidence_matrix(posting_starts[: terms + 1], postings, context_count)
    vectors = _reduce(_positive_pmi(incidence))
    vectors = unit_rows(unit_rows(vectors) - vectors.mean(axis=0))
    peaks = np.maximum(np.abs(vectors).max(axis=1, keepdims=True), 1e-12)
    quantised: Ints = np.rint(vectors * (127 / peaks)).astype(np.int8)
    return quantised


def _positive_pmi(incidence: csr_array) -> csr_array:
    # Sharing a short context says more than sharing a long one, which holds many more pairs.
    context_weights = 1 / np.maximum(incidence.sum(axis=0), 4)
    by_context = incidence[:MAX_COLUMNS].multiply(context_weights[None]).T.tocsr()
    totals = incidence.sum(axis=1)
    # The power keeps rare columns from dominating (Levy, Goldberg and Dagan 2015).
    column_shares = totals**0.75 / (totals**0.75).sum()
    blocks = []
    for start in range(0, incidence.shape[0], _BLOCK):
        block = incidence[start : start + _BLOCK] @ by_context
        row_totals = np.repeat(totals[start : start + _BLOCK], np.diff(block.indptr))
        block.data = np.maximum(np.log(block.data / row_totals / column_shares[block.indices]), 0)
        block.eliminate_zeros()
        blocks.append(block)
    return vstack(blocks, format="csr")


def _reduce(matrix: csr_array) -> Floats:
    """Randomised SVD (Halko, Martinsson and Tropp 2011), scaled by the values' square roots."""
    start = np.random.default_rng(0).standard_normal((matrix.shape[1], DIMENSIONS + 64), np.float32)
    basis = np.linalg.qr(matrix @ start)[0]
    for _ in range(2):
        basis = np.linalg.qr(matrix @ (matrix.T @ basis))[0]
    projected = matrix.T @ basis
    squares, directions = np.linalg.eigh(projected.T @ projected)
    scales = np.maximum(squares[-DIMENSIONS:], 0) ** 0.25
    vectors: Floats = basis @ (directions[:, -DIMENSIONS:] * scales)
    return vectors[:, ::-1]
