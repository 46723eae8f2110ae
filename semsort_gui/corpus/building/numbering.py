"""Cutting bytes into tokens and numbering the distinct ones, without a Python object for each.

A token is known by a 64-bit hash. Among twenty million distinct tokens, the chance that any two
share one is about one in a hundred thousand.
"""

from typing import NamedTuple

import numpy as np

from semsort_gui.jit import formula, kernel
from semsort_gui.vocabulary import Ints

GAP, LETTER, MARK = 0, 1, 2
"""Kinds of byte. A token is a run of letters, or one mark."""

_MIXER = np.uint64(0x9E3779B97F4A7C15)


class Tokens(NamedTuple):
    hashes: Ints
    starts: Ints
    ends: Ints

    def at(self, places: Ints) -> "Tokens":
        return Tokens(self.hashes[places], self.starts[places], self.ends[places])


def cut_tokens(text: bytes, byte_kinds: Ints) -> Tokens:
    # Only the pages that are written to take memory.
    hashes, (starts, ends) = np.empty(len(text), np.uint64), np.empty((2, len(text)), np.int32)
    count = _cut(np.frombuffer(text, np.uint8), byte_kinds, hashes, starts, ends)
    return Tokens(hashes[:count], starts[:count], ends[:count])


def as_lines(text: bytes | Ints, starts: Ints, ends: Ints) -> bytes:
    """The spans of `text`, each followed by a line end."""
    lines = np.empty((ends - starts + 1).sum(), np.uint8)
    source = np.frombuffer(text, np.uint8)  # type: ignore[arg-type]
    source.flags.writeable = False  # or the kernel would be compiled twice
    _gather(source, starts.astype(np.int64), ends.astype(np.int64), lines)
    return lines.tobytes()


class Numbering:
    """Gives each distinct hash the next number, from 0."""

    def __init__(self) -> None:
        self.count = 0
        self._slots = np.zeros((1 << 16, 2), np.uint64)

    def number(self, hashes: Ints) -> tuple[Ints, Ints]:
        """Each hash's number, and the places where new ones first occur."""
        numbers, firsts = np.empty((2, len(hashes)), np.int32)
        before, done = self.count, 0
        while True:
            done, self.count = _number(self._slots, self.count, hashes, done, numbers)
            if done == len(hashes):
                break
            grown = np.zeros((2 * len(self._slots), 2), np.uint64)
            _refill(self._slots, grown)
            self._slots = grown
        _find_firsts(numbers, before, firsts)
        return numbers, firsts[: self.count - before]


@kernel
def _cut(text: Ints, kinds: Ints, hashes: Ints, starts: Ints, ends: Ints) -> int:
    count = place = 0
    while place < len(text):
        byte = text[np.uint64(place)]
        start, place = place, place + 1
        if kinds[byte] != GAP:
            mixed = (np.uint64(byte) + np.uint64(1)) * _MIXER
            if kinds[byte] == LETTER:
                while place < len(text) and kinds[text[np.uint64(place)]] == LETTER:
                    turned = (mixed << np.uint64(23)) | (mixed >> np.uint64(41))
                    mixed = (turned ^ np.uint64(text[np.uint64(place)])) * _MIXER
                    place += 1
            hashes[count], starts[count], ends[count] = mixed, start, place
            count += 1
    return count


@kernel
def _number(slots: Ints, count: int, hashes: Ints, done: int, numbers: Ints) -> tuple[int, int]:
    """Open addressing over (hash, number + 1). Stops early when the table is half full."""
    for place in range(done, len(hashes)):
        slot = _slot_of(slots, hashes[place])
        if slots[slot, 1] == 0:
            if 2 * count >= len(slots):
                return place, count
            count += 1
            slots[slot, 0], slots[slot, 1] = hashes[place], count
        numbers[place] = np.int64(slots[slot, 1]) - 1
    return len(hashes), count


@kernel
def _refill(slots: Ints, grown: Ints) -> None:
    for old in range(len(slots)):
        if slots[old, 1] != 0:
            slot = _slot_of(grown, slots[old, 0])
            grown[slot, 0], grown[slot, 1] = slots[old, 0], slots[old, 1]


@formula
def _slot_of(slots: Ints, mixed: np.uint64) -> np.uint64:
    last = np.uint64(len(slots) - 1)
    slot = (mixed >> np.uint64(32)) & last
    while slots[slot, 1] != 0 and slots[slot, 0] != mixed:
        slot = (slot + np.uint64(1)) & last
    return slot


@kernel
def _find_firsts(numbers: Ints, first_new: int, firsts: Ints) -> None:
    found = 0
    for place in range(len(numbers)):
        if numbers[place] == first_new + found:
            firsts[found] = place
            found += 1


@kernel
def _gather(text: Ints, starts: Ints, ends: Ints, lines: Ints) -> None:
    filled = 0
    for span in range(len(starts)):
        for place in range(starts[span], ends[span]):
            lines[filled] = text[place]
            filled += 1
        lines[filled] = ord("\n")
        filled += 1
