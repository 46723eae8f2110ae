"""What readers give, and indexing takes."""

from collections.abc import Callable
from dataclasses import dataclass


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
