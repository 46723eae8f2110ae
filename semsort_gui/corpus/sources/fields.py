"""The names that people give to the columns and keys of a corpus."""

from collections.abc import Sequence
from functools import lru_cache

from semsort_gui.tables.headings import squash

HEADER_ROWS = 10
"""A header is looked for among so many rows."""
# Each in order of preference.
TEXT_NAMES = (
    *("text", "fulltext", "body", "bodytext", "content", "contents", "maintext", "articletext"),
    *("abstract", "article", "document", "paragraph", "passage", "sentence", "transcript"),
    *("review", "message", "comment", "summary", "description"),
)
TITLE_NAMES = (
    *("title", "articletitle", "documenttitle", "headline", "name", "filename", "file", "page"),
    *("id", "docid"),
)
CATEGORY_NAMES = (
    *("categories", "category", "categorypath", "topic", "topics", "genre", "label", "class"),
    *("field", "subject", "section"),
)


def find_field(headings: Sequence[str], names: Sequence[str]) -> int | None:
    """The position of the heading that is the earliest of the names, whatever its case."""
    squashed = list(map(squash, headings))
    return next((squashed.index(name) for name in map(squash, names) if name in squashed), None)


@lru_cache(maxsize=1024)
def tidy_path(category_path: str) -> str:
    if category_path.strip().casefold() in ("n/a", "#n/a"):
        return ""
    return "/".join(filter(None, (" ".join(level.split()) for level in category_path.split("/"))))
