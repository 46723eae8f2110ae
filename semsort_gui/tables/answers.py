"""Tables of answers: term1, term2, term3, term4, choice; or head, winner, loser."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from semsort_gui.errors import SemsortError
from semsort_gui.files import explaining, replacing
from semsort_gui.tables.bulk import bulk_allocation
from semsort_gui.tables.cells import write_rows
from semsort_gui.tables.headings import choice_column, squash
from semsort_gui.tables.numbers import is_number, to_number
from semsort_gui.tables.table import ROWS_SAMPLED, Table
from semsort_gui.vocabulary import Answer, Choice, Question, plain

_EARLIER_HEADINGS = "term1,term2,term3,term4,choice,is_check,time,response_seconds"
_HEADINGS = f"{_EARLIER_HEADINGS},participant,shown_left,is_repeat,original_choice"
_CHOICES: dict[str, Choice] = {
    "first": "first", "left": "first", "1": "first",
    "second": "second", "right": "second", "2": "second",
    "tie": "tie", "same": "tie",
    "skip": "skip",
}  # fmt: skip


class TimedAnswer(NamedTuple):
    answer: Answer
    time: str
    """As written; empty if the table has none."""
    response_seconds: float | None
    participant: str = ""
    shown_left: str = ""
    """Which pair stood on the left: "first", "second", or empty if that is not known."""
    is_repeat: bool = False
    original_choice: Choice | None = None
    """Of an answer that was edited."""


def holds_answers(table: Table) -> bool:
    """Two pairs and a choice, or a triplet: a head, the term nearer to it, and the other."""
    count = len(table.term_columns)
    if table.is_headed or count < 3:
        return count >= 3
    if count > 3:
        choices = table.cells(_choice_column(table))[:ROWS_SAMPLED]
        is_choice = [cell.lower() in _CHOICES for cell in choices]
        return table.has_spare_terms and 2 * sum(is_choice) >= len(is_choice)
    # A column of notes or of names would share no term with its neighbour.
    winners, losers = (set(table.cells(column)) for column in table.term_columns[1:])
    is_bare = table.term_columns[-1] + 1 == table.width and not table.headings
    return is_bare and "" not in losers and bool(winners & losers)


@bulk_allocation()
def answers_of(table: Table) -> list[Answer]:
    columns = table.term_columns[:4]
    terms = [table.terms(column) for column in columns]
    if len(terms) == 3:
        terms.insert(2, terms[0])
    firsts, seconds = zip(*terms[:2], strict=True), zip(*terms[2:], strict=True)
    checks = _marks(table, "is_check")
    return list(map(Answer, map(Question, firsts, seconds, checks), _choices(table, terms)))


@bulk_allocation()
def timed_answers_of(table: Table) -> list[TimedAnswer]:
    """All that `write_answers` wrote."""
    times, cells = _optional_cells(table, "time"), _optional_cells(table, "response_seconds")
    seconds = {cell: to_number(cell) for cell in set(cells) if is_number(cell)}
    columns = (
        answers_of(table),
        times,
        map(seconds.get, cells),
        _optional_cells(table, "participant"),
        _optional_cells(table, "shown_left"),
        _marks(table, "is_repeat"),
        map(_CHOICES.get, map(str.lower, _optional_cells(table, "original_choice"))),
    )
    return list(map(TimedAnswer._make, zip(*columns, strict=True)))


def order_remark(table: Table) -> str:
    if table.is_headed or len(table.term_columns) > 3:
        return ""
    return "The three columns were read as head, winner and loser; --terms gives another order."


def _optional_cells(table: Table, heading: str) -> list[str]:
    columns = (c for c, name in enumerate(table.headings) if squash(name) == squash(heading))
    return table.cells(next(columns, table.width))


def _marks(table: Table, heading: str) -> list[bool]:
    return [cell.lower() in ("1", "1.0", "true", "yes") for cell in _optional_cells(table, heading)]


def _choice_column(table: Table) -> int:
    if table.options.column:
        return table.find_column(table.options.column, "--column")
    named = choice_column(table.headings)
    return max(table.term_columns[:4]) + 1 if named is None else named


def _choices(table: Table, terms: list[list[str]]) -> list[Choice]:
    is_triplet, column = len(table.term_columns) == 3, _choice_column(table)
    has_none = choice_column(table.headings) in (None, *table.term_columns)
    if is_triplet and has_none and not table.options.column:
        return ["first"] * len(table.rows)
    if not is_triplet and column in table.term_columns[:4]:
        raise SemsortError(f"{table.source} lacks a column of terms. Give four beside the choice.")
    choices: list[Choice] = []
    cells = table.cells(column)
    for row, cell, left, right in zip(table.rows, cells, terms[1], terms[3], strict=True):
        if is_triplet and plain(cell) in (plain(left), plain(right)):
            choices.append("first" if plain(cell) == plain(left) else "second")
        elif choice := _CHOICES.get(cell.lower()):
            choices.append(choice)
        else:
            raise table.mistake(
                row,
                f"the choice is “{cell[:40]}”. "
                "Use first, second, tie or skip, or name the choices with --column",
            )
    return choices


def write_answers(path: Path, answers: Iterable[TimedAnswer], replace: bool = False) -> None:
    """Without `replace`, only an earlier export is written over."""
    with explaining("write", path):
        if not replace and path.is_file() and path.stat().st_size and not _is_export(path):
            raise SemsortError(f"{path} exists and is no earlier export. Choose another name.")
    # Excel reads UTF-8 only after a byte order mark.
    with replacing(path, ".csv") as scratch, scratch.open("w", encoding="utf-8-sig") as file:
        write_rows(file, [_HEADINGS.split(","), *map(_row, answers)], ",")


def _is_export(path: Path) -> bool:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.readline(200).strip() in (_HEADINGS, _EARLIER_HEADINGS)


def _row(timed: TimedAnswer) -> list[object]:
    question = timed.answer.question
    cells = *question.first, *question.second, timed.answer.choice, question.is_check, *timed[1:]
    return [int(cell) if isinstance(cell, bool) else cell for cell in cells]
