"""Hidden folders for unfinished work, and clearing away those of programs that were killed."""

import os
import platform
import shutil
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_PREFIX, _SUFFIX = ".semsort-", ".part"
_SILENT_SECONDS = 24 * 3600


@contextmanager
def workshop_beside(target: Path) -> Iterator[Path]:
    """A new hidden folder next to the target, from where a rename is atomic.

    It goes at the end or, if this process is killed, when the next one is made there.
    """
    _clear_abandoned(target.parent)
    while True:
        (folder := target.with_name(f"{_PREFIX}{os.urandom(16).hex()}{_own_ending()}")).mkdir()
        with ExitStack() as stack:
            stack.callback(shutil.rmtree, folder, ignore_errors=True)
            # Until it is locked, another process may clear it away.
            try:
                stack.enter_context(_locked(folder))
            except (BlockingIOError, FileNotFoundError):
                continue
            if folder.exists():
                yield folder
                return


@contextmanager
def private_workshop_in(shared_folder: Path) -> Iterator[Path]:
    """One that other users cannot look into."""
    with workshop_beside(shared_folder / _PREFIX) as folder:
        folder.chmod(0o700)
        yield folder


def is_in_scratch(path: Path) -> bool:
    return any(map(_is_scratch, path.parts))


def _clear_abandoned(parent: Path) -> None:
    """What this computer made and nobody has locked, and whatever else has long been silent."""
    with suppress(OSError):
        for scratch in [parent / n for n in os.listdir(parent) if _is_scratch(n)]:  # noqa: PTH208
            with suppress(OSError):
                if scratch.is_file():  # as earlier releases left them
                    if _is_silent(scratch):
                        scratch.unlink()
                    continue
                with _locked(scratch) as is_locked:
                    if (is_locked and scratch.name.endswith(_own_ending())) or _is_silent(scratch):
                        shutil.rmtree(scratch)


def _is_scratch(name: str) -> bool:
    return name.startswith(_PREFIX) and name.endswith(_SUFFIX)


def _is_silent(scratch: Path) -> bool:
    last_write = max(path.lstat().st_mtime for path in [scratch, *scratch.rglob("*")])
    return time.time() - last_write > _SILENT_SECONDS


def _own_ending() -> str:
    # In a shared folder, another computer's locks may be invisible.
    return f".{zlib.crc32(os.fsencode(platform.node())):08x}{_SUFFIX}"


@contextmanager
def _locked(folder: Path) -> Iterator[bool]:
    """False where there are no locks. A BlockingIOError while a living process has it."""
    if sys.platform == "win32":
        yield False
        return
    import fcntl

    descriptor, is_locked = os.open(folder, os.O_RDONLY | os.O_DIRECTORY), True
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise
        except OSError:
            is_locked = False
        yield is_locked
    finally:
        os.close(descriptor)
