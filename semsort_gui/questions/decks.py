"""Decks from a user's pairs or words, or from one term's neighbours."""

from collections.abc import Iterable, Iterator
from itertools import combinations, count, pairwise

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.unknown import describe_unknown
from semsort_gui.errors import SemsortError
from semsort_gui.model.learners import train
from semsort_gui.vocabulary import Floats, Ints, Pair, as_pair, pair_key, plain

MAX_DECK_SIZE = 100_000
MAX_WORDS = 30_000
_CANDIDATES_FOR_A_PLACE = 5
_SMALL_DECK = 300
_PAIRS_FOR_A_WORD = 3
_WORDS_COMPARED = 2000
"""A word's closest are sought among this many others, which keeps a long list quick."""
_CLOSEST_KEPT = 12


def own_deck(pairs: Iterable[Pair]) -> list[Pair]:
    """Each pair once, as first spelled. A term beside itself is nothing to ask about."""
    deck: dict[Pair, Pair] = {}
    for pair in map(as_pair, pairs):
        one, other = key = pair_key(pair)
        if not one:
            raise SemsortError(f"The pair {pair!r} has an empty term. Fill it in or remove it.")
        if one != other:
            deck.setdefault(key, pair)
        if len(deck) > MAX_DECK_SIZE:
            raise SemsortError(f"A deck is limited to {MAX_DECK_SIZE:,} pairs. Split the list.")
    if len(deck) < 2:
        raise SemsortError("A question needs two different pairs. Give at least two.")
    return list(deck.values())


def neighbour_deck(index: Index, term: str, top: int) -> list[Pair]:
    """`term` beside each candidate for its `top` most related terms."""
    if term not in index:
        raise SemsortError(f"{describe_unknown(index, [term])} Choose another term.")
    neighbours = train(index).related(term, _CANDIDATES_FOR_A_PLACE * top)
    if len(neighbours) < 2:
        raise SemsortError(f"“{term}” has too few neighbours in the corpus. Choose another term.")
    return own_deck((term, word) for word, _ in neighbours)


def distinct_words(words: Iterable[str]) -> list[str]:
    """Each word or phrase once, as first spelled, if they are enough and not too many."""
    if isinstance(words, str):
        raise TypeError(f"words are a list of strings, not the one string {words!r}")
    distinct: dict[str, str] = {}
    for word in filter(plain, words):
        distinct.setdefault(plain(word), word)
        if len(distinct) > MAX_WORDS:
            raise SemsortError(f"A list is limited to {MAX_WORDS:,} words. Split it.")
    if len(distinct) < 3:
        raise SemsortError("A question needs two different pairs. Give at least three words.")
    return list(distinct.values())


def word_deck_size(word_count: int) -> int:
    return min(word_count * (word_count - 1) // 2, max(_SMALL_DECK, _PAIRS_FOR_A_WORD * word_count))


def word_deck(index: Index, words: Iterable[str], seed: int) -> list[Pair]:
    """Every pair of a few words. Of many, each word beside random ones and its closest."""
    words = distinct_words(words)
    size = word_deck_size(len(words))
    if size == len(words) * (len(words) - 1) // 2:
        return list(combinations(words, 2))
    chosen: set[tuple[int, int]] = set()
    candidates = _random_and_close_pairs(index, words, np.random.default_rng(seed))
    while len(chosen) < size:
        one, other = next(candidates)
        chosen.add((min(one, other), max(one, other)))
    return [(words[one], words[other]) for one, other in sorted(chosen)]


def _random_and_close_pairs(
    index: Index, words: list[str], generator: np.random.Generator
) -> Iterator[tuple[int, int]]:
    """Without end: a random chain through all the words, then each one's next closest."""
    _, stems = np.unique([index.analyser.key(word) for word in words], return_inverse=True)
    closest = np.full((len(words), _CLOSEST_KEPT), -1)
    for group in np.array_split(
        generator.permutation(len(words)), len(words) // _WORDS_COMPARED + 1
    ):
        likeness = _likeness(index, [words[place] for place in group])
        # A word is most like itself and its own inflections, which make no question.
        likeness[stems[group, None] == stems[group]] = 0
        best: Ints = np.argsort(-likeness, axis=1)[:, :_CLOSEST_KEPT]
        closest[group] = np.where(np.take_along_axis(likeness, best, 1) > 0, group[best], -1)
    for turn in count():
        order = generator.permutation(len(words)).tolist()
        yield from pairwise(order)
        for rank in range(2 * turn, min(2 * turn + 2, _CLOSEST_KEPT)):
            yield from ((one, int(closest[one, rank])) for one in order if closest[one, rank] >= 0)


def _likeness(index: Index, words: list[str]) -> Floats:
    """(words, words) cosines: of their vectors or, in a counts-only index, of their contexts."""
    if len(index.vectors):
        vectors = np.array([index.vector(word) for word in words])
        return vectors @ vectors.T
    contexts = index.contexts_of_each(words)
    rows, sizes = contexts.matrix(index.context_count), contexts.lengths()
    rows.data = np.repeat(sizes, sizes) ** -0.5
    return (rows @ rows.T).toarray()  # type: ignore[no-any-return]
