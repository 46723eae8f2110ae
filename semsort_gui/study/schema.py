"""A study's tables, and the checksums that SQLite itself lacks."""

import json
import sqlite3
import zlib
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from semsort_gui.errors import check_version
from semsort_gui.study.entry import Entry
from semsort_gui.vocabulary import Answer, Pair, Question

FORMAT_VERSION = 3
_APPLICATION_ID = int.from_bytes(b"SSRT")
DAMAGE = (sqlite3.Error, ValueError, TypeError, LookupError, AttributeError)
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
_SEALING = [
    "ALTER TABLE answers ADD COLUMN checksum INTEGER",
    "CREATE TABLE seal (answer_count INTEGER NOT NULL, checksum INTEGER NOT NULL)",
    "INSERT INTO seal VALUES (0, 0)",
]
"""Apart from the upgrades, since the earliest files of version 3 lack it too."""
_LAYOUT = "SELECT sql FROM sqlite_master WHERE name IN ('study', 'deck', 'answers', 'seal')"
ANSWER_COLUMNS = 14
"""Before the checksum."""
_ADD_ANSWER = f"INSERT INTO answers VALUES ({'?, ' * ANSWER_COLUMNS}NULL)"


class Contents(NamedTuple):
    description: str
    """As JSON."""
    deck: list[Pair]
    entries: list[Entry]
    word_model: bytes | None


def create(connection: sqlite3.Connection, contents: Contents) -> None:
    """Fill an empty database."""
    connection.executescript(f"BEGIN; {_FIRST_SCHEMA}")
    _upgrade_tables(connection)
    connection.execute("INSERT INTO study VALUES ('', ?)", [contents.word_model])
    add_pairs(connection, contents.deck)
    describe(connection, contents.description, contents.deck, contents.word_model)
    put_answers(connection, 0, contents.entries)
    connection.execute("COMMIT")


def is_current(connection: sqlite3.Connection) -> bool:
    return _version_of(connection) == FORMAT_VERSION and _is_sealed(connection)


def upgrade(connection: sqlite3.Connection, contents: Contents) -> None:
    """`contents` are what it holds, to be sealed anew with the new version and tables."""
    _upgrade_tables(connection)
    _seal_answers(connection, 0)
    describe(connection, contents.description, contents.deck, contents.word_model)


def read(connection: sqlite3.Connection, path: Path) -> Contents:
    """Raises one of DAMAGE unless all is as it was written."""
    query = connection.execute
    if query("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
        raise ValueError("it is another kind of file")
    check_version(f"The study {path}", _version_of(connection), FORMAT_VERSION)
    if query("PRAGMA quick_check").fetchone() != ("ok",):
        raise ValueError("its pages are inconsistent")
    description, *later_columns = query("SELECT * FROM study").fetchone()
    word_model = next(iter(later_columns), None)
    deck = query("SELECT term1, term2 FROM deck ORDER BY position").fetchall()
    rows = query("SELECT * FROM answers ORDER BY position").fetchall()
    if is_sealed := _is_sealed(connection):
        answer_count, checksum = query("SELECT * FROM seal").fetchone()
        if checksum != _checksum_of_rest(connection, description, deck, word_model):
            raise ValueError("its deck or its settings have been changed")
        if answer_count != len(rows):
            raise ValueError(f"it has {len(rows):,} of {answer_count:,} answers")
    for position, row in enumerate(rows):
        if row[0] != position:
            raise ValueError(f"answer {position + 1:,} is missing")
        if is_sealed and not is_intact(row):
            raise ValueError(f"answer {position + 1:,} has been changed")
    return Contents(description, deck, [*map(entry_of, rows)], word_model)


def put_answers(connection: sqlite3.Connection, start: int, entries: Sequence[Entry]) -> None:
    """In the place of all from `start` on."""
    connection.execute("DELETE FROM answers WHERE position >= ?", [start])
    connection.executemany(_ADD_ANSWER, map(_row_of, count(start), entries))
    _seal_answers(connection, start)


def add_pairs(connection: sqlite3.Connection, pairs: Sequence[Pair]) -> None:
    """`describe` must follow."""
    connection.executemany("INSERT INTO deck VALUES (NULL, ?, ?)", pairs)


def describe(
    connection: sqlite3.Connection, description: str, deck: Sequence[Pair], word_model: bytes | None
) -> None:
    """Store the description, and seal it with the deck and the word model that are stored."""
    connection.execute("UPDATE study SET description = ?", [description])
    checksum = _checksum_of_rest(connection, description, deck, word_model)
    connection.execute("UPDATE seal SET checksum = ?", [checksum])


def is_intact(row: Sequence[Any]) -> bool:
    return bool(row[-1] == _checksum(row[:ANSWER_COLUMNS]))


def entry_of(row: Any) -> Entry:
    question = Question(row[1:3], row[3:5], bool(row[6]))
    return Entry(Answer(question, row[5]), *row[7:ANSWER_COLUMNS])


def _row_of(position: int, entry: Entry) -> tuple[object, ...]:
    question, choice = entry.answer.question, entry.answer.choice
    return position, *question.first, *question.second, choice, question.is_check, *entry[1:]


def _upgrade_tables(connection: sqlite3.Connection) -> None:
    for version in range(_version_of(connection) + 1, FORMAT_VERSION + 1):
        for statement in [*_UPGRADES[version], f"PRAGMA user_version = {version}"]:
            connection.execute(statement)
    if not _is_sealed(connection):
        for statement in _SEALING:
            connection.execute(statement)


def _seal_answers(connection: sqlite3.Connection, start: int) -> None:
    """Those from `start` on. They are read back, since SQLite converts what it is given."""
    rows = connection.execute("SELECT * FROM answers WHERE position >= ?", [start]).fetchall()
    checksums = ((_checksum(row[:ANSWER_COLUMNS]), row[0]) for row in rows)
    connection.executemany("UPDATE answers SET checksum = ? WHERE position = ?", checksums)
    connection.execute("UPDATE seal SET answer_count = ?", [start + len(rows)])


def _version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _is_sealed(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA table_info(seal)").fetchall())


def _checksum_of_rest(
    connection: sqlite3.Connection, description: str, deck: Sequence[Pair], word_model: bytes | None
) -> int:
    layout = _version_of(connection), sorted(sql for (sql,) in connection.execute(_LAYOUT))
    return zlib.crc32(word_model or b"", _checksum([*layout, description, deck]))


def _checksum(values: Sequence[object]) -> int:
    return zlib.crc32(json.dumps(values).encode())
