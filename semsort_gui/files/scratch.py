"""Hidden folders for unfinished work, and clearing away those of programs that were killed."""

import os
import platform
import shutil
import sys
import time
import uuid
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_PREFIX, _SUFFIX = ".semsort-", ".part"
_SILENT_SECONDS = 24 * 3600


def scratch_beside(target: Path) -> Path:
    """An unused hidden name in the target's folder, from where a rename is atomic.

    Whatever is left under that name is cleared away after a day.
    """
    _clear_abandoned(target.parent)
    return target.with_name(f"{_PREFIX}{uuid.uuid4().hex}{_SUFFIX}")


@contextmanager
def workshop_beside(target: Path) -> Iterator[Path]:
    """A scratch folder that goes at the end or, if this process is killed, with the next one."""
    folder = scratch_beside(target)
    with ExitStack() as stack:
        try:
            folder.mkdir()
            # Only once it is locked does its name say that a missing lock means a dead owner.
            with suppress(OSError):
                stack.enter_context(_locked(folder))
                folder = folder.rename(folder.with_suffix(_locked_ending()))
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def is_in_scratch(path: Path) -> bool:
    return any(map(_is_scratch, path.parts))


def _clear_abandoned(parent: Path) -> None:
    with suppress(OSError):
        for scratch in [parent / n for n in os.listdir(parent) if _is_scratch(n)]:  # noqa: PTH208
            with suppress(OSError):
                if scratch.name.endswith(_locked_ending()):
                    with _locked(scratch):
                        shutil.rmtree(scratch)
                elif _is_silent(scratch):
                    shutil.rmtree(scratch) if scratch.is_dir() else scratch.unlink()


def _is_scratch(name: str) -> bool:
    return name.startswith(_PREFIX) and name.endswith(_SUFFIX)


def _is_silent(scratch: Path) -> bool:
    last_write = max(path.lstat().st_mtime for path in [scratch, *scratch.rglob("*")])
    return time.time() - last_write > _SILENT_SECONDS


def _locked_ending() -> str:
    # In a shared folder, another computer's locks may be invisible.
    return f".{zlib.crc32(os.fsencode(platform.node())):08x}{_SUFFIX}"


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """The system lets go however the process ends. An OSError if it is held, or cannot be."""
    if sys.platform == "win32":
        raise OSError("folders cannot be locked")
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)
