"""From a file to rows of cells, and back."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TextIO

from semsort_gui.errors import SemsortError
from semsort_gui.files import read_text

MAX_TABLE_BYTES = 200_000_000
_SEPARATORS = "\t;,|"
_LINES_SAMPLED = 200
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?")
_MISSING = {"", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none"}
_RULE = re.compile(r"(:?-{3,}:?)?")  # the line under a Markdown table's header
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_rows(path: Path) -> list[Row]:
    """The rows that hold anything, without comments and without empty cells at their ends."""
    text = read_text(path, MAX_TABLE_BYTES).removeprefix("\ufeff")
    lines = ["\n" if _is_comment(line) else line for line in io.StringIO(text, newline=None)]
    sample = [line for line in lines if line.strip(f' {_SEPARATORS}"\n')][:_LINES_SAMPLED]
    separator = _find_separator(sample)
    if separator == " ":
        lines = [line.replace("\t", " ").strip(" ") for line in lines]
    rows = []
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line and any(separator in c and "\n" in c for c in cells[-1:]):
                raise csv.Error("a quotation mark is never closed")
            stripped = [_unguard(cell.strip()) for cell in cells]
            while stripped and not stripped[-1]:
                stripped.pop()
            if stripped and not all(map(_RULE.fullmatch, stripped)):
                rows.append(Row(line, stripped))
            line = reader.line_num + 1
    except csv.Error as error:
        raise SemsortError(f"{path}, line {line}: {error}. Check its quotation marks.") from None
    return rows


def to_number(cell: str) -> float | None:
    """NaN for a missing value, and None for anything else that is no number."""
    cell = unicodedata.normalize("NFKC", cell).replace("−", "-")
    if _NUMBER.fullmatch(cell) and math.isfinite(number := float(cell.replace(",", "."))):
        return number
    return math.nan if cell.lower() in _MISSING else None


def is_number(cell: str) -> bool:
    number = to_number(cell)
    return number is not None and not math.isnan(number)


def write_rows(file: TextIO, rows: Iterable[Sequence[object]], separator: str) -> None:
    """Strings stay text in a spreadsheet, and `read_rows` gives them back as they were."""

    def guarded(row: Sequence[object]) -> Iterator[object]:
        return (
            f"'{cell}" if isinstance(cell, str) and _needs_guard(cell) else cell for cell in row
        )

    csv.writer(file, delimiter=separator, lineterminator="\n").writerows(map(guarded, rows))


def _needs_guard(cell: str) -> bool:
    return bool(_FORMULA.match(cell)) or cell.lstrip("'").startswith(("# ", "##"))


def _unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell


def _is_comment(line: str) -> bool:
    """A term may be a hashtag, so a line of cells that merely starts with # is none."""
    if not line.startswith("#"):
        return line.startswith("```")
    return line.startswith(("# ", "##")) or not any(s in line for s in _SEPARATORS)


def _find_separator(lines: list[str]) -> str:
    """The one that splits most lines; spaces, if it splits only a few at the top, as in a title."""
    # Quoted text and decimal commas separate nothing, nor does a tab at the end of a line.
    bare = [re.sub(r'"[^"]*"|(?<=\d),(?=\d)', "x", line.strip()) for line in lines]
    best = max(_SEPARATORS, key=lambda separator: sum(separator in line for line in bare))
    splits = [best in line for line in bare]
    return best if 2 * sum(splits) >= len(splits) or all(splits[-2:]) else " "
