"""The zip of a model file, which may be anyone's, and the index that it carries.

The index's files are stored as they are, and used where they lie. Nothing is ever unpacked to disk.
"""

import io
import mmap
import re
import struct
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

Buffer = bytes | memoryview
INDEX_FOLDER = "index/"
INDEX_FILE_NAME = re.compile(r"[a-z_]{1,60}\.(npy|json)")
MAX_BYTES = 500_000_000
LOCAL_HEADER = struct.Struct("<26xHH")
"""Before a member's name and extra field, it ends with their lengths."""
CHUNK_BYTES = 1 << 20
_MOST_MEMBERS = 100
_MAPPED_FROM = 100_000_000
"""Writing over a mapped file crashes its reader, so a smaller one is read into memory."""


class _Chunked(io.FileIO):
    """zipfile reads the list of members at once, and makes ten times as much of it in memory."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > 2 * CHUNK_BYTES:
            raise ValueError("it has more members than any model")
        return super().read(size)


@contextmanager
def opened(path: Path) -> Iterator[zipfile.ZipFile]:
    """Its members are to be read a chunk at a time."""
    with _Chunked(path) as file, zipfile.ZipFile(file) as archive:
        members, size = archive.infolist(), path.stat().st_size
        if len(members) > _MOST_MEMBERS:
            raise ValueError("it has more members than any model")
        is_outside = any(not 0 <= m.header_offset <= size - m.compress_size for m in members)
        if is_outside or len(set(archive.namelist())) < len(members):
            raise ValueError("its list of members is wrong")
        yield archive


def json_cost(data: Buffer) -> int:
    """What JSON counts for against MAX_BYTES. Parsing takes a few times that in memory."""
    chunks = (bytes(data[at : at + CHUNK_BYTES]) for at in range(0, len(data), CHUNK_BYTES))
    return 2 * len(data) + 30 * sum(len(c) - len(c.translate(None, b",:[{")) for c in chunks)


def carries_index(path: Path) -> bool:
    if not zipfile.is_zipfile(path):
        return False
    with opened(path) as archive:
        return bool(_index_members(archive))


def _index_members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    return {
        member.filename.removeprefix(INDEX_FOLDER): member
        for member in archive.infolist()
        if member.filename.startswith(INDEX_FOLDER)
    }


def carried_files(path: Path) -> dict[str, Buffer]:
    """The index's own checksums cover these, so the zip's are not checked."""
    with opened(path) as archive, path.open("rb") as file:
        members, size = _index_members(archive), path.stat().st_size
        if not all(map(INDEX_FILE_NAME.fullmatch, members)):
            raise ValueError("it holds files that no index has")
        is_stored = all(member.compress_type == zipfile.ZIP_STORED for member in members.values())
        if not is_stored or sum(member.file_size for member in members.values()) > size:
            raise ValueError("it is compressed, or claims to be larger than the file")
        whole = mapped(path) if size >= _MAPPED_FROM else None
        files: dict[str, Buffer] = {}
        for name, member in members.items():
            file.seek(member.header_offset)
            start = file.seek(sum(LOCAL_HEADER.unpack(file.read(LOCAL_HEADER.size))), io.SEEK_CUR)
            length = member.file_size
            files[name] = whole[start : start + length] if whole else file.read(length)
    if sum(json_cost(files[name]) for name in files if name.endswith(".json")) > MAX_BYTES + size:
        raise ValueError("its lists of terms and titles are out of all proportion")
    return files


def mapped(path: Path) -> Buffer:
    with path.open("rb") as file:
        is_empty = not file.read(1)
        return b"" if is_empty else memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
