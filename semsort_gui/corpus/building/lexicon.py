"""The terms of a corpus, gathered shard by shard. Each distinct raw token is analysed only once."""

from itertools import chain, compress

import numpy as np

from semsort_gui.corpus.building.growing import Growing
from semsort_gui.corpus.building.numbering import GAP, LETTER, Numbering, as_lines, cut_tokens
from semsort_gui.corpus.building.shards import Shard
from semsort_gui.corpus.building.spellings import choose_spellings
from semsort_gui.corpus.lists import Lists, starts_of
from semsort_gui.corpus.terms import BREAK, Analyser, split_tokens
from semsort_gui.vocabulary import Ints

MAX_TERMS = 1_000_000
"""Rarer terms are left out, so that an index of any size opens at once."""

_SPACE_SEPARATES = np.where(np.arange(256) == ord(" "), GAP, LETTER).astype(np.uint8)


class Lexicon:
    """A raw token has one or more pieces, and each piece a code: a term's, or a filler's below 0.

    Until `ranking`, terms are numbered as they first appear.
    """

    def __init__(self, analyser: Analyser) -> None:
        self.analyser = analyser
        self._raw, self._stems = Numbering(), Numbering()
        self._raw_uses, self._piece_starts = Growing(np.int64), Growing(np.int32, [0])
        self._piece_codes, self._piece_texts = Growing(np.int32), _Strings()
        self._keys = _Strings()
        self._stems.number(cut_tokens(_spaced(list(analyser.filler_codes)), _SPACE_SEPARATES)[0])
        self._first_term = self._stems.count

    def learn(self, shard: Shard) -> Lists:
        """The codes of each of the shard's distinct tokens."""
        numbers, new = self._raw.number(shard.distinct.hashes)
        self._analyse(as_lines(shard.text, shard.distinct.starts[new], shard.distinct.ends[new]))
        self._raw_uses.array[numbers] += shard.uses
        return Lists(self._piece_starts.array, self._piece_codes.array).at(numbers)

    def ranking(self, frequencies: Ints) -> tuple[Ints, Ints]:
        """How many contexts hold each term that is kept, and the final number of each code.

        Fillers keep theirs, at the end of the table, where a negative code finds it.
        """
        order = np.argsort(-frequencies, kind="stable")[:MAX_TERMS]
        final = np.full(len(frequencies), self.analyser.filler_codes[BREAK])
        final[order] = np.arange(len(order))
        fillers = np.arange(-len(self.analyser.filler_codes), 0)
        return frequencies[order], np.append(final, fillers).astype(np.int32)

    def spell(self, final_numbers: Ints) -> tuple[list[str], list[str]]:
        """Each kept term's stem and its usual spelling, from the commonest."""
        kept = np.flatnonzero(final_numbers >= 0)
        keys = self._keys.at(kept[np.argsort(final_numbers[kept])])
        uses = np.repeat(self._raw_uses.array, np.diff(self._piece_starts.array))
        terms = final_numbers[self._piece_codes.array]
        return keys, choose_spellings(terms, uses, self._piece_texts.at)

    def _analyse(self, lines: bytes) -> None:
        pieces, by_token = _split(lines.split(b"\n")[:-1])
        stems = _spaced(self.analyser.stems(pieces))
        numbers, new = self._stems.number(cut_tokens(stems, _SPACE_SEPARATES).hashes)
        self._keys.extend(stems, new)

        codes = np.where(numbers < self._first_term, -1 - numbers, numbers - self._first_term)
        self._raw_uses.extend(np.zeros(len(by_token.starts) - 1, np.int64))
        self._piece_starts.extend(len(self._piece_codes.array) + by_token.starts[1:])
        self._piece_codes.extend(codes[by_token.items])
        self._piece_texts.extend(_spaced(pieces), by_token.items)


def _split(tokens: list[bytes]) -> tuple[list[str], Lists]:
    """The pieces, and each token's places among them. Most tokens are a piece as they are."""
    is_plain = np.fromiter(map(bytes.isalnum, tokens), np.bool_, len(tokens))
    plain = b" ".join(compress(tokens, is_plain.tolist())).decode().split()
    others = [split_tokens(tokens[t].decode(errors="replace")) for t in np.flatnonzero(~is_plain)]
    starts = starts_of([1] * len(plain) + list(map(len, others)))
    places = np.where(is_plain, is_plain.cumsum(), len(plain) + (~is_plain).cumsum()) - 1
    return [*plain, *chain.from_iterable(others)], Lists(starts, np.arange(starts[-1])).at(places)


def _spaced(words: list[str]) -> bytes:
    return " ".join(words).encode()


class _Strings:
    """Millions of them, in a fifth of the memory that a list would take."""

    def __init__(self) -> None:
        self._lines, self._starts = Growing(np.uint8), Growing(np.int64, [0])

    def extend(self, spaced: bytes, chosen: Ints) -> None:
        _, starts, ends = cut_tokens(spaced, _SPACE_SEPARATES).at(chosen)
        self._starts.extend(len(self._lines.array) + np.cumsum(ends - starts + 1))
        self._lines.extend(np.frombuffer(as_lines(spaced, starts, ends), np.uint8))

    def at(self, places: Ints) -> list[str]:
        starts = self._starts.array
        lines = as_lines(self._lines.array, starts[places], starts[places + 1] - 1)
        return lines.decode().split("\n")[:-1]
