"""Cutting bytes into tokens and numbering the distinct ones, without a Python object for each.

A token is known by a 64-bit hash. Among twenty million distinct tokens, the chance that any two
share one is about one in a hundred thousand.
"""

from typing import NamedTuple

import numpy as np

from semsort_gui.jit import formula, kernel
from semsort_gui.jit.prefetch import prefetch
from semsort_gui.vocabulary import Ints

GAP, LETTER, MARK = 0, 1, 2
"""Kinds of byte. A token is a run of letters, or one mark."""

_MIXER = np.uint64(0x9E3779B97F4A7C15)
_ALL_BITS, _NUMBER_BITS, _ONE_USE_SHIFT = np.uint64(2**64 - 1), np.uint64(2**32 - 1), np.uint64(32)


class Tokens(NamedTuple):
    hashes: Ints
    starts: Ints
    ends: Ints

    def at(self, places: Ints) -> "Tokens":
        return Tokens(self.hashes[places], self.starts[places], self.ends[places])


class Numbered(NamedTuple):
    numbers: Ints
    firsts: Ints
    """Where each new number first occurs."""


def cut_tokens(text: bytes, byte_kinds: Ints) -> Tokens:
    padded = np.frombuffer(text + bytes(8), np.uint8)
    # Only the pages that are written to take memory.
    starts, ends = np.empty(len(text) + 1, np.int32), np.empty(len(text) + 1, np.int32)
    count = _find_edges(padded[: len(text)], byte_kinds, starts, ends)
    tokens = Tokens(np.empty(count, np.uint64), starts[:count], ends[:count])
    _hash(np.ndarray(len(text), "<u8", padded, strides=1), *tokens)
    return tokens


def as_lines(text: bytes | Ints, starts: Ints, ends: Ints) -> bytes:
    """The spans of `text`, each followed by a line end."""
    lines = np.empty((ends - starts + 1).sum(), np.uint8)
    source = np.frombuffer(text, np.uint8)
    source.flags.writeable = False  # or the kernel would be compiled twice
    _gather(source, starts.astype(np.int64), ends.astype(np.int64), lines)
    return lines.tobytes()


class Numbering:
    """Gives each distinct hash the next number, from 0."""

    def __init__(self) -> None:
        self.count = 0
        self._slots = np.zeros((1 << 18, 2), np.uint64)

    def number(self, hashes: Ints) -> Numbered:
        numbers, firsts = np.empty((2, len(hashes)), np.int32)
        before, done = self.count, 0
        while True:
            done, self.count = _number(
                self._slots, self.count, hashes, done, numbers, firsts, before
            )
            if done == len(hashes):
                return Numbered(numbers, firsts[: self.count - before])
            grown = np.zeros((2 * len(self._slots), 2), np.uint64)
            _refill(self._slots, grown)
            self._slots = grown

    def uses(self) -> Ints:
        """How often each number has been given."""
        uses = np.empty(self.count, np.int64)
        _read_uses(self._slots, uses)
        return uses


@kernel
def _find_edges(text: Ints, kinds: Ints, starts: Ints, ends: Ints) -> int:
    """Without branches: a processor cannot foresee where words end, and each miss costs it."""
    started = ended = np.uint64(0)
    before = np.uint8(GAP)
    for place in range(len(text)):
        kind = kinds[text[place]]
        is_edge = (kind & before) != LETTER
        starts[started] = ends[ended] = place
        started += np.uint64(is_edge & (kind != GAP))
        ended += np.uint64(is_edge & (before != GAP))
        before = kind
    ends[ended] = len(text)
    return np.int64(started)  # type: ignore[return-value]


@kernel
def _hash(eights: Ints, hashes: Ints, starts: Ints, ends: Ints) -> None:
    """`eights` holds the eight bytes from each place. No two tokens that short share a hash."""
    for token in range(len(hashes)):
        place, end, mixed = starts[token], ends[token], np.uint64(0)
        while end - place > 8:
            mixed = (mixed ^ eights[place]) * _MIXER
            mixed = (mixed ^ (mixed >> np.uint64(29))) * _MIXER
            place += 8
        last = eights[np.uint32(place)] & (_ALL_BITS >> np.uint64(64 - 8 * (end - place)))
        hashes[token] = (mixed ^ last) * _MIXER


@kernel
def _number(
    slots: Ints, count: int, hashes: Ints, done: int, numbers: Ints, firsts: Ints, before: int
) -> tuple[int, int]:
    """Open addressing over (hash, uses and number). Stops early when the table is half full."""
    for place in range(np.uint64(done), np.uint64(len(hashes))):
        # Rare tokens' slots are out of the cache.
        later = hashes[min(place + np.uint64(16), np.uint64(len(hashes) - 1))]
        prefetch(slots, 2 * np.int64(_home_of(slots, later)))
        slot = _slot_of(slots, hashes[place])
        if slots[slot, 1] == 0:
            if 2 * count >= len(slots):
                return np.int64(place), count  # type: ignore[return-value]
            slots[slot, 0], slots[slot, 1] = hashes[place], count
            firsts[count - before] = place
            count += 1
        slots[slot, 1] += np.uint64(1) << _ONE_USE_SHIFT
        numbers[place] = slots[slot, 1] & _NUMBER_BITS
    return len(hashes), count


@kernel
def _read_uses(slots: Ints, uses: Ints) -> None:
    for tally in slots[:, 1]:
        if tally:
            uses[tally & _NUMBER_BITS] = tally >> _ONE_USE_SHIFT


@kernel
def _refill(slots: Ints, grown: Ints) -> None:
    for old in range(len(slots)):
        if slots[old, 1] != 0:
            slot = _slot_of(grown, slots[old, 0])
            grown[slot, 0], grown[slot, 1] = slots[old, 0], slots[old, 1]


@formula
def _home_of(slots: Ints, mixed: np.uint64) -> np.uint64:
    return (mixed >> np.uint64(32)) * np.uint64(len(slots)) >> np.uint64(32)


@formula
def _slot_of(slots: Ints, mixed: np.uint64) -> np.uint64:
    last = np.uint64(len(slots) - 1)
    slot = _home_of(slots, mixed)
    while slots[slot, 1] != 0 and slots[slot, 0] != mixed:
        slot = (slot + np.uint64(1)) & last
    return slot


@kernel
def _gather(text: Ints, starts: Ints, ends: Ints, lines: Ints) -> None:
    filled = 0
    for span in range(len(starts)):
        for place in range(starts[span], ends[span]):
            lines[filled] = text[place]
            filled += 1
        lines[filled] = ord("\n")
        filled += 1
