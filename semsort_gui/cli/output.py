"""Results go to standard output; progress and notes go to standard error."""

import json
import math
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from semsort_gui.tables.cells import write_rows


def note(message: str) -> None:
    print(message, file=sys.stderr)


def show_progress(message: str) -> None:
    """One line that rewrites itself, and only where a person is watching. Empty clears it."""
    if sys.stderr.isatty():
        print(f"\r\x1b[K{message}", end="", file=sys.stderr, flush=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[Any]], as_json: bool) -> None:
    if as_json:
        print_json([dict(zip(headings, row, strict=True)) for row in rows])
        return
    cells = (["" if cell != cell else cell for cell in row] for row in rows)  # for NaN
    write_rows(sys.stdout, [headings], "\t")
    write_rows(sys.stdout, cells, "\t")


def print_json(report: Any) -> None:
    print(json.dumps(_finite(report), ensure_ascii=False))


def _finite(value: Any) -> Any:
    """JSON has neither NaN nor infinity: unknown is null, and -inf the lowest number there is."""
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(item) for item in value]
    if isinstance(value, float):
        return None if math.isnan(value) else max(value, -sys.float_info.max)
    return value
