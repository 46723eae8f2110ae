"""Reading what is left of a damaged study, from a copy in memory."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from semsort_gui.errors import SemsortError
from semsort_gui.files import explaining, read_bytes
from semsort_gui.study import schema
from semsort_gui.study.entry import check_choice
from semsort_gui.study.exports.answers import write_entries
from semsort_gui.study.wording import counted

_MOST_BYTES = 1_000_000_000
_SMALLEST_ROW_BYTES = 25
_MOST_ROWS_LOST = 50_000
_PAGE_COUNT = slice(28, 32)
_MOST_PAGES_LOST = 1000


def rescue_answers(study: Path, table: Path) -> str:
    """Write every answer that is whole to a new table. Returns what to tell the person."""
    with explaining("write", table):
        if table.exists():
            raise SemsortError(
                f"{study} is damaged, and {table} may hold more than can be rescued from it. "
                "Choose a new name."
            )
    data = read_bytes(study, _MOST_BYTES)
    rows, total = max(map(_salvage, _mended(data)), key=lambda found: len(found[0]))
    if not rows:
        raise SemsortError(
            f"No answer can be read from {study}, which is damaged or is not a study. "
            "Restore a backup, or check the path."
        )
    write_entries(table, [schema.entry_of(row) for row in rows], "", replace=False)
    if total is None:
        extent = f"{counted(len(rows), 'answer')}, which may not be all"
    else:
        extent = f"{len(rows):,} of its {counted(total, 'answer')}"
    doubt = "" if _has_checksum(rows[0]) else " It has no checksums, so look through them."
    return (
        f"{study} is damaged, and was left as it is. {table} holds {extent}.{doubt} "
        "Start a new study from that table to go on."
    )


def _mended(data: bytes) -> list[bytes]:
    """As it is, and with a new first page, which tells where the tables begin."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as empty:
        schema.create(empty, schema.Contents("", [], [], None))
        (size,) = empty.execute("PRAGMA page_size").fetchone()
        first_page = empty.serialize()[:size]
    # SQLite reads nothing of a file that is shorter than it claims.
    pages = len(data) // size + _MOST_PAGES_LOST
    copies = [bytearray(d.ljust(pages * size, b"\0")) for d in (data, first_page + data[size:])]
    for copy in copies:
        copy[_PAGE_COUNT] = pages.to_bytes(4)
    return [bytes(copy) for copy in copies]


def _salvage(data: bytes) -> tuple[list[Any], int | None]:
    """The whole rows in order, and how many there should be."""
    rows: list[Any] = []
    total = None
    with closing(sqlite3.connect(":memory:")) as connection, suppress(*schema.DAMAGE):
        connection.deserialize(data)
        query = connection.execute
        query("SELECT * FROM answers LIMIT 0")
        with suppress(*schema.DAMAGE):
            total = int(query("SELECT answer_count FROM seal").fetchone()[0])
        # A scan stops at the first fault, and a search can be led astray: each finds some.
        with suppress(*schema.DAMAGE):
            rows.extend(query("SELECT * FROM answers"))
        last_found = len(rows)
        for position in range(len(data.rstrip(b"\0")) // _SMALLEST_ROW_BYTES):
            if position > last_found + _MOST_ROWS_LOST:
                break
            with suppress(*schema.DAMAGE):
                if row := query("SELECT * FROM answers WHERE rowid = ?", [position]).fetchone():
                    rows.append(row)
                    last_found = max(last_found, position)
    is_sealed = total is not None or any(map(_has_checksum, rows))
    whole = {row[0]: row for row in rows if _is_whole(row, is_sealed)}
    return [whole[n] for n in sorted(whole)], total if total and total >= len(whole) else None


def _has_checksum(row: Any) -> bool:
    return len(row) > schema.ANSWER_COLUMNS and row[-1] is not None


def _is_whole(row: Any, is_sealed: bool) -> bool:
    with suppress(SemsortError, *schema.DAMAGE):
        check_choice(schema.entry_of(row).answer.choice)
        has_terms = isinstance(row[0], int) and all(isinstance(term, str) for term in row[1:5])
        return schema.is_intact(row) if is_sealed else has_terms
    return False
