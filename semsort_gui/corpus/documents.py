"""What readers give, and indexing takes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Document:
    title: str
    category_path: str
    """Levels joined by slashes, such as "Science/Biology"; empty for none."""
    text: str | bytes
    """Bytes are UTF-8. Indexing works on those, so a reader that has them need not decode."""
    strip_markup: Callable[[bytes], bytes] | None = None
    """The slow part of reading, left to whichever core or machine counts the document."""

    def plain_bytes(self) -> bytes:
        data = self.text if isinstance(self.text, bytes) else self.text.encode(errors="replace")
        return self.strip_markup(data) if self.strip_markup else data


class Source(Protocol):
    @property
    def share_read(self) -> float: ...

    def __iter__(self) -> Iterator[Document]: ...

    def settle_categories(self, titles: Iterable[str], paths: list[str]) -> list[str]:
        """Every document's final category path, which may be known only once all are read."""


class Listed(list[Document]):
    """A source that is all in memory."""

    share_read = 1.0

    def settle_categories(self, titles: Iterable[str], paths: list[str]) -> list[str]:
        return paths
