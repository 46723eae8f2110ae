"""The files in a tar, from a stream."""

import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from semsort_gui.corpus.sources.streams import BLOCK_BYTES, Stream

_MAX_HEADER_BYTES = 1_000_000


class _Headers:
    """All that tarfile reads, since `extractfile` would drop the last block before a cut."""

    def __init__(self, stream: Stream) -> None:
        self._stream, self.tell = stream, stream.tell
        self._left = 0

    def read(self, size: int) -> bytes:
        self._left -= size
        if size < 0 or self._left < 0:
            raise ValueError("too long")
        return self._stream.read(size)

    @contextmanager
    def reading_one(self) -> Iterator[None]:
        """tarfile believes any size, recurses through extended headers, and lets bad ones raise."""
        self._left = _MAX_HEADER_BYTES
        try:
            yield
        except (ValueError, LookupError, RecursionError, AttributeError) as error:
            raise tarfile.ReadError("a member's header is unreadable") from error


def tar_files(data: Stream) -> Iterator[tuple[str, Stream]]:
    """Each name and content. The content must be read before the next file is asked for."""
    headers: Any = _Headers(data)
    cut = EOFError()

    def blocks(size: int) -> Iterator[bytes]:
        while size > 0:
            if not (block := data.read(min(size, BLOCK_BYTES))):
                raise cut
            size -= len(block)
            yield block

    with headers.reading_one():
        tar = tarfile.TarFile(fileobj=headers)
        member = tar.next()
    while member:
        tar.members.clear()  # type: ignore[attr-defined]
        if member.isfile():
            stored_size = min(member.size, tar.offset - data.tell())  # less, if it is sparse
            yield member.name, Stream(blocks(stored_size))
        if tar.offset < data.tell():
            raise tarfile.ReadError("a member's size is negative")
        for _ in blocks(tar.offset - data.tell()):
            pass
        with headers.reading_one():
            member = tar.next()
    # tarfile takes a cut or damaged header for the end.
    if data.tell() < tar.offset + tarfile.BLOCKSIZE:
        raise cut
    if any(block.strip(b"\0") for block in data):
        raise tarfile.ReadError("a member's header is unreadable")
