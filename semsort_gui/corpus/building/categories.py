"""Giving each context its category."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from semsort_gui.vocabulary import Flags, Ints

UNCATEGORISED = "Uncategorised"
_MANY_CATEGORIES = 100


class Categories(NamedTuple):
    names: list[str]
    members: Ints
    """For each document or context, its category's place in `names`."""

    @classmethod
    def of_paths(cls, paths: Sequence[str], level: int) -> "Categories":
        """A path's `level`, or its last if it is shorter. The first name is UNCATEGORISED."""
        names = {path: category_name(path, level) for path in dict.fromkeys(paths)}
        spellings = {UNCATEGORISED.casefold(): UNCATEGORISED}
        for name in names.values():
            spellings.setdefault(name.casefold(), name)
        # A label for nearly every document, such as a mail's subject, is no category.
        if len(spellings) > max(_MANY_CATEGORIES, len(paths) / 2):
            return cls([UNCATEGORISED], np.zeros(len(paths), np.int32))
        numbers = {folded: number for number, folded in enumerate(spellings)}
        by_path = {path: numbers[name.casefold()] for path, name in names.items()}
        return cls(list(spellings.values()), np.fromiter(map(by_path.__getitem__, paths), np.int32))

    def lacking(self) -> Flags:
        """Those that need a topic: all if there is one category, else any majority without one."""
        sizes = np.bincount(self.members, minlength=1)
        if np.count_nonzero(sizes) < 2:
            return np.ones(len(self.members), np.bool_)
        lacking: Flags = (self.members == 0) & (2 * sizes[0] > len(self.members))
        return lacking

    def with_topics(self, names: list[str], topics: Ints) -> "Categories":
        """A topic of -1 keeps the category."""
        names = [f"{name} (topic)" if name in self.names else name for name in names]
        members = np.where(topics < 0, self.members, len(self.names) + topics)
        return Categories(self.names + names, members)

    def largest_first(self) -> "Categories":
        """Without the empty ones."""
        sizes = np.bincount(self.members)
        order = np.argsort(-sizes, kind="stable")
        names = [self.names[place] for place in order[: np.count_nonzero(sizes)]]
        return Categories(names, np.argsort(order).astype(np.int32)[self.members])


def category_name(path: str, level: int) -> str:
    return path.rstrip("/ ").split("/")[:level][-1].strip() or UNCATEGORISED
