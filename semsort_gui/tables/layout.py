"""Finding the terms in a user's table: past its title, under its header, beside other columns."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from semsort_gui.errors import SemsortError
from semsort_gui.tables.cells import Row, is_number, read_rows, to_number
from semsort_gui.vocabulary import Pair

MAX_TERM_LENGTH = 200
_ROWS_SAMPLED = 200
_TERM_HEADING = re.compile(
    r"(?:word|term|w|t|item|concept|wort|mot|palabra|parola)(?P<after>[1-4a-d]|one|two)"
    r"|(?P<before>first|second|left|right)(?:word|term)"
)
_ORDINALS = {"a": 1, "b": 2, "c": 3, "d": 4, "one": 1, "two": 2}
_ORDINALS |= {"first": 1, "second": 2, "left": 1, "right": 2}
_PLAIN_HEADINGS = [("word", "word"), ("term", "term"), ("cue", "target"), ("source", "target")]


@dataclass(frozen=True)
class Table:
    path: Path
    headings: list[str]
    """As written; empty if there is no header."""
    rows: list[Row]
    term_columns: list[int]

    @property
    def width(self) -> int:
        return len(self.headings) or max(len(row.cells) for row in self.rows)

    def name(self, column: int) -> str:
        named = column < len(self.headings) and self.headings[column]
        return named or f"column {column + 1}"

    def pair(self, row: Row, start: int = 0) -> Pair:
        one, other = row.cell(self.term_columns[start]), row.cell(self.term_columns[start + 1])
        if not (one and other):
            raise self.mistake(row, "a term is missing. Give each pair two, in separate columns")
        if max(len(one), len(other)) > MAX_TERM_LENGTH:
            raise self.mistake(row, f"a term is over the limit of {MAX_TERM_LENGTH} characters")
        return one, other

    def mistake(self, row: Row, message: str) -> SemsortError:
        return SemsortError(f"{self.path}, line {row.line}: {message}.")


def squash(heading: str) -> str:
    """ "Word 1", "word_1" and "WORD1" are one heading."""
    return re.sub(r"[\W_]", "", heading).lower()


def read_table(path: Path) -> Table:
    rows = read_rows(path)
    for place, row in enumerate(rows[:_ROWS_SAMPLED]):
        if columns := _headed_term_columns(row.cells):
            # Tables pasted end to end repeat their header.
            body = [other for other in rows[place + 1 :] if other.cells != row.cells]
            return _checked(Table(path, row.cells, body, columns))

    widths = Counter(len(row.cells) for row in rows[:_ROWS_SAMPLED][::-1]).most_common(1)
    start = 0
    while start < len(rows) and _is_title(rows[start], widths[0][0]):
        start += 1
    rows = rows[start:]
    headings = rows.pop(0).cells if len(rows) > 1 and _is_header(rows[0], rows[1:]) else []
    return _checked(Table(path, headings, rows, _wordy_columns(rows[:_ROWS_SAMPLED])))


def read_pairs(path: Path) -> list[Pair]:
    """One for each row, in order."""
    table = read_table(path)
    return [table.pair(row) for row in table.rows]


def _headed_term_columns(cells: list[str]) -> list[int]:
    headings = [squash(cell) for cell in cells]
    if tuple(headings[:2]) in _PLAIN_HEADINGS and not any(map(is_number, cells[2:3])):
        return [0, 1]
    columns: dict[int, int] = {}
    for column, heading in enumerate(headings):
        if match := _TERM_HEADING.fullmatch(heading):
            ordinal = match["after"] or match["before"]
            columns.setdefault(_ORDINALS.get(ordinal) or int(ordinal), column)
    wanted = range(1, 5 if len(columns) == 4 else 3)
    return [columns[n] for n in wanted] if all(n in columns for n in wanted) else []


def _is_title(row: Row, usual_width: int) -> bool:
    filled = [cell for cell in row.cells if cell]
    if len(row.cells) > usual_width:
        return not any(map(is_number, filled))
    return len(filled) < 2 or (len(row.cells) < usual_width and any(" " in c for c in filled))


def _is_header(first: Row, rest: list[Row]) -> bool:
    """Words above a column of numbers."""
    return any(
        to_number(cell) is None and not cell[0].isdigit() and _is_numeric(rest[:20], column)
        for column, cell in enumerate(first.cells)
        if column >= 2
    )


def _is_numeric(rows: list[Row], column: int) -> bool:
    filled = [row.cell(column) for row in rows if row.cell(column)]
    return sum(map(is_number, filled)) > 0.8 * len(filled)


def _wordy_columns(rows: list[Row]) -> list[int]:
    width = max((len(row.cells) for row in rows), default=0)
    filled = [column for column in range(width) if any(row.cell(column) for row in rows)]
    wordy = [column for column in filled if not _is_numeric(rows, column)]
    return wordy if len(wordy) >= 2 else filled


def _checked(table: Table) -> Table:
    if not table.rows or len(table.term_columns) < 2:
        raise SemsortError(f"{table.path} has no pairs. Give two columns of terms, a pair a row.")
    # An unquoted separator inside a term or a number shifts every cell after it.
    widths = Counter(len(row.cells) for row in table.rows)
    expected = len(table.headings) or widths.most_common(1)[0][0]
    for row in (row for row in table.rows if len(row.cells) > expected):
        only_more_ratings = all(map(is_number, row.cells[table.term_columns[1] + 1 :]))
        if table.headings or not only_more_ratings:
            raise table.mistake(
                row,
                f"{len(row.cells)} cells where {expected} are expected. "
                "Put quotation marks around a term or number that holds the separator",
            )
    return table
