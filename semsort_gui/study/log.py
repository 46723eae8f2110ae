"""An open study's contents, kept equal to its file by a transaction for each change."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from semsort_gui.errors import SemsortError
from semsort_gui.study import database, schema
from semsort_gui.study.description import Description
from semsort_gui.study.entry import Entry
from semsort_gui.study.refusals import unwritable
from semsort_gui.study.schema import Contents
from semsort_gui.vocabulary import Pair


class Log:
    def __init__(self, path: Path) -> None:
        self.path = path
        with database.reading(path), ExitStack() as on_failure:
            self._connection = database.connect(path)
            on_failure.callback(self.close)
            with self._connection:
                self._connection.execute("BEGIN")
                text, self.deck, self.entries, self.word_model = schema.read(self._connection, path)
                self._data_version = self._present_data_version()
            self.description = Description.from_json(text)
            on_failure.pop_all()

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
        database.refuse_existing(path)
        database.write(path, Contents(description.to_json(), [*deck], [*entries], word_model))
        return cls(path)

    def rewrite(self, start: int, entries: Sequence[Entry], description: Description) -> None:
        """Put `entries` in the place of all from `start` on."""
        with self._transaction() as connection:
            schema.put_answers(connection, start, entries)
            if description != self.description:
                schema.describe(connection, description.to_json(), self.deck, self.word_model)
        self.entries[start:], self.description = entries, description

    def add_pair(self, pair: Pair) -> None:
        description = self.description.with_pair_joined()
        with self._transaction() as connection:
            schema.add_pairs(connection, [pair])
            schema.describe(connection, description.to_json(), [*self.deck, pair], self.word_model)
        self.deck.append(pair)
        self.description = description

    def describe(self, description: Description) -> None:
        with self._transaction() as connection:
            schema.describe(connection, description.to_json(), self.deck, self.word_model)
        self.description = description

    def copy_to(self, path: Path) -> None:
        """All that is held here, and any answers that another window has added to it."""
        database.write(path, self.stored_in_full() or self._contents())

    def stored_in_full(self) -> Contents | None:
        """What now lies at the path, if that is all that is held here, and perhaps more answers."""
        with suppress(SemsortError, *schema.DAMAGE):
            stored = database.read(self.path)
            if self._equals(stored._replace(entries=stored.entries[: len(self.entries)])):
                return stored
        return None

    def close(self) -> None:
        self._connection.close()

    def _contents(self) -> Contents:
        return Contents(self.description.to_json(), self.deck, self.entries, self.word_model)

    def _equals(self, stored: Contents) -> bool:
        # An older file's description lacks some keys.
        text = Description.from_json(stored.description).to_json()
        return stored._replace(description=text) == self._contents()

    def _present_data_version(self) -> object:
        return self._connection.execute("PRAGMA data_version").fetchone()

    def _refuse_if_changed(self) -> None:
        # The version also moves when SQLite recovers from a failed write.
        if (data_version := self._present_data_version()) != self._data_version:
            try:
                is_unchanged = self._equals(schema.read(self._connection, self.path))
            except schema.DAMAGE as error:
                raise sqlite3.DatabaseError(error) from error
            if not is_unchanged:
                raise SemsortError(
                    f"{self.path} was changed in another window or program. Open it again to go "
                    "on from there, or keep the answers that are here with Save As."
                )
            self._data_version = data_version

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._connection as connection:
                connection.execute("BEGIN IMMEDIATE")
                self._refuse_if_changed()
                if not schema.is_current(connection):
                    schema.upgrade(connection, self._contents())
                yield connection
        except sqlite3.ProgrammingError as error:
            raise SemsortError(f"{self.path} has been closed. Open it again.") from error
        except sqlite3.Error as error:
            raise unwritable(self.path, error) from error
