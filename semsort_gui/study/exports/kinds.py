"""What can be exported, and how an earlier export is told from any other file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from semsort_gui.errors import SemsortError
from semsort_gui.files import explaining

MOST_MATRIX_TERMS = 2000
USUAL_VECTOR_TERMS, FEWEST_VECTOR_TERMS, MOST_VECTOR_TERMS = 10_000, 1000, 24_000
ONLY_FOR_WORDS = ("matrix", "vectors", "shifts")
PLOTS = ("curve", "shifts", "spearman")
_HEAD_BYTES = 1000


def maker_mark(name: str) -> str:
    """What a picture or a report carries near its start."""
    return f"Semantic Sort export: {name}"


class Kind(NamedTuple):
    title: str
    endings: tuple[str, ...]
    signature: str
    """A pattern that the start of every such export matches, read as Latin-1."""


def _plot(title: str, name: str) -> Kind:
    return Kind(title, (".png", ".svg"), maker_mark(name))


KINDS = {
    "report": Kind("Report", (".html",), maker_mark("report")),
    "model": Kind("Model", (".semmodel",), r"(?s)^PK.{28}model\.json"),
    "answers": Kind("Answers", (".csv",), "term1,term2,term3,term4,choice,is_check"),
    "scores": Kind("Scores", (".csv",), "(term|sentence)2,score,standard_error,rank,"),
    "matrix": Kind("Similarity matrix", (".csv",), "^.{3}relatedness,"),
    # The format has no room for a mark, but other makers' vectors do not have 257 dimensions.
    "vectors": Kind("Word vectors", (".vec",), r"^\d+ 257\n"),
    "curve": _plot("Learning curve", "curve"),
    "shifts": _plot("Category shifts", "shifts"),
    "spearman": _plot("Spearman curve", "spearman"),
}


@dataclass(frozen=True)
class Request:
    what: str
    with_index: bool = False
    words: Sequence[str] | None = None
    """Of a matrix, in place of the deck's terms."""
    term_count: int = USUAL_VECTOR_TERMS

    def __post_init__(self) -> None:
        if not FEWEST_VECTOR_TERMS <= self.term_count <= MOST_VECTOR_TERMS:
            raise SemsortError(
                f"The vocabulary is {self.term_count:,} terms. "
                f"Give from {FEWEST_VECTOR_TERMS:,} to {MOST_VECTOR_TERMS:,}."
            )

    @property
    def kind(self) -> Kind:
        return KINDS[self.what]


def kind_of(path: Path, what: str | None) -> str:
    """`what`, if the file's ending suits it; by default the first kind with that ending."""
    if what is not None and what not in KINDS:
        raise SemsortError(f"There is no export “{what}”. Choose from {', '.join(KINDS)}.")
    offered = {what: KINDS[what]} if what else KINDS
    for name, kind in offered.items():
        if path.suffix.lower() in kind.endings:
            return name
    *others, last = dict.fromkeys(end for kind in offered.values() for end in kind.endings)
    problem = f"Cannot write the {what} to {path}" if what else f"Cannot tell what {path} is"
    raise SemsortError(f"{problem}. End it in {', '.join(others)}{' or ' * bool(others)}{last}.")


def plots_needed(what: str, has_ratings: bool, has_shifts: bool = True) -> list[str]:
    drawable = {"curve": True, "shifts": has_shifts, "spearman": has_ratings}
    return [plot for plot in PLOTS if drawable[plot] and what in (plot, "report")]


def refuse_other_file(path: Path, what: str) -> None:
    """`what` is a kind of export, or the name in a picture's maker's mark."""
    signature = KINDS[what].signature if what in KINDS else re.escape(maker_mark(what))
    with explaining("write", path):
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as file:
                head = file.read(_HEAD_BYTES).decode("latin-1")
            if not re.search(signature, head):
                raise SemsortError(
                    f"{path} exists and is no earlier export of the {what}. Choose another name."
                )
