"""An array that can be added to, in linear time overall."""

import numpy as np

from semsort_gui.vocabulary import Ints


class Growing:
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
