"""What an index is to be made of, and how."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

CONTEXT_KINDS = ("paragraph", "sentence", "document")


@dataclass(frozen=True)
class Recipe:
    sources: Sequence[Path]
    context: str = "paragraph"
    language: str | None = None
    """A Snowball language, or "none" for no stemming. By default it is told from the text."""
    text_column: str | None = None
    """The heading, number from 1 or JSON key of the text, where its name does not tell."""
    categories_table: Path | None = None
    """Titles and categories, which take the place of the sources' own."""
    category_level: int = 1
    topics: bool = False
    """Find topics even if the sources have categories."""
    counts_only: bool = False
