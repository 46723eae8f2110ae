"""What the benchmarks share: their one argument, and Markdown tables."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from semsort_gui.simulation.runs import mean_and_error


def run_tables(description: str, tables: Sequence[Callable[[Path], None]]) -> None:
    by_name = {table.__name__: table for table in tables}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="a folder laid out as in docs/benchmarks.md")
    parser.add_argument("--only", nargs="+", choices=list(by_name), default=list(by_name))
    arguments = parser.parse_args()
    for name in arguments.only:
        print(f"\n{name}\n")
        by_name[name](arguments.data)


def print_table(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
    for row in (headings, ["---"] * len(headings)):
        print("| " + " | ".join(map(str, row)) + " |")
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)


def summarise(results: Sequence, form: str = ".3f") -> list[str]:
    """Each column's mean ± its standard error."""
    means, errors = mean_and_error(results)
    return [f"{m:{form}} ± {e:{form.lstrip('+')}}" for m, e in zip(means, errors, strict=True)]
