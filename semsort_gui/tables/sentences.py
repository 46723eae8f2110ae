"""Tables of sentence pairs: sentence1, sentence2 and perhaps a score."""

from dataclasses import dataclass, replace
from pathlib import Path

from semsort_gui.errors import SemsortError
from semsort_gui.files import PathLike
from semsort_gui.tables.layout import read_table
from semsort_gui.tables.ratings import Ratings, holds_ratings, ratings_at, row_ratings
from semsort_gui.tables.semeval import is_semeval
from semsort_gui.tables.sources import AUTOMATIC, TableOptions
from semsort_gui.tables.table import Table
from semsort_gui.vocabulary import Floats, Pair


@dataclass(frozen=True)
class SentencePairs:
    pairs: list[Pair]
    """One for each row, in order. A sentence may be empty, and of any length."""
    scores: Floats | None = None
    """NaN where a row has none."""


def read_sentence_pairs(path: PathLike, options: TableOptions = AUTOMATIC) -> SentencePairs:
    """From a table, from one of SemEval's input files, or from a folder of those."""
    table = read_table(Path(path), replace(options, sentences=True))
    return SentencePairs(row_pairs(table), row_ratings(table) if holds_ratings(table) else None)


def row_pairs(table: Table) -> list[Pair]:
    return list(zip(*map(table.cells, table.pair_columns()), strict=True))


def rated_rows(table: Table) -> Ratings:
    """Unlike in a table of terms, a repeated pair counts each time, as it does in SemEval."""
    if is_semeval(table.source) and not holds_ratings(table):
        raise SemsortError(f"{table.source} has no ratings. Put an STS.gs file beside each input.")
    return ratings_at(table, row_pairs(table), range(len(table.rows)))
