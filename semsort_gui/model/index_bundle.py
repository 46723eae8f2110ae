"""An index inside a model file, for someone who lacks it.

Its files are stored as they are. So copying is quick, and nothing can unpack to more than the model
file's own size.
"""

import re
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

from semsort_gui.corpus import storage
from semsort_gui.corpus.index import Index
from semsort_gui.errors import MissingIndexError, SemsortError
from semsort_gui.files import explaining, scratch_beside
from semsort_gui.locations import USER_DIRS

_FOLDER = "index/"
# Windows takes some shorter names, such as nul.json, for devices.
_FILE_NAME = re.compile(r"[a-z_]{4,60}\.(npy|json)")
_FINGERPRINT = re.compile(r"[0-9a-f]{24}")
_MOST_FILES = 100
_CHUNK_BYTES = 1 << 20
_DAMAGE = (MissingIndexError, OSError, ValueError, LookupError, TypeError, AttributeError, EOFError)


def index_files(index: Index) -> list[Path]:
    """Only the index's own, whatever else lies in its folder."""
    listed = storage.read_json(index.folder, Path(storage.MANIFEST).stem)["checksums"]
    names = {storage.MANIFEST, *listed, *(name.replace("_checksums", "") for name in listed)}
    return [index.folder / name for name in sorted(names) if _FILE_NAME.fullmatch(name)]


def pack(index: Index, archive: zipfile.ZipFile) -> None:
    for path in index_files(index):
        member = zipfile.ZipInfo(_FOLDER + path.name)
        with path.open("rb") as source, archive.open(member, "w", force_zip64=True) as target:
            shutil.copyfileobj(source, target, _CHUNK_BYTES)


def unpack(path: Path, fingerprint: str) -> Index | None:
    """The index in a model file, if any, from a copy in the cache. Damage is a ValueError."""
    with explaining("read", path), zipfile.ZipFile(path) as archive:
        if not (members := _checked_members(archive, path.stat().st_size)):
            return None
        if not _FINGERPRINT.fullmatch(fingerprint):
            raise ValueError("its index's fingerprint is unreadable")
        folder = USER_DIRS.user_cache_path / "indexes" / fingerprint
        # A cache may have been cleaned out in part.
        with suppress(*_DAMAGE):
            return Index(folder)
        with explaining("write", folder):
            _extract(archive, members, folder)
    try:
        return Index(folder)
    except _DAMAGE as error:
        shutil.rmtree(folder, ignore_errors=True)
        raise ValueError(f"in its index, {error}") from error


def _checked_members(archive: zipfile.ZipFile, file_size: int) -> dict[str, zipfile.ZipInfo]:
    members = {
        member.filename.removeprefix(_FOLDER): member
        for member in archive.infolist()
        if member.filename.startswith(_FOLDER)
    }
    if len(members) > _MOST_FILES or not all(map(_FILE_NAME.fullmatch, members)):
        raise ValueError("its index holds files that no index has")
    is_stored = all(member.compress_type == zipfile.ZIP_STORED for member in members.values())
    if not is_stored or sum(member.file_size for member in members.values()) > file_size:
        raise ValueError("its index is compressed, or claims to be larger than the file")
    return members


def _extract(archive: zipfile.ZipFile, members: dict[str, zipfile.ZipInfo], folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    size = sum(member.file_size for member in members.values())
    if size > shutil.disk_usage(folder.parent).free:
        raise SemsortError(
            f"The index in {archive.filename} needs {size / 1e6:,.0f} MB in {folder.parent}. "
            "Make room there."
        )
    scratch = scratch_beside(folder)
    try:
        scratch.mkdir()
        for name, member in members.items():
            with archive.open(member) as source, (scratch / name).open("wb") as target:
                shutil.copyfileobj(source, target, _CHUNK_BYTES)
        if _fingerprint(scratch) != folder.name:
            raise ValueError("it holds another index than the one that it was made with")
        shutil.rmtree(folder, ignore_errors=True)
        # This fails if another program has just put the same index there, which serves as well.
        with suppress(OSError):
            scratch.rename(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _fingerprint(folder: Path) -> str:
    try:
        return str(storage.read_manifest(folder)["fingerprint"])
    except _DAMAGE as error:
        raise ValueError(f"in its index, {error}") from error
