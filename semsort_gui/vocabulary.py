"""The words that every layer shares: pair, question, answer, preference."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

Pair = tuple[str, str]
Choice = Literal["first", "second", "tie", "skip"]

_LONG_RUN_OF_MARKS = re.compile(r"(?:[^\w\s\x00-\x7f]|[\uff9e\uff9f]){100}")


def as_pair(value: Any) -> Pair:
    """Check what a script passes: a bare string would otherwise be read as its letters."""
    terms = () if isinstance(value, str) else tuple(value)
    if len(terms) != 2 or not (isinstance(terms[0], str) and isinstance(terms[1], str)):
        raise TypeError(f"a pair is two strings, such as ('tiger', 'cat'), not {value!r}")
    return str(terms[0]), str(terms[1])


def as_pairs(values: list[Any]) -> list[Pair]:
    """As `as_pair` on each, and many times as fast where they are pairs already."""
    # In parts, since each of these passes keeps the window's thread waiting.
    parts = (values[start : start + 20_000] for start in range(0, len(values), 20_000))
    return values if all(map(_are_pairs, parts)) else list(map(as_pair, values))


def _are_pairs(values: list[Any]) -> bool:
    are_twos = set(map(type, values)) <= {tuple} and set(map(len, values)) <= {2}
    return are_twos and set(map(type, chain.from_iterable(values))) <= {str}


def normalised(text: str) -> str:
    """In Unicode's form NFKC, which would take quadratic time on an unbroken run of accents."""
    if len(text) > 100 and not text.isascii():
        text = _LONG_RUN_OF_MARKS.sub("\\g<0>\N{COMBINING GRAPHEME JOINER}", text)
    return unicodedata.normalize("NFKC", text)


@lru_cache(maxsize=100_000)
def plain(term: str) -> str:
    """A term without differences of letter case, spacing and Unicode form."""
    return " ".join(normalised(term).casefold().split())


def pair_key(pair: Pair) -> Pair:
    """Equal for two spellings of one pair, in either order."""
    one, other = plain(pair[0]), plain(pair[1])
    return (one, other) if one <= other else (other, one)


def distinct_pairs(pairs: Iterable[Pair]) -> tuple[list[Pair], list[int]]:
    """Each pair once, as first spelled, and the place in that list of every pair given."""
    distinct: list[Pair] = []
    by_key: dict[Pair, int] = {}
    places = []
    for pair in pairs:
        places.append(by_key.setdefault(pair_key(pair), len(distinct)))
        if places[-1] == len(distinct):
            distinct.append(pair)
    return distinct, places


@dataclass(frozen=True)
class Question:
    """Which of two pairs is more related? A check question was drawn at random."""

    first: Pair
    second: Pair
    is_check: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Answer:
    question: Question
    choice: Choice


class Preferences(NamedTuple):
    """Answers as positions in a list of pairs. In a tie the order means nothing."""

    winners: Ints
    losers: Ints
    tied: Flags
