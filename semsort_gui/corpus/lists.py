"""Lists of numbers, stored end to end."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from semsort_gui.jit import kernel
from semsort_gui.vocabulary import Floats, Ints

if TYPE_CHECKING:
    from scipy.sparse import csr_array


class Lists(NamedTuple):
    """List i is `items[starts[i]:starts[i + 1]]`."""

    starts: Ints
    items: Ints

    @classmethod
    def joined(cls, parts: Sequence["Lists"]) -> "Lists":
        lengths = np.concatenate([part.lengths() for part in parts])
        return cls(starts_of(lengths), np.concatenate([part.items for part in parts]))

    def lengths(self) -> Ints:
        return np.diff(self.starts)

    def owners(self) -> Ints:
        """For each item, the list that it is in."""
        return np.repeat(np.arange(len(self.starts) - 1), self.lengths())

    def totals(self, values: Floats) -> Floats:
        """For each list, the sum of `values` at its items."""
        totals = np.zeros(len(self.starts) - 1)
        _add_up(self.starts, self.items, values, totals)
        return totals

    def at(self, chosen: Ints) -> "Lists":
        firsts = self.starts[chosen]
        lengths = self.starts[chosen + 1] - firsts
        starts = starts_of(lengths)
        places = np.arange(starts[-1]) + np.repeat(firsts - starts[:-1], lengths)
        return Lists(starts, self.items[places])

    def distinct(self, below: int, chosen: Ints | None = None) -> "Lists":
        """The chosen lists (by default all), with each item from 0 up to `below` only once."""
        chosen = np.arange(len(self.starts) - 1) if chosen is None else chosen.astype(np.int64)
        starts = np.zeros(len(chosen) + 1, np.int64)
        items = np.empty((self.starts[chosen + 1] - self.starts[chosen]).sum(), np.int32)
        _keep_distinct(self, chosen, np.full(below + 1, -1, np.int32), starts, items)
        return Lists(starts, items[: starts[-1]])

    def renumbered(self, numbers: Ints) -> "Lists":
        """Each item replaced by its number, or left out where that is below 0."""
        starts, items = (
            np.zeros(len(self.starts), np.int64),
            np.empty(len(self.items) + 1, np.int32),
        )
        _renumber(self, numbers, starts, items)
        return Lists(starts, items[: starts[-1]])

    def transposed(self, width: int) -> "Lists":
        """For each number below `width`, the lists that hold it, in rising order."""
        starts = np.zeros(width + 2, np.int64)
        owners = np.empty(len(self.items), np.int32)
        _transpose(self, starts, owners)
        return Lists(starts[:-1], owners)

    def sample(self, budget: int) -> "Lists":
        """About `budget` items at most: short lists stay whole, and long ones are thinned."""
        lengths = self.lengths()
        rising = np.sort(lengths)
        fair_shares = (budget - starts_of(rising)[:-1]) // np.arange(len(rising), 0, -1)
        if (rising <= fair_shares).all():
            return self
        kept = np.minimum(lengths, max(fair_shares[np.argmax(rising > fair_shares)], 1))
        starts, owners = starts_of(kept), np.repeat(np.arange(len(kept)), kept)
        steps = (np.arange(len(owners)) - starts[owners]) * lengths[owners] // kept[owners]
        return Lists(starts, self.items[self.starts[owners] + steps])

    def matrix(self, width: int) -> "csr_array":
        """(lists, width): 1 where the list holds the number."""
        from scipy.sparse import csr_array  # slow to import, and counting needs none of it

        ones = np.ones(len(self.items), np.float32)
        # With starts of another type than the items, scipy would copy both.
        starts = self.starts.astype(np.int32)
        return csr_array((ones, self.items, starts), (len(starts) - 1, width))


def starts_of(lengths: Sequence[int] | Ints) -> Ints:
    return np.append(0, np.cumsum(lengths, dtype=np.int64))


@kernel
def _add_up(starts: Ints, items: Ints, values: Floats, totals: Floats) -> None:
    for owner in range(len(totals)):
        for place in range(starts[owner], starts[owner + 1]):
            totals[owner] += values[items[place]]


@kernel
def _renumber(lists: Lists, numbers: Ints, starts: Ints, kept: Ints) -> None:
    count = 0
    for owner in range(len(starts) - 1):
        for item in lists.items[lists.starts[owner] : lists.starts[owner + 1]]:
            kept[count] = numbers[item]
            count += numbers[item] >= 0
        starts[owner + 1] = count


@kernel
def _transpose(lists: Lists, starts: Ints, owners: Ints) -> None:
    """`starts` is worked out one place late, and filling each list moves it into place."""
    for item in lists.items:
        starts[item + 2] += 1
    for place in range(2, len(starts)):
        starts[place] += starts[place - 1]
    for owner in range(len(lists.starts) - 1):
        for item in lists.items[lists.starts[owner] : lists.starts[owner + 1]]:
            owners[starts[item + 1]] = owner
            starts[item + 1] += 1


@kernel
def _keep_distinct(lists: Lists, chosen: Ints, last_seen: Ints, starts: Ints, kept: Ints) -> None:
    """Items out of range all go to the last place of `last_seen`, which spares a branch."""
    count, outside = np.uint64(0), np.uint32(len(last_seen) - 1)
    for owner in range(len(chosen)):
        last_seen[outside] = owner
        for item in lists.items[lists.starts[chosen[owner]] : lists.starts[chosen[owner] + 1]]:
            place = min(np.uint32(item), outside)
            kept[count] = item
            count += np.uint64(last_seen[place] != owner)
            last_seen[place] = owner
        starts[owner + 1] = count
