"""Tables of answers: term1, term2, term3, term4, choice."""

from collections.abc import Iterable
from pathlib import Path

from semsort_gui.errors import SemsortError
from semsort_gui.files import explaining, replacing
from semsort_gui.tables.cells import write_rows
from semsort_gui.tables.layout import Table, squash
from semsort_gui.vocabulary import Answer, Choice, Question

HEADINGS = ("term1", "term2", "term3", "term4", "choice", "is_check", "time", "response_seconds")
_CHOICES: dict[str, Choice] = {
    "first": "first", "left": "first", "1": "first",
    "second": "second", "right": "second", "2": "second",
    "tie": "tie", "same": "tie",
    "skip": "skip",
}  # fmt: skip


def holds_answers(table: Table) -> bool:
    """Four columns of terms, which are either headed so or followed by a choice."""
    if len(table.term_columns) < 4:
        return False
    return table.is_headed or any(
        row.cell(_choice_column(table)).lower() in _CHOICES for row in table.rows
    )


def answers_of(table: Table) -> list[Answer]:
    choice_column = _choice_column(table)
    answers = []
    for row in table.rows:
        question = Question(table.pair(row), table.pair(row, 2))
        if (choice := _CHOICES.get(row.cell(choice_column).lower())) is None:
            raise table.mistake(
                row,
                f"the choice is “{row.cell(choice_column)[:40]}”. Use first, second, tie or skip",
            )
        answers.append(Answer(question, choice))
    return answers


def _choice_column(table: Table) -> int:
    named = [c for c, name in enumerate(table.headings) if squash(name) in ("choice", "answer")]
    return named[0] if named else max(table.term_columns[:4]) + 1


def write_answers(path: Path, answers: Iterable[tuple[Answer, str, float | None]]) -> None:
    """From (answer, time, response time)."""
    with explaining("write", path):
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as existing:
                if ",".join(HEADINGS).encode() not in existing.readline(200):
                    raise SemsortError(
                        f"{path} exists and is no earlier export. Choose another name."
                    )
    rows = [
        (*a.question.first, *a.question.second, a.choice, int(a.question.is_check), time, seconds)
        for a, time, seconds in answers
    ]
    # Excel reads UTF-8 only after a byte order mark.
    with replacing(path, ".csv") as scratch, scratch.open("w", encoding="utf-8-sig") as file:
        write_rows(file, [HEADINGS, *rows], ",")
