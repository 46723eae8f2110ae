"""An index's array that is checked as it is read."""

import zlib
from bisect import bisect_left
from collections.abc import Callable

import numpy as np

from semsort_gui.corpus import storage
from semsort_gui.corpus.checks import MISFIT
from semsort_gui.vocabulary import Ints

_CHECKED_AT_ONCE = 1 << 24


class LargeArray:
    """Too large to check on opening, so each block is checked when it is first asked for.

    Kernels check no bounds, and checksums do not vouch for whoever wrote the files, so the values
    must also lie in `allowed`, and rise within each list that starts at one of `list_starts`.
    """

    def __init__(
        self,
        files: storage.Files,
        name: str,
        dtype: type,
        allowed: range | None,
        damaged: Callable[[str], Exception],
        list_starts: Ints | None = None,
    ) -> None:
        self._name, self._allowed, self._damaged = f"{name}.npy", allowed, damaged
        self._array, self._list_starts = files.array(name, dtype), list_starts
        self._block_length = storage.BLOCK_BYTES // self._array.itemsize
        self._unchecked = np.ones(-(-len(self) // self._block_length), np.bool_)
        self._checksums = None
        if self._name not in files.checksums:
            self._checksums = files.array(f"{name}_checksums", np.uint32)
            if len(self._checksums) != len(self._unchecked):
                raise ValueError(f"{self._name} has the wrong length")
        if self._array.nbytes <= _CHECKED_AT_ONCE:
            self.span(0, len(self))

    def __len__(self) -> int:
        return len(self._array)

    def span(self, start: int, end: int) -> Ints:
        first = start // self._block_length
        blocks = self._unchecked[first : -(-end // self._block_length)]
        if blocks.any():
            self._check(first + np.flatnonzero(blocks))
        return self._array[start:end]

    def checked_within(self, starts: Ints, ends: Ints) -> Ints:
        """The whole array, of which only these spans may be read."""
        opened, closed = (
            np.bincount(blocks, minlength=len(self._unchecked) + 1)
            for blocks in (starts // self._block_length, -(-ends // self._block_length))
        )
        self._check(np.flatnonzero((np.cumsum(opened - closed)[:-1] > 0) & self._unchecked))
        return self._array

    def _check(self, blocks: Ints) -> None:
        allowed = self._allowed
        for block in blocks.tolist():
            values = self._array[block * self._block_length : (block + 1) * self._block_length]
            if self._checksums is not None and zlib.crc32(values.data) != self._checksums[block]:
                raise self._damaged(f"{self._name} has been changed")
            fits = allowed is None or (allowed.start <= values.min() <= values.max() < allowed.stop)
            if not (fits and self._rises(block * self._block_length, len(values))):
                raise self._damaged(MISFIT)
            self._unchecked[block] = False

    def _rises(self, start: int, count: int) -> bool:
        if self._list_starts is None:
            return True
        first, end = max(start, 1), start + count
        rises = self._array[first:end] > self._array[first - 1 : end - 1]
        low, high = bisect_left(self._list_starts, first), bisect_left(self._list_starts, end)
        rises[self._list_starts[low:high] - first] = True
        return bool(rises.all())
