"""The .semsort file as a whole: one SQLite database, which appears only when it is complete."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from semsort_gui.errors import SemsortError
from semsort_gui.files import endings, explaining, is_file, replacing
from semsort_gui.study import schema
from semsort_gui.study.refusals import unreadable

_LOCK_SECONDS = 5


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn whatever is wrong with the study into a message."""
    with explaining("read", path):
        if not is_file(path):
            raise SemsortError(f"There is no study at {path}. Check the path, or start a new one.")
    try:
        yield
    except schema.DAMAGE as error:
        raise unreadable(path, error) from error


def connect(path: Path) -> sqlite3.Connection:
    address = f"{path.resolve().as_uri()}?mode=rw"
    connection = sqlite3.connect(
        address, uri=True, timeout=_LOCK_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        # The default rollback journal stays: a copy of an open WAL database lacks its last rows.
        # Deleting the journal is what commits, and only EXTRA waits until that is on disk too.
        connection.execute("PRAGMA synchronous = EXTRA")
    except BaseException:
        connection.close()
        raise
    return connection


def read(path: Path) -> schema.Contents:
    with reading(path), closing(connect(path)) as connection:
        connection.execute("BEGIN")
        return schema.read(connection, path)


def write(path: Path, contents: schema.Contents) -> None:
    with replacing(path, endings.STUDY) as scratch:
        scratch.touch()
        try:
            with closing(connect(scratch)) as connection:
                schema.create(connection, contents)
        except sqlite3.Error as error:
            raise OSError(str(error)) from error
        _settle_journal(path)


def refuse_existing(path: Path) -> None:
    with explaining("write", path):
        if path.exists():
            raise SemsortError(f"{path} already exists. Open it, or choose another name.")


def _settle_journal(path: Path) -> None:
    """SQLite would play a killed program's journal into whichever file next has that name."""
    if (journal := path.with_name(f"{path.name}-journal")).exists():
        with suppress(sqlite3.Error):
            connect(path).close()  # the earlier file is whole again, in case it stays
        journal.unlink(missing_ok=True)
