"""A table whose layout is known."""

import re
from dataclasses import dataclass
from functools import cached_property

from semsort_gui.errors import SemsortError
from semsort_gui.tables.bulk import bulk_allocation
from semsort_gui.tables.cells import Row
from semsort_gui.tables.headings import names_sentence, squash
from semsort_gui.tables.numbers import is_number
from semsort_gui.tables.sources import Source, TableOptions, mistake_at
from semsort_gui.vocabulary import Pair, distinct_pairs

ROWS_SAMPLED = 200
MAX_TERM_LENGTH = 200
MAX_SENTENCE_LENGTH = 5_000
_WORDS_OF_A_SENTENCE = 4
_CONTROL = re.compile(r"[\0-\x08\x0a-\x1f]")


@dataclass(frozen=True)
class Table:
    source: Source
    options: TableOptions
    title: list[Row]
    """What stands above the table, and a header that might have been a row."""
    headings: list[str]
    """As written; empty if there is no header."""
    rows: list[Row]
    term_columns: list[int]
    is_headed: bool
    """The header or an option says which the terms are; otherwise all columns of words are."""
    separator: str = ""
    assumed: str = ""
    """What was guessed in splitting the text into cells."""

    @property
    def remark(self) -> str:
        """Names the guesses, and what was left out, in case it was meant as terms."""
        lines = ", ".join(f"{row.line} (“{' '.join(row.cells)[:40]}”)" for row in self.title[:5])
        left_out = lines and f"Taken as a title or header in {self.source.name}: line {lines}."
        return f"{self.assumed} {left_out}".strip()

    @cached_property
    def width(self) -> int:
        return len(self.headings) or max(len(row.cells) for row in self.rows)

    @cached_property
    def has_spare_terms(self) -> bool:
        """More than two columns may be the terms. One of a few labels, such as tags, may not."""
        if self.is_headed or len(self.term_columns) <= 2:
            return len(self.term_columns) > 2
        variety = [len(set(self.cells(column))) for column in self.term_columns]
        return 2 * max(variety[2:]) > min(variety[:2])

    @cached_property
    def holds_sentences(self) -> bool:
        """An option or the header says so, or most cells have too many words for terms."""
        columns = self.term_columns[:2]
        headings = [self.name(column) for column in columns]
        if len(columns) < 2:
            return False
        if self.options.sentences or all(map(names_sentence, headings)):
            return True
        if squash(headings[0]).startswith("word"):
            return False
        rows = self.rows[:: 1 + len(self.rows) // ROWS_SAMPLED]
        long_cells = (
            sum(len(row.cell(column).split()) >= _WORDS_OF_A_SENTENCE for row in rows)
            for column in columns
        )
        return 2 * min(long_cells) > len(rows)

    def name(self, column: int) -> str:
        named = column < len(self.headings) and self.headings[column]
        return named or f"column {column + 1}"

    def find_column(self, name: str, option: str) -> int:
        """By heading, or by number from 1."""
        headings = [squash(heading) for heading in self.headings]
        if squash(name) and squash(name) in headings:
            return headings.index(squash(name))
        if name.isdecimal() and 1 <= int(name) <= self.width:
            return int(name) - 1
        names = ", ".join(map(self.name, range(min(self.width, 30))))
        raise SemsortError(f"{self.source} has no column “{name}” for {option}. It has: {names}.")

    def cells(self, column: int) -> list[str]:
        return [cells[column] if column < len(cells) else "" for _, cells in self.rows]

    def terms(self, column: int) -> list[str]:
        terms = self.cells(column)
        fault = _sentence_fault if self.holds_sentences else _term_fault
        if faulty := set(filter(fault, set(terms))):
            place = next(place for place, term in enumerate(terms) if term in faulty)
            raise self.mistake(self.rows[place], fault(terms[place]))
        return terms

    @bulk_allocation()
    def pairs(self) -> list[Pair]:
        """One for each row, in order."""
        return list(zip(*map(self.terms, self.pair_columns()), strict=True))

    def pair_columns(self) -> list[int]:
        if doubt := self._doubt_about_pairs():
            raise SemsortError(f"{self.source} {doubt}. {self.assumed}".strip())
        return self.term_columns[:2]

    @cached_property
    def distinct_pairs(self) -> tuple[list[Pair], list[int]]:
        """Each pair once, and the place in that list of every row's pair."""
        return distinct_pairs(self.pairs())

    def mistake(self, row: Row, message: str) -> SemsortError:
        return mistake_at(self.source, row.line, message)

    def _doubt_about_pairs(self) -> str:
        if len(self.term_columns) < 2:
            return "has no pairs. Give two columns of terms, a pair a row"
        if self.has_spare_terms:
            return (
                "has several columns that may be the terms "
                f"({', '.join(map(self.name, self.term_columns[:10]))}). Choose with --terms, or "
                "head two “term1” and “term2”, or triplets “head”, “winner” and “loser”"
            )
        for column in [] if self.is_headed or len(self.rows) < 3 else self.term_columns[:2]:
            if all(is_number(row.cell(column)) for row in self.rows[1:]):
                return (
                    f"has numbers in {self.name(column)}, which may be terms or not. "
                    "Choose with --terms, or head two columns “term1” and “term2”, or one “word”"
                )
        return ""


def _length_fault(text: str, what: str, limit: int) -> str:
    if not text:
        return f"a {what} is missing. Give each its own column, or remove the row"
    if len(text) > limit:
        return f"a {what} is over the limit of {limit:,} characters. Shorten it"
    return ""


def _sentence_fault(sentence: str) -> str:
    return _length_fault(sentence, "sentence", MAX_SENTENCE_LENGTH)


def _term_fault(term: str) -> str:
    if fault := _length_fault(term, "term", MAX_TERM_LENGTH):
        return fault
    if _CONTROL.search(term):
        return "a term holds a line break or control character. Check it and its quotation marks"
    return ""
