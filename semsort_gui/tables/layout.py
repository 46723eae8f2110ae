"""Finding the terms in a user's table: past its title, under its header, beside other columns."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise, takewhile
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
# These could be a pair too, so they count as a header only in a table's first row.
_PLAIN_HEADINGS = {
    ("word", "word"), ("term", "term"), ("a", "b"), ("word", "relatedword"), ("source", "target"),
    ("cue", "target"), ("prime", "target"), ("cue", "response"),
}  # fmt: skip


@dataclass(frozen=True)
class Table:
    path: Path
    headings: list[str]
    """As written; empty if there is no header."""
    rows: list[Row]
    term_columns: list[int]
    is_headed: bool
    """The header says where the terms are; otherwise they are all the columns of words."""
    title: list[Row]

    @property
    def remark(self) -> str:
        """Names what was left out as a title, in case it was meant as a pair."""
        lines = ", ".join(f"{row.line} (“{' '.join(row.cells)[:40]}”)" for row in self.title[:5])
        return lines and f"Taken as the title of {self.path.name}: line {lines}."

    @property
    def width(self) -> int:
        return len(self.headings) or max(len(row.cells) for row in self.rows)

    def name(self, column: int) -> str:
        named = column < len(self.headings) and self.headings[column]
        return named or f"column {column + 1}"

    def pairs(self) -> list[Pair]:
        """One for each row, in order."""
        variety = [len({row.cell(c) for row in self.rows}) for c in self.term_columns]
        # A further column of a few labels, such as parts of speech, leaves no doubt.
        if not self.is_headed and 2 * max(variety[2:], default=0) > min(variety[:2]):
            raise SemsortError(
                f"{self.path} has several columns that may be the terms "
                f"({', '.join(map(self.name, self.term_columns))}). Head two “term1” and “term2”."
            )
        return [self.pair(row) for row in self.rows]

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
        if columns := _numbered_term_columns(row.cells):
            # Tables pasted end to end repeat their header.
            body = [other for other in rows[place + 1 :] if other.cells != row.cells]
            return _checked(Table(path, row.cells, body, columns, True, rows[:place]))

    sample = rows[:_ROWS_SAMPLED]
    widths = Counter(len(row.cells) for row in sample[::-1]).most_common(1)
    has_numbers = any(is_number(cell) for row in sample[-2:] for cell in row.cells[2:])
    title = list(takewhile(lambda row: _is_title(row, widths[0][0], has_numbers), rows))
    rows = rows[len(title) :]
    columns = _plain_term_columns(rows[0].cells) if rows else []
    headings = rows.pop(0).cells if columns or (rows and _is_header(rows[0], rows[1:])) else []
    wordy = _wordy_columns(rows[:_ROWS_SAMPLED])
    return _checked(Table(path, headings, rows, columns or wordy, bool(columns), title))


def _plain_term_columns(cells: list[str]) -> list[int]:
    for column, names in enumerate(pairwise(map(squash, cells))):
        if (
            names in _PLAIN_HEADINGS
            and not any(map(is_number, cells))
            and (column or len(cells) < 5)
        ):
            return [column, column + 1]
    return []


def _numbered_term_columns(cells: list[str]) -> list[int]:
    headings = [squash(cell) for cell in cells]
    columns: dict[int, int] = {}
    for column, heading in enumerate(headings):
        if match := _TERM_HEADING.fullmatch(heading):
            ordinal = match["after"] or match["before"]
            columns.setdefault(_ORDINALS.get(ordinal) or int(ordinal), column)
    wanted = range(1, 5 if len(columns) == 4 else 3)
    return [columns[n] for n in wanted] if all(n in columns for n in wanted) else []


def _is_title(row: Row, usual_width: int, has_numbers: bool) -> bool:
    filled = [cell for cell in row.cells if cell]
    if len(row.cells) > usual_width:
        return has_numbers and not any(map(is_number, filled))
    return len(filled) < 2 or (len(row.cells) < usual_width and any(" " in c for c in filled))


def _is_header(first: Row, rest: list[Row]) -> bool:
    """Words above a column of numbers."""
    return any(
        to_number(cell) is None and not cell[0].isdigit() and is_numeric(rest[:20], column)
        for column, cell in enumerate(first.cells)
        if column >= 2
    )


def is_numeric(rows: list[Row], column: int) -> bool:
    cells = [row.cell(column) for row in rows]
    return sum(map(is_number, cells)) > sum(to_number(cell) is None for cell in cells)


def _wordy_columns(rows: list[Row]) -> list[int]:
    width = max((len(row.cells) for row in rows), default=0)
    filled = [column for column in range(width) if any(row.cell(column) for row in rows)]
    wordy = [column for column in filled if not is_numeric(rows, column)]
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
