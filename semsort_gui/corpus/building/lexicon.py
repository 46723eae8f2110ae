"""The terms of a corpus, gathered shard by shard. Each distinct raw token is analysed only once."""

from itertools import chain, compress

import numpy as np

from semsort_gui.corpus.building.numbering import GAP, LETTER, Numbering, as_lines, cut_tokens
from semsort_gui.corpus.building.shards import Shard
from semsort_gui.corpus.building.spellings import choose_spellings
from semsort_gui.corpus.lists import Lists, starts_of
from semsort_gui.corpus.terms import BREAK, Analyser, split_tokens
from semsort_gui.jit import kernel
from semsort_gui.vocabulary import Flags, Ints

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
        self._raw_uses, self._piece_starts = _Growing(np.int64), _Growing(np.int32, [0])
        self._piece_codes, self._piece_texts = _Growing(np.int32), _Strings()
        self._keys = _Strings()
        # How many contexts hold each term, and the last that did. A row for all fillers comes
        # first, which spares the kernel a branch.
        self._counts = _Growing(np.int32, [0, -1])
        self._context_count = 0
        self._stems.number(cut_tokens(_spaced(list(analyser.filler_codes)), _SPACE_SEPARATES)[0])
        self._first_term = self._stems.count

    def encode(self, shard: Shard) -> tuple[Lists, Flags]:
        """The codes of the contexts that hold any term, in order, and which contexts those are."""
        numbers, new = self._raw.number(shard.distinct.hashes)
        self._analyse(as_lines(shard.text, shard.distinct.starts[new], shard.distinct.ends[new]))
        self._raw_uses.array[numbers] += shard.uses

        # A copy of just this shard's pieces stays in the processor's cache.
        pieces = Lists(self._piece_starts.array, self._piece_codes.array).at(numbers)
        codes = np.empty((pieces.lengths() * shard.uses).sum(), np.int32)
        lengths = np.zeros(len(shard.contexts.starts) - 1, np.int64)
        counts = self._counts.array.reshape(-1, 2)
        _encode(shard.contexts, pieces, self._context_count, counts, codes, lengths)
        self._context_count += int(np.count_nonzero(lengths))
        return Lists(starts_of(lengths[lengths > 0]), codes[: lengths.sum()]), lengths > 0

    def ranking(self) -> tuple[Ints, Ints]:
        """How many contexts hold each term that is kept, and the final number of each code.

        Fillers keep theirs, at the end of the table, where a negative code finds it.
        """
        frequencies = self._counts.array[2::2]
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
        self._counts.extend(np.tile([0, -1], len(new)))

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


class _Growing:
    def __init__(self, dtype: type, first: list[int] | None = None) -> None:
        self._room: Ints = np.array(first or [], dtype)
        self.array = self._room

    def extend(self, values: Ints) -> None:
        before, after = len(self.array), len(self.array) + len(values)
        if after > len(self._room):
            self._room = np.empty(2 * after, self._room.dtype)
            self._room[:before] = self.array
        self._room[before:after] = values
        self.array = self._room[:after]


class _Strings:
    """Millions of them, in a fifth of the memory that a list would take."""

    def __init__(self) -> None:
        self._lines, self._starts = _Growing(np.uint8), _Growing(np.int64, [0])

    def extend(self, spaced: bytes, chosen: Ints) -> None:
        _, starts, ends = cut_tokens(spaced, _SPACE_SEPARATES).at(chosen)
        self._starts.extend(len(self._lines.array) + np.cumsum(ends - starts + 1))
        self._lines.extend(np.frombuffer(as_lines(spaced, starts, ends), np.uint8))

    def at(self, places: Ints) -> list[str]:
        starts = self._starts.array
        lines = as_lines(self._lines.array, starts[places], starts[places + 1] - 1)
        return lines.decode().split("\n")[:-1]


@kernel
def _encode(
    contexts: Lists,
    pieces: Lists,
    first_number: int,
    counts: Ints,
    codes: Ints,
    lengths: Ints,
) -> None:
    """Fills `codes` and `lengths`, and counts the terms. A context without any gets length 0."""
    filled, number = 0, first_number
    for context in range(len(lengths)):
        end, has_term = filled, False
        for token in contexts.items[contexts.starts[context] : contexts.starts[context + 1]]:
            for piece in range(
                pieces.starts[np.uint32(token)], pieces.starts[np.uint32(token + 1)]
            ):
                code = codes[np.uint64(end)] = pieces.items[np.uint64(piece)]
                end += 1
                has_term |= code >= 0
                row = np.uint32(max(code + 1, 0))
                counts[row, 0] += counts[row, 1] != number
                counts[row, 1] = number
        if has_term:
            lengths[context] = end - filled
            filled, number = end, number + 1
