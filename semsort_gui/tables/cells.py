"""From a file to rows of cells, and back."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TextIO

from semsort_gui.errors import SemsortError
from semsort_gui.files import decoding, explaining, find_encoding, read_bytes
from semsort_gui.tables import delimited
from semsort_gui.tables.sources import AUTOMATIC, Pasted, Source, TableOptions
from semsort_gui.tables.workbooks import is_workbook, sheet_rows

MAX_TABLE_BYTES = 200_000_000
MAX_LINE_LENGTH = 1_000_000
_BYTES_SAMPLED = 4_000_000
_RULE = re.compile(r"(:?-{3,}:?)?")  # the line under a Markdown table's header
_BULLET = re.compile(r"^ *(?:[-*•]|\d+[.)])[ \t]+")
_GUARDED = re.compile(r"'*(?:[=+\-@\t\r]|# |##)")  # a formula, or a comment


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Grid(NamedTuple):
    rows: list[Row]
    is_spaced: bool
    """Only spaces separate the cells, so that a row may be one phrase."""


def read_rows(source: Source, options: TableOptions = AUTOMATIC) -> list[Row]:
    """The rows that hold anything, without comments and without empty cells at their ends."""
    return read_grid(source, options).rows


def read_grid(source: Source, options: TableOptions = AUTOMATIC) -> Grid:
    # Terms repeat, so the cache saves both time and memory.
    clean = lru_cache(maxsize=200_000)(_clean)
    if isinstance(source, Path) and is_workbook(source):
        rows = _filled(sheet_rows(source, options.sheet), clean)
        return Grid([row for row in rows if not _is_comment(",".join(row.cells))], False)
    with decoding(str(source)):
        lines = delimited.limited_lines(_whole_text(source, options), source, MAX_LINE_LENGTH)
        sample, lines = delimited.sampled(lines)
        sample = [line for line in sample if not _is_comment(line)]
        separator = delimited.find_separator(sample) or " "
        is_bulleted = len(sample) > 1 and all(map(_BULLET.match, sample[1:]))

        def tidy(line: str) -> str:
            if line[:1] in "#`" and _is_comment(line):
                return ""
            if is_bulleted:
                line = _BULLET.sub("", line)
            return " ".join(line.split()) if separator == " " else line

        rows = _filled(delimited.split_lines(lines, source, separator, tidy), clean)
        if separator == "|":
            rows = (row for row in rows if not all(map(_RULE.fullmatch, row.cells)))
        return Grid(list(rows), separator == " ")


def stream_rows(path: Path, options: TableOptions = AUTOMATIC) -> Iterator[Row]:
    """The rows of a table of prose, as they are needed. Nothing is taken for a comment."""
    if is_workbook(path):
        yield from _filled(sheet_rows(path, options.sheet), str.strip)
        return
    with explaining("read", path), decoding(str(path)), path.open("rb") as file:
        encoding = options.encoding or find_encoding(file.read(_BYTES_SAMPLED), str(path))
        file.seek(0)
        with io.TextIOWrapper(file, encoding) as text:
            lines = delimited.limited_lines(text, path, delimited.MAX_CELL_LENGTH)
            sample, lines = delimited.sampled(lines)
            usual = "\t" if path.suffix.lower() == ".tsv" else ","
            separator = delimited.find_separator(sample) or usual
            quoted = not delimited.quotes_are_text(sample, separator)
            rows = delimited.split_lines(lines, path, separator, quoted=quoted)
            yield from _filled(rows, str.strip)


def write_rows(file: TextIO, rows: Iterable[Sequence[object]], separator: str) -> None:
    """Strings stay text in a spreadsheet, and `read_rows` gives them back as they were."""

    def guarded(row: Sequence[object]) -> Iterator[object]:
        return (f"'{c}" if isinstance(c, str) and _GUARDED.match(c) else c for c in row)

    csv.writer(file, delimiter=separator, lineterminator="\n").writerows(map(guarded, rows))


def _whole_text(source: Source, options: TableOptions) -> TextIO:
    if options.sheet:
        raise SemsortError(f"{source} is no workbook. Leave out --sheet.")
    if isinstance(source, Pasted):
        return io.StringIO(source.text, newline=None)
    data = read_bytes(source, MAX_TABLE_BYTES)
    return io.TextIOWrapper(io.BytesIO(data), options.encoding or find_encoding(data, str(source)))


def _filled(rows: Iterable[tuple[int, list[str]]], clean: Callable[[str], str]) -> Iterator[Row]:
    for line, raw in rows:
        cells = list(map(clean, raw))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(line, cells)


def _clean(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and _GUARDED.match(cell) else cell


def _is_comment(line: str) -> bool:
    """A term may be a hashtag, so a line of cells that merely starts with # is none."""
    if not line.startswith("#"):
        return line.startswith("```")
    return line.startswith(("# ", "##")) or not any(s in line for s in delimited.SEPARATORS)
