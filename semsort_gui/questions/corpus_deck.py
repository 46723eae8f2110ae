"""Drawing a deck from a corpus: familiar words, each beside partners from different fields.

Setting pitch-octave against pitch-batter is easy to judge, and the answer says which field the
person has in mind. Every category gets its turn, so that small fields are asked about too.
"""

from collections import Counter, deque
from itertools import pairwise

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.offensive import is_offensive
from semsort_gui.errors import SemsortError
from semsort_gui.questions.ties import Ties, find_ties
from semsort_gui.vocabulary import Flags, Floats, Pair, pair_key

DECK_SIZE = 900
_SENSES_OF_A_WORD = 3
_USES_AS_PARTNER = 3
_UNLIKE_COSINE = 0.3


def draw_deck(index: Index, seed: int, size: int = DECK_SIZE) -> list[Pair]:
    """Pairs with the same first term stand together, and show that word's senses."""
    terms = [t for t in index.familiar_terms if not is_offensive(index.word(t), index.analyser)]
    words = [index.word(term) for term in terms]
    vectors = np.array([index.vector(word) for word in words], np.float32, ndmin=2)
    ties = find_ties(index, np.array(terms, np.int64), words, vectors)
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


def _senses(ties: Ties, vectors: Floats, size: int) -> list[int]:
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


def _differ(ties: Ties, vectors: Floats, own: slice) -> Flags:
    """Which of one word's ties show different senses: other categories, and unlike partners."""
    partners, homes = vectors[ties.partners[own]], ties.homes[own]
    differ: Flags = (homes[:, None] != homes) & (partners @ partners.T < _UNLIKE_COSINE)
    return differ
