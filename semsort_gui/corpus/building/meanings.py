"""What is found once the terms are counted: vectors, topics, and words fit for questions."""

from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from semsort_gui.corpus.building import topics, vectors
from semsort_gui.corpus.building.categories import Categories
from semsort_gui.corpus.building.clock import Clock
from semsort_gui.corpus.building.merge import Contexts, Stretch
from semsort_gui.corpus.building.workers import Workers
from semsort_gui.corpus.lists import Lists
from semsort_gui.corpus.offensive import is_offensive
from semsort_gui.corpus.terms import Analyser
from semsort_gui.vocabulary import Floats, Ints

FAMILIAR_TERMS = 3000
_POSTINGS_FOR_VECTORS = 40_000_000
_FEWEST_TERMS_FOR_TOPICS = 8
"""Vectors too few to be stored can still tell topics apart."""


class Terms(NamedTuple):
    analyser: Analyser
    words: list[str]
    frequencies: Ints


def find_vectors(contexts: Contexts, frequencies: Ints, workers: Workers, timer: Clock) -> Floats:
    """From an even sample of the contexts, if they are very many."""
    count = vectors.vector_count(frequencies)
    if count < _FEWEST_TERMS_FOR_TOPICS:
        return np.empty((0, 0), np.float32)
    stride = 1 + frequencies[:count].sum() // _POSTINGS_FOR_VECTORS

    def sample(stretch: Stretch) -> Lists:
        first, end = stretch
        return contexts.codes(stretch).distinct(
            count, np.arange(-first % stride, end - first, stride)
        )

    sampled = Lists.joined(list(workers.map(sample, contexts.stretches)))
    return vectors.term_vectors(sampled, count, workers, timer.advance)


def with_topics(
    given: Categories,
    for_all: bool,
    contexts: Contexts,
    terms: Terms,
    term_vectors: Floats,
    workers: Workers,
    timer: Clock,
) -> Categories:
    is_wanted = given.lacking() | for_all
    if topics.topic_count(is_wanted.sum()) < 2 or not len(term_vectors):
        return given
    found = topics.find_topics(
        contexts, is_wanted, term_vectors, terms.frequencies, workers, timer.advance
    )
    names = topics.name_topics(found.holders, terms.words, partial(_is_presentable, terms))
    return given.with_topics(names, found.of_contexts)


def familiar_terms(terms: Terms) -> Ints:
    fit = filter(partial(_is_presentable, terms), range(len(terms.words)))
    return np.fromiter(islice(fit, FAMILIAR_TERMS), np.int32)


def _is_presentable(terms: Terms, term: int) -> bool:
    word = terms.words[term]
    is_adverb = terms.analyser.language == "english" and word.endswith("ly")
    is_plain = len(word) > 2 and not any(c.isdigit() or c in "'’+#" for c in word)
    return is_plain and not is_adverb and not is_offensive(word, terms.analyser)
