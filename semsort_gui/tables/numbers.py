"""Numbers as people write them in cells."""

import math
import re

from semsort_gui.vocabulary import normalised

_NUMBER = re.compile(r"[-+]?(\d++[.,]?\d*+|[.,]\d++)([eE][-+]?\d+)?")
_LARGEST = 1e100
"""Sums and squares of larger ones would overflow."""
_LONGEST = 200
"""A longer cell is text, and not worth normalising."""
_MISSING = {"", "-", "–", "—", ".", "?", "na", "n/a", "#n/a", "nan", "null", "none"}


def to_number(cell: str) -> float | None:
    """NaN for a missing value, and None for anything else that is no number."""
    if len(cell) > _LONGEST:
        return None
    cell = normalised(cell).replace("−", "-")
    if _NUMBER.fullmatch(cell) and abs(number := float(cell.replace(",", "."))) <= _LARGEST:
        return number
    return math.nan if cell.lower() in _MISSING else None


def is_number(cell: str) -> bool:
    number = to_number(cell)
    return number is not None and not math.isnan(number)


def are_numbers(cells: list[str]) -> bool:
    """More numbers than words, so that one slip does not hide a column of ratings."""
    return sum(map(is_number, cells)) > sum(to_number(cell) is None for cell in cells)
