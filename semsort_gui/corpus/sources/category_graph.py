"""The categories of a wiki's articles and of its categories, gathered as a dump is read."""

import re
from array import array
from collections.abc import Iterable

import numpy as np

# The English Wikipedia's, which say nothing of a subject. Templates hide most, out of our sight.
_MAINTENANCE = re.compile(
    r"(All |Wikipedia |WikiProject |CS1|Webarchive|Use \w+ (dates|English)|Hidden categories"
    r"|(Articles|Pages) (with|needing|lacking|containing|using|to be|that) |Living people$"
    r"|(Tracking|Container|Stub) categories|(Featured|Good) articles$)"
    r"|.*( stubs|[Dd]isambiguation pages|\d (BC )?(births|deaths))$"
)


class CategoryGraph:
    """Categories are numbered, and links kept in arrays: English Wikipedia has tens of millions."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._hidden: set[int] = set()
        self._children, self._parents = array("i"), array("i")
        self._memberships, self._article_starts = array("i"), array("q", [0])

    @property
    def article_count(self) -> int:
        return len(self._article_starts) - 1

    def add_article(self, categories: list[str]) -> str:
        """Gives the article's path until it is rolled up."""
        names = _subjects(categories)
        self._memberships.extend(map(self._number, names))
        self._article_starts.append(len(self._memberships))
        return "/" + (names[0] if names else "")

    def add_category(self, name: str, parents: list[str], is_hidden: bool) -> None:
        for child in map(self._number, _subjects([name])):
            if is_hidden:
                self._hidden.add(child)
                return
            for parent in map(self._number, _subjects(parents)):
                self._children.append(child)
                self._parents.append(parent)

    def article_paths(self) -> list[str]:
        """For each article so far "Broad/Own category", or "/Own category" if none is broad."""
        if not self._memberships:
            return ["/"] * self.article_count
        from semsort_gui.corpus.sources.roll_up import roll_up  # loads scipy

        is_shown = np.ones(len(self._numbers), bool)
        is_shown[list(self._hidden)] = False
        links = np.array(self._parents), np.array(self._children)
        memberships = np.array(self._memberships), np.array(self._article_starts)
        return roll_up(list(self._numbers), is_shown, *links, *memberships)

    def _number(self, name: str) -> int:
        return self._numbers.setdefault(name, len(self._numbers))


def _subjects(categories: Iterable[str]) -> list[str]:
    """The names as the wiki spells them, each once. A slash would read as a level."""
    spaced = (" ".join(name.replace("_", " ").split()).strip("\u200e\u200f") for name in categories)
    names = (name[0].upper() + name[1:].replace("/", "-") for name in spaced if name)
    return [name for name in dict.fromkeys(names) if not _MAINTENANCE.match(name)]
