"""Bytes that are read once, from the front, in bounded memory."""

import codecs
import json
from collections.abc import Iterable, Iterator

from semsort_gui.corpus.sources import limits

BLOCK_BYTES = 1 << 18
HEAD_BYTES = 1 << 13
_QUICK_SEARCHES = 8


class Stream:
    """Blocks with a look ahead. A failure is raised only once all before it has been read."""

    def __init__(self, blocks: Iterable[bytes]) -> None:
        self._blocks = iter(blocks)
        self._buffer, self._position = b"", 0
        self._bytes_read = 0
        self._failure: Exception | None = None

    def head(self) -> bytes:
        """The next few kilobytes, which stay unread."""
        return self._peek(HEAD_BYTES)

    def read(self, size: int) -> bytes:
        """Fewer bytes than `size` only at the end."""
        data = self._peek(size)
        self._position += len(data)
        self._bytes_read += len(data)
        return data

    def tell(self) -> int:
        return self._bytes_read

    def __iter__(self) -> Iterator[bytes]:
        while self._peek(1):
            yield self.read(len(self._buffer) - self._position)

    def _peek(self, size: int) -> bytes:
        missing = size - (len(self._buffer) - self._position)
        if missing > 0:
            parts = [rest] if (rest := self._buffer[self._position :]) else []
            try:
                while missing > 0 and (block := next(self._blocks, None)) is not None:
                    parts.append(block)
                    missing -= len(block)
            except Exception as error:
                self._failure, self._blocks = error, iter(())
            self._buffer, self._position = b"".join(parts), 0
            if self._failure and not self._buffer:
                raise self._failure
        return self._buffer[self._position : self._position + size]


def without_wide_characters(stream: Stream) -> Stream:
    """No byte order mark, and UTF-16 as UTF-8, so that markers can be found as bytes."""
    encoding = json.detect_encoding(stream.head())
    if encoding == "utf-8-sig":
        stream.read(len(codecs.BOM_UTF8))
    # Films and other binary files start as unmarked UTF-32 would.
    if encoding.startswith(("utf-8", "utf-32-")):
        return stream
    return Stream(text.encode() for text in codecs.iterdecode(stream, encoding, "replace"))


def read_whole(stream: Stream) -> bytes:
    data = stream.read(limits.MAX_RECORD_BYTES)
    if stream.head():
        raise limits.Refusal(limits.too_long())
    return data


def split_records(stream: Stream, end: bytes) -> Iterator[tuple[bytes | None, bool]]:
    """Like `bytes.split`: each record (None if over the limit), and whether `end` closed it."""
    parts: list[bytes | memoryview] = []
    size, carried = 0, b""
    for block in stream:
        data, start = carried + block, 0
        while (stop := _find(data, end, start)) >= 0:
            parts.append(memoryview(data)[start:stop])
            yield _join(parts, size + stop - start), True
            parts, size, start = [], 0, stop + len(end)
        # The block's last bytes may be the first ones of `end`.
        stop = data.rfind(end[:1], max(start, len(data) - len(end) + 1))
        stop = len(data) if stop < 0 else stop
        size, carried = size + stop - start, data[stop:]
        if size <= limits.MAX_RECORD_BYTES:
            parts.append(memoryview(data)[start:stop])
    yield _join([*parts, carried], size + len(carried)), False


def _join(parts: Iterable[bytes | memoryview], size: int) -> bytes | None:
    return b"".join(parts) if size <= limits.MAX_RECORD_BYTES else None


def _find(data: bytes, marker: bytes, start: int) -> int:
    # Searching for one byte is ten times as fast as for several, while that byte is rare.
    first = marker[:1]
    for _ in range(_QUICK_SEARCHES):
        if (start := data.find(first, start)) < 0 or data.startswith(marker, start):
            return start
        start += 1
    return data.find(marker, start)
