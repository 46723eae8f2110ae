"""Whatever a person starts a study from: words, pairs, ratings, answers or sentences."""

from dataclasses import dataclass, field, replace
from typing import Literal

from semsort_gui.tables.answers import TimedAnswer, holds_answers, order_remark, timed_answers_of
from semsort_gui.tables.bulk import bulk_allocation
from semsort_gui.tables.cells import Grid, Row, read_grid
from semsort_gui.tables.headings import certain_term_columns
from semsort_gui.tables.layout import lay_out, set_apart
from semsort_gui.tables.numbers import is_number
from semsort_gui.tables.ratings import Ratings, holds_ratings, ratings_of
from semsort_gui.tables.semeval import is_semeval, semeval_table
from semsort_gui.tables.sources import AUTOMATIC, Pasted, Source, TableOptions
from semsort_gui.tables.table import ROWS_SAMPLED, Table
from semsort_gui.vocabulary import Answer, Pair, distinct_pairs, plain

__all__ = ["Pasted", "TableOptions", "TermList", "read_list"]


@dataclass(frozen=True)
class TermList:
    kind: Literal["words", "pairs", "ratings", "answers", "sentences"]
    """Sentences come in pairs, perhaps with ratings or answers."""
    words: list[str] = field(default_factory=list)
    """Of a word list: each once, as first spelled."""
    pairs: list[Pair] = field(default_factory=list)
    """Of every other kind: each once, as first spelled."""
    ratings: Ratings | None = None
    timed_answers: list[TimedAnswer] = field(default_factory=list)
    remark: str = ""
    """What was assumed or left out, for the person to check."""

    @property
    def answers(self) -> list[Answer]:
        return [timed.answer for timed in self.timed_answers]


@bulk_allocation()
def read_list(source: Source, options: TableOptions = AUTOMATIC) -> TermList:
    if is_semeval(source):
        return _of_table(semeval_table(source, options))
    grid = read_grid(source, options)
    rows, assumed = _arranged(grid, options)
    return _of_table(lay_out(source, grid._replace(rows=rows), options), assumed)


def _of_table(table: Table, assumed: str = "") -> TermList:
    found = _by_columns(table, assumed)
    return replace(found, kind="sentences") if table.holds_sentences else found


def _by_columns(table: Table, assumed: str) -> TermList:
    remark = f"{table.remark} {assumed}".strip()
    if len(table.term_columns) == 1:
        return TermList("words", words=_distinct_words(table), remark=remark)
    if holds_answers(table):
        timed = timed_answers_of(table)
        asked = (p for t in timed for p in (t.answer.question.first, t.answer.question.second))
        pairs = distinct_pairs(dict.fromkeys(asked))[0]
        remark = f"{remark} {order_remark(table)}".strip()
        return TermList("answers", pairs=pairs, timed_answers=timed, remark=remark)
    pairs = table.distinct_pairs[0]
    if not holds_ratings(table):
        return TermList("pairs", pairs=pairs, remark=remark)
    ratings = ratings_of(table)
    remark = f"{remark} Ratings from {ratings.source}.".strip()
    return TermList("ratings", pairs=pairs, ratings=ratings, remark=remark)


def _arranged(grid: Grid, options: TableOptions) -> tuple[list[Row], str]:
    """The rows, with any word list turned into one column; and what that assumes."""
    rows = grid.rows
    is_headed = any(certain_term_columns(row.cells) for row in rows[:ROWS_SAMPLED])
    if is_headed or options.terms or options.sentences:
        return rows, ""
    if len(rows) == 1 and not (grid.separator == " " and len(rows[0].cells) == 2):
        return [Row(rows[0].line, [cell]) for cell in rows[0].cells if cell], ""
    if grid.separator != " ":
        return rows, ""
    if all(len(row.cells) == 2 for row in rows[len(set_apart(rows)) :]):
        return rows, "Each line is two words, so each is a pair. For phrases, add quotation marks."
    if 2 * sum(len(row.cells) > 2 and is_number(row.cells[-1]) for row in rows) >= len(rows):
        return rows, ""
    phrases = [Row(row.line, [" ".join(row.cells)]) for row in rows]
    is_doubtful = 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)
    return phrases, "Each line is one term. For pairs, put a comma between." if is_doubtful else ""


def _distinct_words(table: Table) -> list[str]:
    spellings: dict[str, str] = {}
    for word in table.terms(table.term_columns[0]):
        spellings.setdefault(plain(word), word)
    return list(spellings.values())
