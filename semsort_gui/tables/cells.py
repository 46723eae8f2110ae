"""From a file to rows of cells, and back."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TextIO

from semsort_gui.errors import SemsortError
from semsort_gui.files import decoding, explaining, find_encoding, read_bytes
from semsort_gui.tables import delimited
from semsort_gui.tables.bulk import bulk_allocation
from semsort_gui.tables.sources import AUTOMATIC, Pasted, Source, TableOptions, mistake_at
from semsort_gui.tables.workbooks import is_workbook, sheet_rows

MAX_TABLE_BYTES = 200_000_000
MAX_LINES = 5_000_000
MAX_LINE_LENGTH = 1_000_000
MAX_COLUMNS = 16_384
_BYTES_SAMPLED = 4_000_000
_RULE = re.compile(r"(:?-{3,}:?)?")  # the line under a Markdown table's header
_BULLET = re.compile(r"^ *(?:[-*•]|\d+[.)])[ \t]+")
_SPACED_HEADER = re.compile(r"(word|term) 1 +\1 2", re.IGNORECASE)
_GUARDED = re.compile(r"'*(?:[=+\-@\t\r]|# |##)")  # a formula, or a comment


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Grid(NamedTuple):
    rows: list[Row]
    separator: str
    """Empty for a workbook. A space may have split a phrase, and a comma a number."""
    remark: str = ""


def read_rows(source: Source) -> list[Row]:
    """The rows that hold anything, without comments and without empty cells at their ends."""
    return read_grid(source).rows


@bulk_allocation()
def read_grid(source: Source, options: TableOptions = AUTOMATIC) -> Grid:
    remarks: list[str] = []
    clean = _CleanCells().__getitem__
    if isinstance(source, Path) and is_workbook(source):
        separator = ""
        found = _filled(sheet_rows(source, options.sheet, remarks.append), clean)
        rows = [row for row in found if not _is_comment(",".join(row.cells))]
    else:
        with text_lines(source, options, remarks.append) as lines:
            sample, lines = delimited.sampled(lines, _uncommented)
            separator = delimited.find_separator(sample) or " "
            tidy, quoted = _tidier(sample, separator), True
            if separator == "\t" and delimited.is_prose(sample):
                lines = iter(every_line := list(lines))
                quoted = delimited.is_well_quoted(every_line)
            split = delimited.split_lines(lines, source, separator, tidy, quoted)
            rows = list(_filled(split, clean))
    if separator == "|":
        rows = [row for row in rows if not all(map(_RULE.fullmatch, row.cells))]
    for row in rows:
        if len(row.cells) > MAX_COLUMNS:
            raise mistake_at(source, row.line, f"over the limit of {MAX_COLUMNS:,} cells. Split it")
    return Grid(rows, separator, " ".join(remarks))


def stream_rows(path: Path) -> Iterator[Row]:
    """The rows of a table of prose, as they are needed. Nothing is taken for a comment."""
    if is_workbook(path):
        yield from _filled(sheet_rows(path), str.strip)
        return
    with explaining("read", path), decoding(str(path)), path.open("rb") as file:
        encoding = find_encoding(file.read(_BYTES_SAMPLED), str(path))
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

    def guarded(row: Sequence[object]) -> list[object]:
        return [
            f"'{c}" if isinstance(c, str) and not c[:1].isalnum() and _GUARDED.match(c) else c
            for c in row
        ]

    csv.writer(file, delimiter=separator, lineterminator="\n").writerows(map(guarded, rows))


@contextmanager
def text_lines(
    source: Source, options: TableOptions, remark: Callable[[str], None]
) -> Iterator[Iterator[str]]:
    with decoding(str(source)):
        yield delimited.limited_lines(_whole_text(source, options, remark), source, MAX_LINE_LENGTH)


def _whole_text(source: Source, options: TableOptions, remark: Callable[[str], None]) -> TextIO:
    if isinstance(source, Pasted):
        return io.StringIO(source.text, newline=None)
    if options.sheet:
        raise SemsortError(f"{source} is no workbook. Leave out --sheet.")
    data = read_bytes(source, MAX_TABLE_BYTES)
    if max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
        raise SemsortError(f"{source} is over the limit of {MAX_LINES:,} lines. Split it.")
    encoding = options.encoding or find_encoding(data, str(source))
    if not (options.encoding or encoding.lower().startswith("utf")):
        remark(f"Read {source.name} as {encoding}; if letters look wrong, give --encoding.")
    return io.TextIOWrapper(io.BytesIO(data), encoding)


def _tidier(sample: list[str], separator: str) -> Callable[[str], str]:
    """What takes comments, a list's bullets and spaces that only align out of a line."""
    is_bulleted = len(sample) > 1 and all(map(_BULLET.match, sample[1:]))

    def tidy(line: str) -> str:
        line = _BULLET.sub("", _uncommented(line)) if is_bulleted else _uncommented(line)
        if separator != " ":
            return line
        if _SPACED_HEADER.match(line):
            line = re.sub(r" (?=\d)", "", line, count=2)
        return " ".join(line.split()) + "\n"

    return tidy if is_bulleted or separator == " " else _uncommented


def _filled(rows: Iterable[tuple[int, list[str]]], clean: Callable[[str], str]) -> Iterator[Row]:
    for line, raw in rows:
        cells = [*map(clean, raw)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield tuple.__new__(Row, (line, cells))  # `Row(...)` takes twice as long


class _CleanCells(dict[str, str]):
    """Terms repeat, so remembering the first ones saves both time and memory."""

    def __missing__(self, raw: str) -> str:
        cell = raw.strip().strip(" \0\u200b")
        if cell[:1] == "'" and _GUARDED.match(cell):
            cell = cell[1:]
        if len(self) < 80_000:
            self[raw] = cell
        return cell


def _uncommented(line: str) -> str:
    return "" if line[:1] in "#`" and _is_comment(line) else line


def _is_comment(line: str) -> bool:
    """A term may be a hashtag, so a line of cells that merely starts with # is none."""
    if not line.startswith("#"):
        return line.startswith("```")
    return line.startswith(("# ", "##")) or not any(s in line for s in delimited.SEPARATORS)
