"""Compressed files and archives, opened as streams."""

import bz2
import gzip
import io
import lzma
import re
import zipfile
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import replace
from typing import Any

from semsort_gui.corpus.documents import Document
from semsort_gui.corpus.sources.entry import Entry
from semsort_gui.corpus.sources.limits import MAX_NESTING, Refusal, check_expansion
from semsort_gui.corpus.sources.places import is_hidden
from semsort_gui.corpus.sources.streams import BLOCK_BYTES, Stream
from semsort_gui.corpus.sources.tars import tar_files

Reader = Callable[[Entry], Iterator[Document]]

_DECOMPRESSORS: dict[bytes, Callable[[Any], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh[1-9](1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ\x00": lzma.open,
}
_COMPRESSED_ENDINGS = {".gz", ".gzip", ".bz2", ".xz", ".tgz", ".tbz", ".tbz2", ".txz"}
_ZIP_ENCRYPTED, _ZIP_UTF8_NAME = 0x1, 0x800


def unpack(entry: Entry, read: Reader) -> Iterator[Document]:
    """The documents that `read` finds in the file, or in each of the files packed in it."""
    with entry.problems.catching(entry.name):
        if entry.depth > MAX_NESTING:
            raise Refusal(f"packed over {MAX_NESTING} layers deep, which is the limit. Unpack it.")
        if entry.ending in _COMPRESSED_ENDINGS:
            # Content decides, since browsers unpack downloads and leave their names.
            entry = replace(entry, place=replace(entry.place, file_name=entry.title))
        head = entry.stream.head()
        opener = next((o for magic, o in _DECOMPRESSORS.items() if re.match(magic, head)), None)
        if opener:
            with opener(entry.stream) as file:
                inner = replace(entry, stream=_unpacked(file, entry), depth=entry.depth + 1)
                yield from unpack(inner, read)
        elif head[257:263] in (b"ustar\0", b"ustar ") or entry.ending == ".tar":
            for member in _tar_members(entry):
                yield from unpack(member, read)
        # Workbooks and word processors' files are zips too.
        elif entry.ending == ".zip" or (head.startswith(b"PK\3\4") and not entry.ending):
            for member in _zip_members(entry):
                yield from unpack(member, read)
        elif head:
            yield from read(entry)


def _unpacked(file: io.BufferedIOBase, entry: Entry) -> Stream:
    def blocks() -> Iterator[bytes]:
        # Unlike `read`, `read1` loses nothing that came before a cut.
        while block := file.read1(BLOCK_BYTES):
            entry.origin.count_unpacked(len(block))
            yield block

    return Stream(blocks())


def _shown_parts(member_name: str) -> list[str]:
    """The member's folders and name; nothing if it is hidden."""
    parts = [part for part in re.split(r"[/\\]", member_name) if part not in ("", ".", "..")]
    return [] if any(map(is_hidden, parts)) else parts


def _member(archive: Entry, parts: Sequence[str], tops: Set[str], stream: Stream) -> Entry:
    return replace(
        archive,
        name="/".join([archive.name, *parts]),
        place=archive.place.inside(parts, tops),
        stream=stream,
        is_chosen=False,
        depth=archive.depth + 1,
        origin_start=archive.origin.bytes_read,
    )


def _tar_members(entry: Entry) -> Iterator[Entry]:
    tops: set[str] = set()
    for name, stream in tar_files(entry.stream):
        if parts := _shown_parts(name):
            tops.add(parts[0])
            yield _member(entry, parts, tops, stream)


def _zip_members(entry: Entry) -> Iterator[Entry]:
    if entry.depth == 0:
        yield from _members_of_zip(entry, entry.origin, lambda share: None)
    else:
        with entry.on_disk() as (path, tell_share), path.open("rb") as file:
            yield from _members_of_zip(entry, file, tell_share)


def _members_of_zip(
    entry: Entry, file: Any, tell_share: Callable[[float], None]
) -> Iterator[Entry]:
    try:
        archive = zipfile.ZipFile(file)
    except (NotImplementedError, ValueError) as error:
        raise zipfile.BadZipFile(error) from error
    with archive:
        # Members can share their packed bytes, so the sum is what counts.
        check_expansion(file.seek(0, io.SEEK_END), sum(i.file_size for i in archive.infolist()))
        named = [(_shown_parts(_zip_name(info)), info) for info in archive.infolist()]
        members = {tuple(parts): info for parts, info in named if parts and _is_file(info)}
        tops = {parts[0] for parts in members}
        for number, (parts, info) in enumerate(sorted(members.items())):
            tell_share(number / len(members))
            yield _member(entry, parts, tops, Stream(_zip_blocks(archive, info, entry)))


def _zip_name(info: zipfile.ZipInfo) -> str:
    """macOS and Linux write UTF-8 names without saying so, and zipfile reads those as cp437."""
    if info.flag_bits & _ZIP_UTF8_NAME:
        return info.filename
    name = info.filename.encode("cp437", "replace").decode(errors="replace")
    return info.filename if "\ufffd" in name else name


def _is_file(info: zipfile.ZipInfo) -> bool:
    is_link = info.external_attr >> 28 == 0o12
    return not (info.filename.endswith(("/", "\\")) or is_link)


def _zip_blocks(archive: zipfile.ZipFile, info: zipfile.ZipInfo, entry: Entry) -> Iterator[bytes]:
    if info.flag_bits & _ZIP_ENCRYPTED:
        raise Refusal("locked with a password. Unpack it first.")
    try:
        file: Any = archive.open(info)
    except (NotImplementedError, ValueError) as error:
        raise Refusal(f"cannot be unpacked here ({error}). Unpack it first.") from error
    with file:
        yield from _unpacked(file, entry)
