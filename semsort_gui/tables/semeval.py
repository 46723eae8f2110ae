"""SemEval's layout: STS.input.NAME.txt has a pair a line, and STS.gs.NAME.txt a rating a line."""

import re
from dataclasses import replace
from pathlib import Path
from typing import TypeGuard

from semsort_gui.errors import SemsortError
from semsort_gui.files import explaining
from semsort_gui.tables.cells import Row, text_lines
from semsort_gui.tables.numbers import to_number
from semsort_gui.tables.sources import Source, TableOptions, mistake_at
from semsort_gui.tables.table import Table

_NAME = re.compile(r"(STS\d*)\.(input|gs)\.(.+\.txt)")


def is_semeval(source: Source) -> TypeGuard[Path]:
    if not isinstance(source, Path):
        return False
    return bool(_NAME.fullmatch(source.name) or (source.is_dir() and semeval_sets(source)))


def semeval_sets(folder: Path) -> list[Path]:
    """Its input files. STS.gs.ALL.txt has none, since it repeats the others' ratings."""
    with explaining("read", folder):
        named = filter(None, (_NAME.fullmatch(path.name) for path in folder.iterdir()))
        return sorted(folder / name[0] for name in named if name[2] == "input")


def semeval_table(path: Path, options: TableOptions) -> Table:
    """Of an input file, of a gold file's input, or of all the sets in a folder."""
    sets = semeval_sets(path) if path.is_dir() else [_sibling(path, "input")]
    remarks: list[str] = []
    rows = [row for each in sets for row in _rows(each, options, remarks)]
    if not rows:
        raise SemsortError(f"{path} has no pairs. Give two sentences a line, with a tab between.")
    is_rated = any(_sibling(each, "gs").exists() for each in sets)
    headings = ["sentence1", "sentence2", *["gold"] * is_rated]
    options = replace(options, sentences=True)
    return Table(path, options, [], headings, rows, [0, 1], True, "\t", " ".join(remarks))


def _sibling(path: Path, part: str) -> Path:
    return path.with_name(_NAME.sub(rf"\1.{part}.\3", path.name))


def _rows(path: Path, options: TableOptions, remarks: list[str]) -> list[Row]:
    lines = _lines(path, options, remarks)
    while lines and not lines[-1]:
        lines.pop()
    gold = _sibling(path, "gs")
    ratings = _lines(gold, options, remarks) if gold.exists() else [""] * len(lines)
    # An empty line is a pair that nobody rated, unless it is past the last pair.
    while len(ratings) > len(lines) and not ratings[-1].strip():
        ratings.pop()
    if len(ratings) != len(lines):
        raise SemsortError(
            f"{path} has {len(lines):,} lines and {gold.name} has {len(ratings):,}. "
            "Give one rating for each pair, in the same order."
        )
    rows = []
    for number, (line, rating) in enumerate(zip(lines, ratings, strict=True), 1):
        cells = [cell.strip() for cell in line.split("\t")]  # quotation marks are text here
        if len(cells) < 2:
            raise mistake_at(path, number, "no pair. Put a tab between two sentences")
        if to_number(rating.strip()) is None:
            raise mistake_at(gold, number, f"“{rating[:40]}” is no number. Correct it")
        first = int(len(cells) == 3 and cells[0].isdecimal())  # past the pair's number
        rows.append(Row(number, [*cells[first : first + 2], rating.strip()]))
    return rows


def _lines(path: Path, options: TableOptions, remarks: list[str]) -> list[str]:
    with text_lines(path, options, remarks.append) as lines:
        return [line.rstrip("\n") for line in lines]
