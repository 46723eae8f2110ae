"""Contexts as people read them."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from semsort_gui.corpus.offensive import is_offensive
from semsort_gui.model.model import Model
from semsort_gui.study.insights.excerpts import Piece, excerpt
from semsort_gui.vocabulary import Ints


class Context(NamedTuple):
    number: int
    title: str
    category: str
    weight: float
    """Every context starts at 1, which stays the mean."""
    excerpt: list[Piece]
    """Empty if the index keeps no text."""

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.excerpt).strip()


def first_contexts(
    model: Model, numbers: Ints, count: int, terms: Sequence[str] = ()
) -> list[Context]:
    """Leaves out those with an offensive title."""
    index = model.index
    fit = (n for n in map(int, numbers) if not is_offensive(index.title(n), index.analyser))
    return [
        Context(
            number,
            index.title(number),
            index.categories[index.context_categories[number]],
            float(model.context_weights[number]),
            excerpt(index.text(number) or "", terms, index.analyser),
        )
        for number in islice(fit, count)
    ]
