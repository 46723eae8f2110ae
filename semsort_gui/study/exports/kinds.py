"""What can be exported, and how an earlier export is told from any other file."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from semsort_gui.errors import SemsortError
from semsort_gui.files import check_writable, explaining
from semsort_gui.files.endings import MODEL, SIGNATURES, head_of

MOST_MATRIX_TERMS = 2000
USUAL_VECTOR_TERMS, FEWEST_VECTOR_TERMS, MOST_VECTOR_TERMS = 10_000, 1000, 24_000
ONLY_FOR_WORDS = ("matrix", "vectors", "shifts")
PLOTS = ("curve", "shifts", "spearman")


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
    "model": Kind("Model", (MODEL,), SIGNATURES[MODEL]),
    "answers": Kind("Answers", (".csv",), "term1,term2,term3,term4,choice,is_check"),
    "scores": Kind("Scores", (".csv",), "(term|sentence)2,score,standard_error,rank,"),
    "matrix": Kind("Similarity matrix", (".csv",), "^.{3}relatedness,"),
    # The format has no room for a mark, but other makers' vectors do not have 257 dimensions.
    "vectors": Kind("Word vectors", (".vec",), r"^\d+ 257\n"),
    "curve": _plot("Learning curve", "curve"),
    "shifts": _plot("Category shifts", "shifts"),
    "spearman": _plot("Spearman curve", "spearman"),
}
REVEALS = {
    "report": "It shows the study's name, its pairs and their order, and any categories that the "
    "answers lean towards, but no single answer.",
    "answers": "It shows every answer with its time, and the participant's name if there is one.",
    "scores": "It shows the pairs, which of them were asked, and how the answers rank them.",
    "matrix": "It holds no answers, but it shows how the model relates these terms.",
    "vectors": "It holds no answers, but it shows the deck's terms, and its neighbours show the "
    "categories that the answers lean towards.",
    "curve": "It shows only how many answers there are, and how well they were predicted.",
    "shifts": "It shows the categories that the answers lean towards.",
    "spearman": "It shows the ratings' name, and how well the model agrees with them.",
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


def request_for(
    path: Path,
    what: str | None,
    with_index: bool,
    words: Iterable[str] | None,
    vocabulary: int | None,
    has_ratings: bool,
) -> Request:
    """From a command's or a script's options, which must suit each other and the file's ending."""
    what = _kind_of(path, what)
    for option, is_given, uses in [
        ("--with-index", with_index, ["model"]),
        ("--words", words is not None, ["matrix"]),
        ("--vocabulary", vocabulary is not None, ["vectors"]),
        ("--ratings", has_ratings, ["spearman", "report"]),
    ]:
        if is_given and what not in uses:
            raise SemsortError(f"{option} goes with --what {uses[0]}, and not with the {what}.")
    if isinstance(words, str):
        raise TypeError(f"words are a list, such as ['tiger', 'cat'], not {words!r}")
    count = USUAL_VECTOR_TERMS if vocabulary is None else vocabulary
    return Request(what, with_index, None if words is None else list(words), count)


def plots_needed(what: str, has_ratings: bool, has_shifts: bool = True) -> list[str]:
    drawable = {"curve": True, "shifts": has_shifts, "spearman": has_ratings}
    return [plot for plot in PLOTS if drawable[plot] and what in (plot, "report")]


def check_target(path: Path, what: str) -> None:
    """Refuse a path that cannot be written, or that holds anything but an earlier such export.

    `what` is a kind of export, or the name in a picture's maker's mark.
    """
    signature = KINDS[what].signature if what in KINDS else re.escape(maker_mark(what))
    with explaining("write", path):
        if (head := head_of(path)) and not re.search(signature, head):
            raise SemsortError(
                f"{path} exists and is no earlier export of the {what}. Choose another name."
            )
    check_writable(path, path.suffix.lower())


def _kind_of(path: Path, what: str | None) -> str:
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
