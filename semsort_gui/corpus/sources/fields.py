"""The names that people give to the columns and keys of a corpus."""

import re
from collections.abc import Sequence
from functools import lru_cache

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


@lru_cache(maxsize=1024)
def _simplify(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold())


def find_field(headings: Sequence[str], names: Sequence[str]) -> int | None:
    """The position of the heading that is the earliest of the names, whatever its case."""
    simple = [_simplify(heading) for heading in headings]
    return next((simple.index(name) for name in map(_simplify, names) if name in simple), None)


@lru_cache(maxsize=1024)
def tidy_path(category_path: str) -> str:
    if category_path.strip().casefold() in ("n/a", "#n/a"):
        return ""
    return "/".join(filter(None, (" ".join(level.split()) for level in category_path.split("/"))))
