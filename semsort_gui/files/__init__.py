"""Reading users' text, and writing files without harm to what is already there."""

import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from semsort_gui.errors import SemsortError
from semsort_gui.files.scratch import workshop_beside

PathLike = str | os.PathLike[str]
_ENCODINGS = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be",
    "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257",
    "cp874", "cp932", "cp949", "gb18030", "big5",
)  # fmt: skip


@contextmanager
def explaining(action: str, path: Path) -> Iterator[None]:
    """Turn the system's refusal to `action` a file into a message."""
    try:
        yield
    except OSError as error:
        remedy = "Check the path, its permissions and the free space."
        raise SemsortError(
            f"Cannot {action} {path}: {error.strerror or error}. "
            + ("Check the path." if isinstance(error, FileNotFoundError) else remedy)
        ) from error


def read_bytes(path: Path, byte_limit: int) -> bytes:
    with explaining("read", path), path.open("rb") as file:
        # A pipe has no size until it is read.
        data = b"" if path.stat().st_size > byte_limit else file.read(byte_limit + 1)
        if max(path.stat().st_size, len(data)) > byte_limit:
            raise SemsortError(f"{path} is over the limit of {byte_limit // 10**6} MB. Split it.")
    return data


def read_text(path: Path, byte_limit: int) -> str:
    return decode(read_bytes(path, byte_limit), str(path))


def decode(data: bytes, name: str) -> str:
    """Text in a Unicode or Windows encoding. `name` is what a refusal calls it."""
    with decoding(name):
        return data.decode(find_encoding(data, name))


def find_encoding(data: bytes, name: str) -> str:
    """From a whole file, or from its start."""
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    if not (encoding := found["encoding"]):
        raise SemsortError(f"{name} is not a text file. Save it as CSV or plain text.")
    return "utf-8" if encoding == "ascii" else encoding  # more than ASCII may follow a start


@contextmanager
def decoding(name: str) -> Iterator[None]:
    """Turn bytes that do not fit their encoding into a message."""
    try:
        yield
    except UnicodeError as error:
        raise SemsortError(
            f"{name} is not all in one encoding, or not in the one given. Save it as UTF-8."
        ) from error


@contextmanager
def replacing(target: Path, suffix: str) -> Iterator[Path]:
    """Yield a scratch path that becomes `target` only once it is whole and on disk."""
    with _workshop_for(target, suffix) as workshop:
        yield (scratch := workshop / "unfinished")
        with scratch.open("rb+") as file:
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no earlier file, or no permissions on this disk
            shutil.copymode(target, scratch)
        scratch.replace(target)


def check_writable(target: Path, suffix: str) -> None:
    """Refuse before long work what `replacing` would refuse after it."""
    with _workshop_for(target, suffix):
        pass


@contextmanager
def _workshop_for(target: Path, suffix: str) -> Iterator[Path]:
    """Only a file with the given ending is ever replaced, which stops most slips of the name."""
    with explaining("write", target):
        if target.exists():
            if not target.is_file() or target.suffix.lower() != suffix:
                raise SemsortError(
                    f"{target} exists, and only a file whose name ends in {suffix} is replaced. "
                    "Choose another name."
                )
            target.open("rb+").close()  # a rename would pay no heed to its write protection
        with workshop_beside(target) as workshop:
            yield workshop


@contextmanager
def replacing_text(target: Path, suffix: str, encoding: str = "utf-8") -> Iterator[TextIO]:
    # Each write lets go of the GIL too briefly for the window's thread to take it, and puts off
    # that thread's claim. With few writes, it gets its turn.
    with (
        replacing(target, suffix) as scratch,
        scratch.open("w", 1 << 20, encoding, newline="") as file,
    ):
        yield file


def unused_path(folder: Path, name: str, suffix: str) -> Path:
    """`folder/name.suffix`, numbered if that is taken."""
    path, number = folder / f"{name}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{name} ({number}){suffix}"
    return path


def is_file(path: Path) -> bool:
    """Raises if the system will not tell. Since Python 3.14, `Path.is_file` then says no."""
    try:
        return stat.S_ISREG(path.stat().st_mode)
    except (FileNotFoundError, NotADirectoryError):
        return False


def is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return one == other
