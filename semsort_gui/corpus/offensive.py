"""Keeping slurs and obscenities out of whatever the app proposes by itself."""

from functools import cache

from semsort_gui.corpus.terms import Analyser
from semsort_gui.locations import RESOURCES


def is_offensive(term: str, analyser: Analyser) -> bool:
    stems, blocked = analyser.key(term).split(), _blocked_keys(analyser)
    return any(
        " ".join(stems[start:end]) in blocked
        for start in range(len(stems))
        for end in range(start + 1, len(stems) + 1)
    )


@cache
def _blocked_keys(analyser: Analyser) -> frozenset[str]:
    lines = (RESOURCES / "offensive-words.txt").read_text("utf-8").splitlines()
    entries = (entry for line in lines if not line.startswith("#") for entry in line.split(","))
    return frozenset(map(analyser.key, entries))
