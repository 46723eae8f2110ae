"""Decks from a user's pairs, or from one term's neighbours."""

from collections.abc import Iterable

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.unknown import describe_unknown
from semsort_gui.errors import SemsortError
from semsort_gui.model.learners import train
from semsort_gui.vocabulary import Pair, as_pair, pair_key

MAX_DECK_SIZE = 100_000
_CANDIDATES_FOR_A_PLACE = 5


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
    return own_deck((term, word) for word, _ in neighbours)
