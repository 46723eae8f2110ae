"""The .semsort file: one SQLite database, and a transaction for each change."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from semsort_gui.errors import SemsortError, check_version
from semsort_gui.files import explaining, replacing
from semsort_gui.study import schema
from semsort_gui.study.description import Description
from semsort_gui.study.entry import Entry
from semsort_gui.study.refusals import unreadable, unwritable
from semsort_gui.study.schema import Contents
from semsort_gui.vocabulary import Pair

FORMAT_VERSION = schema.FORMAT_VERSION
SUFFIX = ".semsort"
_LOCK_SECONDS = 5
_ADD_ANSWER = f"INSERT INTO answers VALUES ({'?, ' * schema.ANSWER_COLUMNS}NULL)"
_ADD_PAIR = "INSERT INTO deck VALUES (NULL, ?, ?)"


class Log:
    def __init__(self, path: Path) -> None:
        self.path = path
        with explaining("read", path):
            if not path.is_file():
                raise SemsortError(
                    f"There is no study at {path}. Check the path, or start a new one."
                )
        try:
            self._connection = _connect(path)
            try:
                with self._connection:
                    self._connection.execute("BEGIN")
                    self.description, self.deck, self.entries, self.word_model = self._read()
                    self._data_version = self._present_data_version()
            except BaseException:
                self._connection.close()
                raise
        except schema.DAMAGE as error:
            raise unreadable(path, error) from error

    @classmethod
    def create(
        cls,
        path: Path,
        description: Description,
        deck: Sequence[Pair],
        entries: Sequence[Entry],
        word_model: bytes | None = None,
    ) -> "Log":
        """`word_model` is the model file that sentences build on."""
        refuse_existing(path)
        _write(path, Contents(description, [*deck], [*entries], word_model))
        return cls(path)

    def rewrite(self, start: int, entries: Sequence[Entry], description: Description) -> None:
        """Put `entries` in the place of all from `start` on."""
        with self._transaction() as connection:
            connection.execute("DELETE FROM answers WHERE position >= ?", [start])
            _add_answers(connection, start, entries)
            if description != self.description:
                schema.describe(connection, description, self.deck, self.word_model)
        self.entries[start:], self.description = entries, description

    def add_pair(self, pair: Pair) -> None:
        description = self.description.with_pair_joined()
        with self._transaction() as connection:
            connection.execute(_ADD_PAIR, pair)
            schema.describe(connection, description, [*self.deck, pair], self.word_model)
        self.deck.append(pair)
        self.description = description

    def describe(self, description: Description) -> None:
        with self._transaction() as connection:
            schema.describe(connection, description, self.deck, self.word_model)
        self.description = description

    def copy_to(self, path: Path) -> None:
        """What the file holds; or, if it has come to harm since it was opened, what it held."""
        contents = Contents(self.description, self.deck, self.entries, self.word_model)
        with suppress(SemsortError, *schema.DAMAGE), self._connection:
            self._connection.execute("BEGIN")
            contents = self._read()
        _write(path, contents)

    def close(self) -> None:
        self._connection.close()

    def _read(self) -> Contents:
        if self._connection.execute("PRAGMA application_id").fetchone() != (schema.APPLICATION_ID,):
            raise ValueError("it is another kind of file")
        check_version(f"The study {self.path}", schema.version_of(self._connection), FORMAT_VERSION)
        return schema.read(self._connection)

    def _present_data_version(self) -> object:
        return self._connection.execute("PRAGMA data_version").fetchone()

    def _refuse_if_changed(self) -> None:
        # The version also moves when SQLite recovers from a failed write.
        if (data_version := self._present_data_version()) != self._data_version:
            try:
                stored = self._read()
            except schema.DAMAGE as error:
                raise sqlite3.DatabaseError(error) from error
            known = self.description.to_json(), self.deck, self.entries
            if (stored.description.to_json(), stored.deck, stored.entries) != known:
                raise SemsortError(
                    f"{self.path} was changed in another window or program. "
                    "Open it again to go on; every earlier answer is safe."
                )
            self._data_version = data_version

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._connection as connection:
                connection.execute("BEGIN IMMEDIATE")
                self._refuse_if_changed()
                if schema.upgrade(connection):
                    schema.seal_answers(connection, 0)
                    schema.describe(connection, self.description, self.deck, self.word_model)
                yield connection
        except sqlite3.ProgrammingError as error:
            raise SemsortError(f"{self.path} has been closed. Open it again.") from error
        except sqlite3.Error as error:
            raise unwritable(self.path, error) from error


def refuse_existing(path: Path) -> None:
    with explaining("write", path):
        if path.exists():
            raise SemsortError(f"{path} already exists. Open it, or choose another name.")


def _add_answers(connection: sqlite3.Connection, start: int, entries: Sequence[Entry]) -> None:
    connection.executemany(_ADD_ANSWER, map(schema.row_of, count(start), entries))
    schema.seal_answers(connection, start)


def _connect(path: Path) -> sqlite3.Connection:
    address = f"{path.resolve().as_uri()}?mode=rw"
    connection = sqlite3.connect(
        address, uri=True, timeout=_LOCK_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        # The default rollback journal stays: a copy of an open WAL database lacks its last rows.
        connection.execute("PRAGMA synchronous = FULL")
    except BaseException:
        connection.close()
        raise
    return connection


def _write(path: Path, contents: Contents) -> None:
    """A new database that appears at `path` only when whole."""
    description, deck, entries, word_model = contents
    with replacing(path, SUFFIX) as scratch:
        scratch.touch()
        try:
            with closing(_connect(scratch)) as connection:
                schema.create_tables(connection)
                connection.execute("INSERT INTO study VALUES ('', ?)", [word_model])
                connection.executemany(_ADD_PAIR, deck)
                schema.describe(connection, description, deck, word_model)
                _add_answers(connection, 0, entries)
                connection.execute("COMMIT")
        except sqlite3.Error as error:
            raise OSError(str(error)) from error
        _settle_journal(path)


def _settle_journal(path: Path) -> None:
    """SQLite would play a killed program's journal into whichever file next has that name."""
    if (journal := path.with_name(f"{path.name}-journal")).exists():
        with suppress(sqlite3.Error):
            _connect(path).close()  # the earlier file is whole again, in case it stays
        journal.unlink(missing_ok=True)
