"""Topics for a corpus without categories: contexts clustered by meaning, and named by words."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from semsort_gui.corpus.building.merge import Contexts, Stretch
from semsort_gui.corpus.building.workers import Workers
from semsort_gui.corpus.index import unit_rows
from semsort_gui.corpus.lists import Lists
from semsort_gui.vocabulary import Flags, Floats, Ints

MOST_TOPICS = 24
_DIMENSIONS = 100
_STRETCHES_SAMPLED = 40
_CONTEXTS_SAMPLED = 40_000
_ROUNDS = 25
_TRIES = 3
_DOCUMENT_PULL = 2.0
_WORDS_IN_A_NAME = 3


class Topics(NamedTuple):
    of_contexts: Ints
    """-1 for a context that was to keep its category."""
    holders: Floats
    """(topics, terms): how many of the topic's contexts hold the term."""


def topic_count(context_count: int) -> int:
    return min(MOST_TOPICS, int(np.sqrt(context_count / 5)))


def find_topics(
    contexts: Contexts,
    is_wanted: Flags,
    vectors: Floats,
    frequencies: Ints,
    workers: Workers,
    advance: Callable[[float], None],
) -> Topics:
    """Spherical k-means on a sample of the wanted contexts; then each joins its nearest."""
    rarity = np.log(len(contexts) / frequencies[: len(vectors), None], dtype=np.float32)
    features = rarity * vectors[:, :_DIMENSIONS]
    middle = unit_rows(frequencies[None, : len(vectors)].astype(np.float32) @ features)[0]
    # What all contexts have in common would otherwise outweigh what sets them apart.
    features -= np.outer(features @ middle, middle)

    def place(stretch: Stretch) -> tuple[Lists, Floats]:
        wanted = np.flatnonzero(is_wanted[stretch.first : stretch.end])
        terms = contexts.codes(stretch).distinct(len(vectors), wanted)
        sums = terms.matrix(len(vectors)) @ features
        return terms, _directions(sums, contexts.documents(stretch)[wanted])

    stretches = [s for s in contexts.stretches if is_wanted[s.first : s.end].any()]
    sampled = stretches[:: 1 + len(stretches) // _STRETCHES_SAMPLED]
    stride = 1 + sum(int(is_wanted[s.first : s.end].sum()) for s in sampled) // _CONTEXTS_SAMPLED
    sample = np.vstack([points[::stride].copy() for _, points in workers.map(place, sampled)])
    tries = workers.map(
        lambda seed: _cluster(sample, topic_count(is_wanted.sum()), seed), range(_TRIES)
    )
    centres = max(tries, key=lambda tried: float((sample @ tried.T).max(axis=1).sum()))

    def assign(stretch: Stretch) -> tuple[Ints, Ints]:
        terms, points = place(stretch)
        nearest = (points @ centres.T).argmax(axis=1)
        cells = np.repeat(nearest * len(vectors), terms.lengths()) + terms.items
        return nearest, np.bincount(cells, minlength=len(centres) * len(vectors))

    topics = Topics(np.full(len(contexts), -1, np.int32), np.zeros((len(centres), len(vectors))))
    for (first, end), (nearest, counts) in zip(
        stretches, workers.map(assign, stretches), strict=True
    ):
        topics.of_contexts[first:end][is_wanted[first:end]] = nearest
        topics.holders[:] += counts.reshape(len(centres), -1)
        advance(end / len(contexts))
    return topics


def name_topics(holders: Floats, words: list[str], is_fit: Callable[[int], bool]) -> list[str]:
    """By the words that are both common in the topic and uncommon outside it."""
    inside = holders / np.maximum(holders.sum(axis=1, keepdims=True), 1)
    overall = np.maximum(holders.sum(axis=0), 1) / max(holders.sum(), 1)
    merits = inside**0.75 * np.log(np.maximum(inside / overall, 1))
    # A word names only the topic that it suits best, so no two names are alike.
    merits[merits < merits.max(axis=0)] = 0
    names = []
    for number, own in enumerate(merits, 1):
        best = np.argsort(-own, kind="stable")[: min(np.count_nonzero(own), 50)]
        chosen: dict[str, str] = {}
        for term in filter(is_fit, best):
            chosen.setdefault(words[term][:4].lower(), words[term])  # not "music, musical"
        names.append(", ".join(list(chosen.values())[:_WORDS_IN_A_NAME]) or f"Topic {number}")
    return names


def _directions(sums: Floats, documents: Ints) -> Floats:
    """A context leans towards its document, which settles headings and other short ones."""
    firsts = np.flatnonzero(np.diff(documents, prepend=-1))
    sizes = np.diff(firsts, append=len(documents))
    own = unit_rows(sums)
    # Not scaled to length 1: a document on many subjects has a short mean, and pulls little.
    means = np.add.reduceat(own, firsts) / sizes[:, None].astype(np.float32)
    return unit_rows(own + _DOCUMENT_PULL * np.repeat(means, sizes, axis=0))


def _cluster(points: Floats, count: int, seed: int) -> Floats:
    generator = np.random.default_rng(seed)
    centres = points[generator.choice(len(points), count, replace=False)]
    for _ in range(_ROUNDS):
        members = (points @ centres.T).argmax(axis=1) == np.arange(count)[:, None]
        centres = unit_rows(members.astype(np.float32) @ points)
    return centres
