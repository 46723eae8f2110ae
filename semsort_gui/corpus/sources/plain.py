"""Plain text files of any size."""

from collections.abc import Iterator
from itertools import chain

from semsort_gui.corpus.documents import Document
from semsort_gui.corpus.sources.entry import Entry
from semsort_gui.corpus.sources.gutenberg import is_book, split_books
from semsort_gui.corpus.sources.limits import Refusal
from semsort_gui.corpus.sources.streams import Stream
from semsort_gui.files import decode

PIECE_BYTES = 4_000_000
_BEST_CUTS_FIRST = (b"\n\n", b"\n\r\n", b"\n", b"\r", b". ", b" ", b"\t")


def read_plain(entry: Entry) -> Iterator[Document]:
    pieces = (decode(piece, entry.name) for piece in _pieces(entry.stream))
    first = next(pieces, "")
    pieces_again = chain([first], pieces)
    titled = split_books(pieces_again) if is_book(first) else (("", p) for p in pieces_again)
    category_path = entry.place.category_path()
    for title, text in titled:
        if text and not text.isspace():
            yield Document(title or entry.title, category_path, text)


def _pieces(stream: Stream) -> Iterator[bytes]:
    rest = b""
    while len(data := rest + stream.read(PIECE_BYTES - len(rest))) == PIECE_BYTES:
        cut = _find_cut(data)
        yield data[:cut]
        rest = data[cut:]
    try:
        stream.head()
    except Exception:
        # The stream broke off, perhaps within a character.
        if words := data[: data.rfind(b" ") + 1]:
            yield words
        raise
    if data:
        yield data


def _find_cut(data: bytes) -> int:
    for earliest in (len(data) // 2, 0):
        for separator in _BEST_CUTS_FIRST:
            if (position := data.rfind(separator, earliest)) >= 0:
                return position + len(separator)
    raise Refusal(
        f"runs for {PIECE_BYTES // 10**6} MB without a space or a line end, which is the limit. "
        "Check that it is text."
    )
