"""Explicit Semantic Analysis (Gabrilovich and Markovitch): tf-idf over documents, and cosines."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.lists import Lists
from semsort_gui.model.evidence import Evidence
from semsort_gui.vocabulary import Floats, Pair


def esa_scores(index: Index, pairs: Sequence[Pair]) -> Floats:
    """NaN for a pair with an unknown term."""
    evidence = Evidence(index, pairs)
    document_lengths = _lengths(_tf_idf(index, index.postings(index.term_count)), axis=0)
    vectors = _tf_idf(index, evidence.term_contexts).multiply(1 / document_lengths).tocsr()
    lengths, ones, others = _lengths(vectors, axis=1), evidence.ones, evidence.others
    cosines = (vectors @ vectors.T).toarray()[ones, others] / (lengths[ones] * lengths[others])
    return np.where(evidence.known, cosines, np.nan)


def _tf_idf(index: Index, term_contexts: Lists) -> csr_array:
    """(terms, documents). A term's frequency is how many of the document's contexts hold it."""
    document_count = index.context_documents.max() + 1
    homes = Lists(np.arange(index.context_count + 1), np.array(index.context_documents))
    counts = term_contexts.matrix(index.context_count) @ homes.matrix(document_count)
    spread = np.diff(counts.indptr)
    counts.data = (1 + np.log(counts.data)) * np.log(document_count / np.repeat(spread, spread))
    return counts


def _lengths(vectors: csr_array, axis: int) -> Floats:
    return np.maximum(np.sqrt(vectors.power(2).sum(axis=axis)), 1e-12)
