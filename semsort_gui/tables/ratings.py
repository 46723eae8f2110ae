"""Tables of rated pairs."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from semsort_gui.errors import SemsortError
from semsort_gui.tables.cells import to_number
from semsort_gui.tables.layout import Table, is_numeric, read_table, squash
from semsort_gui.vocabulary import Floats, Pair, distinct_pairs

_SCORE_HEADING = re.compile(
    r"(human|gold|mean|average|avg)?(mean|average|avg|score|rating|sim|similarity|relatedness)"
    r"|human|gold|simlex999"
)
_RATER_HEADING = re.compile(r"(r|p|s|rater|annotator|participant|subject|judge|rating|score)?\d+")
_NO_RATING_HEADING = re.compile(
    r"id|index|no|nr|number|n|count|row|sd.*|std.*|var.*|year|date|trial|block|subject|participant|rt"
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
    return ratings_of(read_table(path), column)


def ratings_of(table: Table, column: str | None = None) -> Ratings:
    others = (c for c in range(table.width) if c not in table.term_columns[:2])
    numeric = [c for c in others if is_numeric(table.rows, c)]
    chosen = [_named_column(table, column)] if column else _score_columns(table, numeric)
    raters = [
        c for c in numeric if table.headings and _RATER_HEADING.fullmatch(squash(table.name(c)))
    ]
    raters = chosen if len(chosen) > 1 or column else raters

    pairs, row_places = distinct_pairs(table.pairs())

    def means(columns: list[int]) -> Floats:
        values = np.array([_numbers(table, c) for c in columns])
        with np.errstate(invalid="ignore"):
            totals = np.bincount(row_places, np.nansum(values, axis=0))
            return totals / np.bincount(row_places, (~np.isnan(values)).sum(axis=0))

    scores = means(chosen)
    rated = ~np.isnan(scores)
    if rated.sum() < 2:
        raise SemsortError(f"{table.path} has fewer than two rated pairs. Add ratings.")
    source = ", ".join(map(table.name, chosen))
    return Ratings(
        table.path.name,
        [pair for pair, is_rated in zip(pairs, rated, strict=True) if is_rated],
        scores[rated],
        source if len(chosen) == 1 else f"the mean of {source}",
        {table.name(c): means([c])[rated] for c in raters},
    )


def _score_columns(table: Table, numeric: list[int]) -> list[int]:
    headings = {c: squash(table.name(c)) for c in numeric}
    named = [c for c in numeric if _SCORE_HEADING.fullmatch(headings[c])]
    # Numbers in front of the terms count trials or participants.
    after_terms = [c for c in numeric if c > max(table.term_columns[:2])]
    others = [c for c in after_terms if not _NO_RATING_HEADING.fullmatch(headings[c])]
    columns = named or others
    if not columns:
        raise SemsortError(f"{table.path} has no column of ratings. Add one after the two terms.")
    # Raters share one scale; columns that do not are something else.
    spans = [
        np.nanmax(values) - np.nanmin(values) for values in (_numbers(table, c) for c in columns)
    ]
    if len(named) > 1 or (len(table.rows) >= 10 and max(spans) > 3 * min(spans)):
        raise SemsortError(
            f"{table.path} has several columns that may be the rating "
            f"({', '.join(map(table.name, columns))}). Choose with --column, or head one “score”."
        )
    return columns


def _named_column(table: Table, name: str) -> int:
    headings = [squash(heading) for heading in table.headings]
    if squash(name) in headings:
        return headings.index(squash(name))
    if name.isdecimal() and 1 <= int(name) <= table.width:
        return int(name) - 1
    names = ", ".join(map(table.name, range(table.width)))
    raise SemsortError(f"{table.path} has no column “{name}”. It has: {names}.")


def _numbers(table: Table, column: int) -> list[float]:
    numbers = []
    for row in table.rows:
        if (number := to_number(row.cell(column))) is None:
            raise table.mistake(
                row, f"“{row.cell(column)[:40]}” in {table.name(column)} is no number. Correct it"
            )
        numbers.append(number)
    return numbers
