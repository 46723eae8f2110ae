"""Drawing a deck from a corpus: familiar words, each beside partners from different fields.

Setting pitch-octave against pitch-batter is easy to judge, and the answer says which field the
person has in mind. Every category gets its turn, so that small fields are asked about too.
"""

from collections import Counter, deque
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.offensive import is_offensive
from semsort_gui.errors import SemsortError
from semsort_gui.model.categories import CategoryCounts
from semsort_gui.model.evidence import Evidence
from semsort_gui.vocabulary import Flags, Floats, Ints, Pair, pair_key

DECK_SIZE = 900
_SENSES_OF_A_WORD = 3
_PARTNERS_CONSIDERED = 20
_USES_AS_PARTNER = 3
_LEAST_SHARED = 3
_POSTINGS_SAMPLED = 1_500_000
_TIES_SORTED = 300_000
_UNLIKE_COSINE = 0.3


class _Ties(NamedTuple):
    """Candidate pairs, as places in the list of words, sorted by head."""

    heads: Ints
    partners: Ints
    homes: Ints
    """The category that most of the pair's contexts come from."""
    merits: Floats


def draw_deck(index: Index, seed: int, size: int = DECK_SIZE) -> list[Pair]:
    """Pairs with the same first term stand together, and show that word's senses."""
    terms = [t for t in index.familiar_terms if not is_offensive(index.word(t), index.analyser)]
    words = [index.word(term) for term in terms]
    vectors = np.array([index.vector(word) for word in words], np.float32, ndmin=2)
    ties = _rate_ties(index, words, vectors, *_strongest_ties(index, np.array(terms, np.int64)))
    luck = np.random.default_rng(seed).lognormal(0, 0.35, len(ties.merits))
    ties = ties._replace(merits=ties.merits * luck)

    chosen = _senses(ties, vectors, size)
    if len(chosen) < size / 3:
        # One category, or few words, leave no senses to set against each other.
        for head in list(dict.fromkeys(ties.heads[np.argsort(-ties.merits)]))[: size // 2]:
            own = np.flatnonzero(ties.heads == head)
            chosen.extend(own[np.argsort(-ties.merits[own])[:_SENSES_OF_A_WORD]])
    deck: dict[Pair, Pair] = {}
    for tie in chosen:
        pair = (words[ties.heads[tie]], words[ties.partners[tie]])
        deck.setdefault(pair_key(pair), pair)
    if len(deck) < 2:
        raise SemsortError(
            f"The index “{index.name}” has too few words that occur together to ask about. "
            "Index more text, or give your own pairs."
        )
    return list(deck.values())[:size]


def _strongest_ties(index: Index, terms: Ints) -> tuple[Ints, Ints, Floats]:
    """Each word's best partners, by the share of their contexts that they have in common."""
    incidence = index.incidence(int(terms.max(initial=0)) + 1)[terms]
    incidence = incidence[:, :: 1 + incidence.nnz // _POSTINGS_SAMPLED]
    together = (incidence @ incidence.T).tocoo()
    attested = together.data >= _LEAST_SHARED
    keep = (together.row != together.col) & (attested | (attested.sum() < 8 * DECK_SIZE))
    heads, partners = together.row[keep], together.col[keep]
    frequencies = incidence.sum(axis=1)
    strengths = together.data[keep] / np.sqrt(frequencies[heads] * frequencies[partners])

    order = np.arange(len(heads))
    if len(order) > _TIES_SORTED:
        order = order[strengths >= np.partition(strengths, -_TIES_SORTED)[-_TIES_SORTED]]
    order = order[np.argsort(heads[order] - strengths[order].astype(np.float64) / 2, kind="stable")]
    ranks = np.arange(len(order)) - np.searchsorted(heads[order], heads[order])
    best = order[ranks < _PARTNERS_CONSIDERED]
    return heads[best], partners[best], strengths[best]


def _rate_ties(
    index: Index, words: list[str], vectors: Floats, heads: Ints, partners: Ints, strengths: Floats
) -> _Ties:
    """A tie has merit if it is well attested, at home in one field, and close in meaning."""
    pairs = [(words[h], words[p]) for h, p in zip(heads.tolist(), partners.tolist(), strict=True)]
    by_category = CategoryCounts.of(Evidence(index, pairs)).shared
    at_home = by_category.max(axis=1)
    merits = np.sqrt(np.log1p(at_home) * strengths) * (at_home / by_category.sum(axis=1)) ** 2
    if vectors.size:
        merits *= np.clip((vectors @ vectors.T)[heads, partners] - 0.15, 0.001, 0.3)
    # Music and musician are related, and dull to be asked about.
    keep = [not (one[:4] == other[:4] or one in other or other in one) for one, other in pairs]
    return _Ties(heads[keep], partners[keep], by_category.argmax(axis=1)[keep], merits[keep])


def _senses(ties: _Ties, vectors: Floats, size: int) -> list[int]:
    """Take each category's best tie in turn, with its head's best ties in other senses."""
    starts = np.searchsorted(ties.heads, np.arange(len(vectors) + 1))
    rivals = np.zeros(len(ties.heads))
    for own in (slice(start, end) for start, end in pairwise(starts)):
        rivals[own] = (_differ(ties, vectors, own) * ties.merits[own]).max(axis=1, initial=0)
    worth = np.sqrt(ties.merits * rivals) * np.minimum(ties.merits, rivals)
    order = np.argsort(-worth, kind="stable")[: np.count_nonzero(worth)]
    turns = deque(iter(order[ties.homes[order] == home]) for home in np.unique(ties.homes))

    chosen: list[int] = []
    used_heads: set[int] = set()
    partner_uses: Counter[int] = Counter()

    def is_fresh(tie: int) -> bool:
        is_worn = partner_uses[ties.partners[tie]] >= _USES_AS_PARTNER
        return ties.heads[tie] not in used_heads and not is_worn

    while turns and len(chosen) < size:
        queue = turns.popleft()
        if (tie := next(filter(is_fresh, queue), None)) is None:
            continue
        turns.append(queue)
        used_heads.add(head := ties.heads[tie])
        own = slice(starts[head], starts[head + 1])
        differ, merits, least = _differ(ties, vectors, own), ties.merits[own], rivals[tie] / 2
        for _ in range(_SENSES_OF_A_WORD):
            chosen.append(tie)
            partner_uses[ties.partners[tie]] += 1
            merits = merits * differ[tie - own.start]
            tie = own.start + merits.argmax()
            if merits.max() < least:
                break
    return chosen


def _differ(ties: _Ties, vectors: Floats, own: slice) -> Flags:
    """Which of one word's ties show different senses: other categories, and unlike partners."""
    partners, homes = vectors[ties.partners[own]], ties.homes[own]
    differ: Flags = (homes[:, None] != homes) & (partners @ partners.T < _UNLIKE_COSINE)
    return differ
