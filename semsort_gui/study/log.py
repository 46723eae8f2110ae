"""The .semsort file: one SQLite database, and a transaction for each change."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from semsort_gui.errors import SemsortError, check_version
from semsort_gui.files import replacing
from semsort_gui.study.description import Description
from semsort_gui.study.entry import Entry
from semsort_gui.vocabulary import Answer, Pair, Question

FORMAT_VERSION = 3
SUFFIX = ".semsort"
_APPLICATION_ID = int.from_bytes(b"SSRT")
_FIRST_SCHEMA = f"""
    PRAGMA application_id = {_APPLICATION_ID};
    PRAGMA user_version = 1;
    CREATE TABLE study (description TEXT NOT NULL);
    CREATE TABLE deck (position INTEGER PRIMARY KEY, term1 TEXT NOT NULL, term2 TEXT NOT NULL);
    CREATE TABLE answers (
        position INTEGER PRIMARY KEY,
        term1 TEXT NOT NULL, term2 TEXT NOT NULL, term3 TEXT NOT NULL, term4 TEXT NOT NULL,
        choice TEXT NOT NULL CHECK (choice IN ('first', 'second', 'tie', 'skip')),
        is_check INTEGER NOT NULL,
        answered_at TEXT NOT NULL,
        response_seconds REAL,
        predicted TEXT,
        predicted_untrained TEXT,
        estimated_agreement REAL
    );
"""
_UPGRADES = {
    2: [
        "ALTER TABLE answers ADD COLUMN original_choice TEXT",
        "ALTER TABLE answers ADD COLUMN participant TEXT NOT NULL DEFAULT ''",
    ],
    3: ["ALTER TABLE study ADD COLUMN word_model BLOB"],
}
"""What leads to each version from the one before. A file is upgraded by its next change."""
_ADD_ANSWER = f"INSERT INTO answers VALUES ({', '.join('?' * 14)})"
_ADD_PAIR = "INSERT INTO deck VALUES (NULL, ?, ?)"
_DESCRIBE = "UPDATE study SET description = ?"


class Log:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.description: Description
        if not path.is_file():
            raise SemsortError(f"There is no study at {path}. Check the path, or start a new one.")
        try:
            self._connection = _connect(path, "rw")
            try:
                self._read()
            except BaseException:
                self._connection.close()
                raise
        except (sqlite3.Error, ValueError, TypeError, LookupError) as error:
            raise damaged(path, error) from error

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
        with _writing(path) as connection:
            connection.executescript(f"BEGIN; {_FIRST_SCHEMA}")
            _upgrade(connection)
            connection.execute(
                "INSERT INTO study VALUES (?, ?)", [description.to_json(), word_model]
            )
            connection.executemany(_ADD_PAIR, deck)
            connection.executemany(_ADD_ANSWER, map(_row, count(), entries))
            connection.execute("COMMIT")
        return cls(path)

    def rewrite(self, start: int, entries: Sequence[Entry], description: Description) -> None:
        """Put `entries` in the place of all from `start` on."""
        with self._transaction() as connection:
            connection.execute("DELETE FROM answers WHERE position >= ?", [start])
            connection.executemany(_ADD_ANSWER, map(_row, count(start), entries))
            if description != self.description:
                connection.execute(_DESCRIBE, [description.to_json()])
        self.entries[start:], self.description = entries, description

    def add_pair(self, pair: Pair) -> None:
        description = self.description.with_pair_joined()
        with self._transaction() as connection:
            connection.execute(_ADD_PAIR, pair)
            connection.execute(_DESCRIBE, [description.to_json()])
        self.deck.append(pair)
        self.description = description

    def describe(self, description: Description) -> None:
        with self._transaction() as connection:
            connection.execute(_DESCRIBE, [description.to_json()])
        self.description = description

    def copy_to(self, path: Path) -> None:
        with _writing(path) as connection:
            self._connection.backup(connection)

    def close(self) -> None:
        self._connection.close()

    def _read(self) -> None:
        query = self._connection.execute
        query("BEGIN")
        if query("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
            raise ValueError("it is another kind of file")
        version = query("PRAGMA user_version").fetchone()[0]
        check_version(f"The study {self.path}", version, FORMAT_VERSION)
        if query("PRAGMA quick_check").fetchone() != ("ok",):
            raise ValueError("its pages are inconsistent")
        self._data_version = query("PRAGMA data_version").fetchone()
        description, *later_columns = query("SELECT * FROM study").fetchone()
        self.description = Description.from_json(description)
        self.word_model: bytes | None = next(iter(later_columns), None)
        self.deck: list[Pair] = query("SELECT term1, term2 FROM deck ORDER BY position").fetchall()
        self.entries: list[Entry] = []
        for row in query("SELECT * FROM answers ORDER BY position").fetchall():
            if row[0] != len(self.entries):
                raise ValueError(f"answer {len(self.entries) + 1} is missing")
            question = Question(row[1:3], row[3:5], bool(row[6]))
            self.entries.append(Entry(Answer(question, row[5]), *row[7:]))
        query("COMMIT")

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._connection as connection:
                connection.execute("BEGIN IMMEDIATE")
                if connection.execute("PRAGMA data_version").fetchone() != self._data_version:
                    raise SemsortError(
                        f"{self.path} was changed in another window or program. "
                        "Open it again to go on; every earlier answer is safe."
                    )
                _upgrade(connection)
                yield connection
        except sqlite3.ProgrammingError as error:
            raise SemsortError(f"{self.path} has been closed. Open it again.") from error
        except sqlite3.Error as error:
            raise SemsortError(
                f"Cannot write to {self.path}: {error}. Every earlier answer is safe. "
                "Free some space or save the study elsewhere, then try again."
            ) from error


def refuse_existing(path: Path) -> None:
    if path.exists():
        raise SemsortError(f"{path} already exists. Open it, or choose another name.")


def damaged(path: Path, cause: object) -> SemsortError:
    return SemsortError(
        f"{path} is damaged or is not a study ({cause}). It was left as it is. "
        "Restore a backup, or start a new study."
    )


def _upgrade(connection: sqlite3.Connection) -> None:
    (found,) = connection.execute("PRAGMA user_version").fetchone()
    for version in range(found + 1, FORMAT_VERSION + 1):
        for statement in [*_UPGRADES[version], f"PRAGMA user_version = {version}"]:
            connection.execute(statement)


def _row(position: int, entry: Entry) -> tuple[object, ...]:
    question, choice = entry.answer.question, entry.answer.choice
    return position, *question.first, *question.second, choice, question.is_check, *entry[1:]


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    address = f"{path.resolve().as_uri()}?mode={mode}"
    connection = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    try:
        # The default rollback journal stays: a copy of an open WAL database lacks its last rows.
        connection.execute("PRAGMA synchronous = FULL")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


@contextmanager
def _writing(path: Path) -> Iterator[sqlite3.Connection]:
    """A new database that appears at `path` only when whole."""
    with replacing(path, SUFFIX) as scratch:
        scratch.touch()
        try:
            with closing(_connect(scratch, "rw")) as connection:
                yield connection
        except sqlite3.Error as error:
            raise OSError(str(error)) from error
