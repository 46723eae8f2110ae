"""Splitting text into rows of cells."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import TextIO

from semsort_gui.tables.sources import Source, mistake_at

MAX_CELL_LENGTH = 50_000_000
SEPARATORS = "\t;,|"
_LINES_SAMPLED = 200
_WORDS_IN_PROSE = 5
_CHARACTERS_SAMPLED = 1_000_000
# A quoted cell, perhaps of several lines, perhaps cut off by the end of the sample.
_QUOTED = re.compile(r'(?<![^\n\t;,| ])"[^"]*+(?:""[^"]*+)*+"?')
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*')


def limited_lines(file: TextIO, source: Source, limit: int) -> Iterator[str]:
    for number, line in enumerate(iter(partial(file.readline, limit + 2), ""), 1):
        if len(line) > limit + 1:
            raise mistake_at(source, number, f"over the limit of {limit:,} characters. Split it")
        yield line.removeprefix("\ufeff")  # files joined end to end have a mark each


def sampled(
    lines: Iterator[str], tidy: Callable[[str], str] = str
) -> tuple[list[str], Iterator[str]]:
    """The first lines that hold anything, and all the lines again."""
    taken: list[str] = []
    sample, size = [], 0
    for line in lines:
        taken.append("\n" if _EXCEL_HINT.fullmatch(line) and not taken else line)
        if tidy(taken[-1]).strip(f" {SEPARATORS}\n"):
            sample.append(line)
            size += len(line)
        if len(sample) >= _LINES_SAMPLED or size > _CHARACTERS_SAMPLED:
            break
    return sample, chain(taken, lines)


def find_separator(sample: Iterable[str]) -> str | None:
    """The one that splits most lines; none, if it splits only a few at the top, as in a title."""
    text = _QUOTED.sub("x", "".join(sample))
    # A tab at the end of a line separates nothing.
    lines = [_without_decimal_commas(line.strip()) for line in text.split("\n") if line.strip()]
    best = max(SEPARATORS, key=lambda separator: sum(separator in line for line in lines))
    splits = [best in line for line in lines]
    return best if 2 * sum(splits) >= len(splits) or all(splits[-2:]) else None


def _without_decimal_commas(line: str) -> str:
    """Where nothing else could separate cells, as in "1,2,3", the commas do."""
    return _DECIMAL_COMMA.sub("", line) if re.search(r"[ \t;|]", line) else line


def quotes_are_text(sample: list[str], separator: str) -> bool:
    """Most programs that separate by tabs quote nothing, so a cell may start with a quotation."""
    for quoted in _QUOTED.finditer(text := "".join(sample)):
        starts_cell = text[quoted.start() - 1 : quoted.start()] in ("", "\n", separator)
        if starts_cell and text[quoted.end() : quoted.end() + 1] not in ("", "\n", separator):
            return separator == "\t"
    return False


def is_prose(sample: list[str]) -> bool:
    """Its lines hold sentences, so a quotation mark is more likely text than a slip."""
    return len(" ".join(sample).split()) >= _WORDS_IN_PROSE * len(sample)


def is_well_quoted(lines: list[str]) -> bool:
    """Whether every quotation mark that opens a tab-separated cell also encloses just that cell."""
    csv.field_size_limit(MAX_CELL_LENGTH)
    rows = csv.reader(lines, delimiter="\t", skipinitialspace=True, strict=True)
    try:
        return not any("\t" in cell for row in rows for cell in row)
    except csv.Error:
        return False


def split_lines(
    lines: Iterable[str],
    source: Source,
    separator: str,
    tidy: Callable[[str], str] = str,
    quoted: bool = True,
) -> Iterator[tuple[int, list[str]]]:
    """Each row with its first line's number. `tidy` may rewrite a line that starts a row."""
    csv.field_size_limit(MAX_CELL_LENGTH)
    parse = partial(
        csv.reader,
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    row_lines: list[str] = []

    def feed() -> Iterator[str]:
        # The added line makes a quotation that is open at the end span several.
        for line in chain(lines, ["\n"]):
            row_lines.append(line if row_lines else tidy(line))
            yield row_lines[-1]

    number = 1
    try:
        for cells in parse(feed()):
            if len(row_lines) > 1:  # a stray quotation mark would swallow rows unnoticed
                next(parse(row_lines, strict=True))
            yield number, cells
            number += len(row_lines)
            row_lines.clear()
    except csv.Error as error:
        cause = "a quotation mark is never closed. Close or remove it"
        if "limit" in str(error):
            cause = f"a cell is over the limit of {MAX_CELL_LENGTH:,} characters. Split it"
        raise mistake_at(source, number, cause) from None
