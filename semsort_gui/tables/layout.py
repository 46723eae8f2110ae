"""Finding the terms in a user's table: past its title, under its header, beside other columns."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice, pairwise, takewhile

from semsort_gui.errors import SemsortError
from semsort_gui.tables.bulk import bulk_allocation
from semsort_gui.tables.cells import Grid, Row, read_grid
from semsort_gui.tables.headings import (
    certain_term_columns,
    choice_column,
    likely_term_columns,
    squash,
    word_column,
)
from semsort_gui.tables.numbers import are_numbers, is_number, to_number
from semsort_gui.tables.semeval import is_semeval, semeval_table
from semsort_gui.tables.sources import AUTOMATIC, Source, TableOptions
from semsort_gui.tables.table import ROWS_SAMPLED, Table

_FREE_CELLS, _MOST_PADDING = 2_000_000, 50
_SPOILT_NUMBER = re.compile(r"^[-+]?(\d|inf$)|\d[.,]\d|^#.+[!?]$")


@bulk_allocation()
def read_table(source: Source, options: TableOptions = AUTOMATIC) -> Table:
    if is_semeval(source):
        return semeval_table(source, options)
    return lay_out(source, read_grid(source, options), options)


def lay_out(source: Source, grid: Grid, options: TableOptions) -> Table:
    rows = grid.rows
    table = _under_known_header(source, rows, options) or _by_content(source, rows, options)
    if not table.rows:
        raise SemsortError(f"{source} has no pairs or words. Give a pair or a word a row.")
    if options.terms:
        columns = [table.find_column(name, "--terms") for name in options.terms]
        if len(set(columns)) < len(columns):
            raise SemsortError(f"--terms names one column of {source} twice. Name different ones.")
        table = replace(table, term_columns=columns, is_headed=True)
    _check_widths(table)
    return replace(table, separator=grid.separator, assumed=grid.remark)


def is_numeric(rows: list[Row], column: int) -> bool:
    """Judged from the first cells that hold a value."""
    cells = (cell for row in rows if (cell := row.cell(column)))
    valued = (cell for cell in cells if to_number(cell) is None or is_number(cell))
    return are_numbers(list(islice(valued, ROWS_SAMPLED)))


def set_apart(rows: list[Row]) -> list[Row]:
    """Opening lines of prose that an empty line, or a word list's header, parts from the rest."""
    gaps = [below.line - above.line > 1 for above, below in pairwise(rows[:8])]
    for count, (row, below) in enumerate(pairwise(rows[:4]), 1):
        is_prose = (
            " " in row.cells[0] if len(row.cells) == 1 else len(row.cells) > len(rows[-1].cells)
        )
        if not is_prose or any(map(is_number, row.cells[2:])):
            break
        if word_column(below.cells) is not None or (gaps[count - 1] and not any(gaps[count:])):
            return rows[:count]
    return []


def _under_known_header(source: Source, rows: list[Row], options: TableOptions) -> Table | None:
    named = {squash(name) for name in options.terms if not name.isdecimal()}
    for place, row in enumerate(rows[:ROWS_SAMPLED]):
        columns = certain_term_columns(row.cells)
        if columns or (named and named <= set(map(squash, row.cells))):
            # Tables pasted end to end repeat their header.
            body = [other for other in rows[place + 1 :] if other.cells != row.cells]
            return Table(source, options, rows[:place], row.cells, body, columns, True)
    return None


def _by_content(source: Source, rows: list[Row], options: TableOptions) -> Table:
    sample = rows[:ROWS_SAMPLED]
    widths = Counter(len(row.cells) for row in sample[::-1]).most_common(1)
    has_numbers = any(is_number(cell) for row in sample[-2:] for cell in row.cells[2:])
    title = set_apart(sample)
    title += takewhile(lambda row: _is_title(row, widths[0][0], has_numbers), sample[len(title) :])
    rows = rows[len(title) :]
    headings: list[str] = []
    columns = likely_term_columns(rows[0].cells) if rows else []
    if columns or (rows and _is_header(rows[0], rows[1:ROWS_SAMPLED])):
        headings = rows[0].cells
        title, rows = [*title, rows[0]], rows[1:]
    wordy = _wordy_columns(rows[:ROWS_SAMPLED])
    return Table(source, options, title, headings, rows, columns or wordy, bool(columns))


def _is_title(row: Row, usual_width: int, has_numbers: bool) -> bool:
    filled = [cell for cell in row.cells if cell]
    if len(row.cells) > usual_width:
        return has_numbers and not any(map(is_number, filled))
    if len(row.cells) == usual_width:
        return False
    return len(filled) < 2 or any(" " in cell for cell in filled)


def _is_header(first: Row, rest: list[Row]) -> bool:
    """A word above a column of numbers, or "choice" after the terms of an answer."""
    names = [cell for cell in first.cells if cell]
    # pandas numbers the columns that have no names.
    if len(names) > 1 and names == [str(number) for number in range(len(names))]:
        return len(_wordy_columns(rest)) >= 2 and not is_numeric(rest, first.cells.index("0"))
    return (choice_column(first.cells) or 0) >= 4 or any(
        to_number(cell) is None and not _SPOILT_NUMBER.search(cell) and is_numeric(rest, column)
        for column, cell in enumerate(first.cells)
        if column >= 2
    )


def _wordy_columns(rows: list[Row]) -> list[int]:
    """Terms may be numbers too, where there are no two columns of words."""
    width = max((len(row.cells) for row in rows), default=0)
    filled = [column for column in range(width) if any(row.cell(column) for row in rows)]
    wordy = [column for column in filled if not is_numeric(rows, column)]
    if len(wordy) >= 2:
        return wordy
    counting = [str(number) for number in range(1, len(rows) + 1)]
    numbers_the_rows = len(filled) > 1 and [row.cell(filled[0]) for row in rows] == counting
    return filled[1:] if numbers_the_rows else filled


def _check_widths(table: Table) -> None:
    """An unquoted separator inside a term or a number shifts every cell after it."""
    widths = Counter(len(row.cells) for row in table.rows)
    expected = len(table.headings) or widths.most_common(1)[0][0]
    after_terms = max(table.term_columns[:2], default=0) + 1
    for row in (row for row in table.rows if len(row.cells) > expected):
        if table.headings or not all(map(is_number, row.cells[after_terms:])):
            raise table.mistake(
                row,
                f"{len(row.cells)} cells where {expected} are expected. "
                "Put quotation marks around a term or number that holds the separator",
            )
    # Each column is gone through to the last row, however few rows reach it.
    filled, widest = sum(width * count for width, count in widths.items()), max(widths)
    if widest * len(table.rows) > max(_FREE_CELLS, _MOST_PADDING * filled):
        raise table.mistake(
            next(row for row in table.rows if len(row.cells) == widest),
            f"{widest:,} cells, over the limit of {_MOST_PADDING} times the rows' mean. "
            "Delete stray cells",
        )
