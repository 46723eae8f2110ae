"""Tables of rated pairs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from semsort_gui.errors import SemsortError
from semsort_gui.tables.bulk import bulk_allocation
from semsort_gui.tables.headings import squash
from semsort_gui.tables.layout import is_numeric, read_table
from semsort_gui.tables.numbers import to_number
from semsort_gui.tables.sources import TableOptions
from semsort_gui.tables.table import Table
from semsort_gui.vocabulary import Floats, Pair

_SCORE_HEADING = re.compile(
    r"(human|gold|mean|average|avg)?(mean|average|avg|score|rating|sim|similarity|relatedness)"
    r"|human|gold|simlex999"
)
_RATER_HEADING = re.compile(r"(r|p|s|rater|annotator|participant|subject|judge|rating|score)?\d+")
_NO_RATING_HEADING = re.compile(
    r"(row|pair|item|trial|block|subject|participant|rater|annotator|judge|worker|user)"
    r"(id|no|nr|number)?|id|index|no|nr|number|n|count|sd.*|std.*|var.*|year|date|age|total|sum"
    r"|freq(uency)?|rt|(response|reaction)?(time|seconds)"
)


@dataclass(frozen=True)
class Ratings:
    """Each pair once; where a pair is repeated, the mean of its ratings."""

    name: str
    pairs: list[Pair]
    scores: Floats
    source: str
    """Which columns the scores come from."""
    raters: dict[str, Floats]
    """Each single rater's column, if there are any; NaN where one gave no rating."""


def read_ratings(path: Path, column: str | None = None) -> Ratings:
    """`column` is a heading, or a number from 1. By default it is found, or raters are averaged."""
    return ratings_of(read_table(path, TableOptions(column=column)))


def holds_ratings(table: Table) -> bool:
    return bool(table.options.column or _candidate_columns(table, _numeric_columns(table)))


def ratings_of(table: Table) -> Ratings:
    return ratings_at(table, *table.distinct_pairs)


@bulk_allocation()
def ratings_at(table: Table, pairs: list[Pair], row_places: Sequence[int]) -> Ratings:
    """`row_places` says which of the pairs each row rates."""
    column, numeric = table.options.column, _numeric_columns(table)
    chosen = _chosen_columns(table, numeric)
    raters = chosen if len(chosen) > 1 or column else _headed(table, numeric, _RATER_HEADING)

    scores = _means(table, chosen, row_places)
    rated = ~np.isnan(scores)
    if rated.sum() < 2:
        raise SemsortError(f"{table.source} has fewer than two rated pairs. Add ratings.")
    source = ", ".join(map(table.name, chosen))
    if not rated.all():
        source += f" (pairs without one are left out: {len(rated) - rated.sum():,})"
    return Ratings(
        table.source.name,
        [pair for pair, is_rated in zip(pairs, rated, strict=True) if is_rated],
        scores[rated],
        source if len(chosen) == 1 else f"the mean of {source}",
        {_rater_name(table, c): _means(table, [c], row_places)[rated] for c in raters},
    )


def row_ratings(table: Table) -> Floats:
    """One for each row, NaN where it has none."""
    chosen = _chosen_columns(table, _numeric_columns(table))
    return _means(table, chosen, range(len(table.rows)))


def _rater_name(table: Table, column: int) -> str:
    name = table.name(column)
    return f"{name} (column {column + 1})" if table.headings.count(name) > 1 else name


def _means(table: Table, columns: list[int], row_places: Sequence[int]) -> Floats:
    values = np.array([_numbers(table, c) for c in columns])
    with np.errstate(invalid="ignore"):
        totals = np.bincount(row_places, np.nansum(values, axis=0))
        return totals / np.bincount(row_places, (~np.isnan(values)).sum(axis=0))


def _chosen_columns(table: Table, numeric: list[int]) -> list[int]:
    column = table.options.column
    return [table.find_column(column, "--column")] if column else _score_columns(table, numeric)


def _numeric_columns(table: Table) -> list[int]:
    filled = min(table.width, max(len(row.cells) for row in table.rows))
    others = (c for c in range(filled) if c not in table.term_columns[:2])
    return [c for c in others if is_numeric(table.rows, c)]


def _candidate_columns(table: Table, numeric: list[int]) -> list[int]:
    unfit = set(_headed(table, numeric, _NO_RATING_HEADING))
    # Numbers in front of the terms count trials or participants.
    after_terms = [c for c in numeric if c > max(table.term_columns[:2])]
    return _headed(table, numeric, _SCORE_HEADING) or [c for c in after_terms if c not in unfit]


def _headed(table: Table, columns: list[int], heading: re.Pattern[str]) -> list[int]:
    return [column for column in columns if heading.fullmatch(squash(table.name(column)))]


def _score_columns(table: Table, numeric: list[int]) -> list[int]:
    columns = _candidate_columns(table, numeric)
    is_named = bool(_headed(table, columns, _SCORE_HEADING))
    if not columns:
        raise SemsortError(f"{table.source} has no column of ratings. Add one after the two terms.")
    if len(columns) == 1:
        return columns
    if _may_be_one_number(table, columns):
        raise SemsortError(
            f"{table.source}: {' and '.join(map(table.name, columns))} may be two raters, or one "
            "number with a decimal comma. Head the raters' columns, or use decimal points."
        )
    # Raters share one scale; columns that do not are something else.
    spans = [
        np.nanmax(values) - np.nanmin(values) for values in (_numbers(table, c) for c in columns)
    ]
    if is_named or (len(table.rows) >= 10 and max(spans) > 3 * min(spans)):
        raise SemsortError(
            f"{table.source} has several columns that may be the rating "
            f"({', '.join(map(table.name, columns))}). Choose with --column, or head one “score”."
        )
    return columns


def _may_be_one_number(table: Table, columns: list[int]) -> bool:
    if table.headings or table.separator != "," or len(columns) != 2:
        return False
    return not any("." in cell or "," in cell for c in columns for cell in set(table.cells(c)))


def _numbers(table: Table, column: int) -> Floats:
    cells = table.cells(column)
    numbers = {cell: to_number(cell) for cell in dict.fromkeys(cells)}
    for cell, number in numbers.items():
        if number is None:
            cause = f"“{cell[:40]}” in {table.name(column)} is no number. Correct it"
            raise table.mistake(table.rows[cells.index(cell)], cause)
    return np.array([numbers[cell] for cell in cells])
