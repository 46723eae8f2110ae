"""The deck's scores, and a matrix of terms, as CSV."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations_with_replacement, islice
from pathlib import Path

import numpy as np

from semsort_gui.errors import SemsortError
from semsort_gui.files import replacing_text
from semsort_gui.model.model import Model
from semsort_gui.study.exports.kinds import MOST_MATRIX_TERMS
from semsort_gui.study.exports.subject import Subject
from semsort_gui.study.insights.ranking import Ranking
from semsort_gui.tables.cells import write_rows

_HEADINGS = ("score", "standard_error", "rank", "rank_at_start", "times_asked")
_NO_SHARED_CONTEXT = -1e99
"""Stands for the paper's minus infinity, which is no number to a spreadsheet."""


def write_scores(path: Path, subject: Subject) -> None:
    """Best first. A model alone fills only the first three columns."""
    rows: Iterable[Sequence[object]]
    if subject.is_model_alone:
        scores = subject.model.score(subject.deck).tolist()
        rows = ([*subject.deck[at], _cell(scores[at])] for at in np.argsort(np.negative(scores)))
    else:
        rows = _ranked_rows(Ranking.of(subject.state))
    text = "sentence" if subject.is_of_sentences else "term"
    _write(path, chain([(f"{text}1", f"{text}2", *_HEADINGS)], rows))


def matrix_terms(subject: Subject, words: Sequence[str] | None) -> list[str]:
    """A deck is cut to the limit, and given words must keep to it."""
    terms = subject.terms(words)
    if not terms:
        raise SemsortError("There are no terms for a matrix. Give some words.")
    if words is not None and len(terms) > MOST_MATRIX_TERMS:
        raise SemsortError(
            f"{len(terms):,} words are over a matrix's limit of {MOST_MATRIX_TERMS:,}. "
            "Give fewer, or export vectors."
        )
    return terms[:MOST_MATRIX_TERMS]


def write_matrix(path: Path, model: Model, terms: Sequence[str]) -> None:
    matrix, upper = np.empty((len(terms),) * 2), np.triu_indices(len(terms))
    pairs = combinations_with_replacement(terms, 2)
    # Making and freeing many more pairs at once would stall the window.
    blocks = iter(lambda: list(islice(pairs, 100_000)), [])
    matrix[upper] = matrix.T[upper] = np.concatenate([model.score(block) for block in blocks])

    def rows() -> Iterator[list[object]]:
        yield ["relatedness", *terms]
        for term, scores in zip(terms, matrix, strict=True):
            yield [term, *map(_cell, scores.round(6).tolist())]

    _write(path, rows())


def _ranked_rows(ranking: Ranking) -> Iterator[list[object]]:
    counts = ranking.ranks, ranking.starting_ranks, ranking.times_asked
    for place in ranking.order:
        measures = (_cell(float(column[place])) for column in (ranking.scores, ranking.errors))
        wholes = ("" if math.isnan(column[place]) else int(column[place]) for column in counts)
        yield [*ranking.pairs[place], *measures, *wholes]


def _cell(number: float) -> float | str:
    return "" if math.isnan(number) else max(number, _NO_SHARED_CONTEXT)


def _write(path: Path, rows: Iterable[Sequence[object]]) -> None:
    # Excel reads UTF-8 only after a byte order mark.
    with replacing_text(path, ".csv", "utf-8-sig") as file:
        write_rows(file, rows, ",")
