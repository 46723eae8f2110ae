"""A sentence pair's measures on fixed scales. Saved models depend on all that is here."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from semsort_gui.model.model import Model
from semsort_gui.model.sentences import measures
from semsort_gui.model.sentences.alignment import strengths
from semsort_gui.model.sentences.reading import Reader, Sentence
from semsort_gui.tables.bulk import bulk_allocation
from semsort_gui.vocabulary import Floats, Pair


class Feature(NamedTuple):
    usual: float
    spread: float
    untrained_weight: float = 0.0


_SHARE, _SMALL_SHARE = Feature(0.6, 0.25), Feature(0.3, 0.25)
_LOG_COUNT = Feature(0.0, 1.0)
# Untrained, half of the score is how well the words cover each other, and the rest is shared
# between the gist and the letters. A different number or a negation counts against.
FEATURES = {
    "cover": Feature(0.6, 0.25, 0.5),
    "lesser cover": _SHARE,
    "greater cover": _SHARE,
    "loose cover": Feature(0.7, 0.2),
    "rare cover": _SHARE,
    "plain cover": _SHARE,
    "exact cover": Feature(0.5, 0.25),
    "one-to-one cover": _SHARE,
    "lesser remainder": Feature(0.7, 0.5),
    "greater remainder": Feature(1.0, 0.5),
    "lesser gap": Feature(0.5, 0.25),
    "greater gap": _SHARE,
    "shared weight": Feature(1.5, 0.75),
    "substitutes": Feature(0.4, 0.15),
    "word order": Feature(0.9, 0.15),
    "first words": Feature(0.75, 0.3),
    "last words": Feature(0.75, 0.3),
    "cosine": Feature(0.7, 0.25, 0.3),
    "rare cosine": Feature(0.7, 0.25),
    "broad cosine": Feature(0.8, 0.2),
    "remainders' cosine": _SMALL_SHARE,
    "runs of 1 words": Feature(0.6, 0.2),
    "runs of 2 words": _SMALL_SHARE,
    "runs of 3 words": _SMALL_SHARE,
    "runs of 2 letters": Feature(0.7, 0.2),
    "runs of 3 letters": Feature(0.5, 0.25, 0.2),
    "runs of 5 letters": Feature(0.4, 0.25),
    "runs of telling words": _SMALL_SHARE,
    "stop words": _SHARE,
    "numbers": _LOG_COUNT,
    "other numbers": _LOG_COUNT,
    "clashing numbers": Feature(0.0, 0.5, -0.2),
    "names": _LOG_COUNT,
    "other names": _LOG_COUNT,
    "negation": Feature(0.0, 0.5, -0.2),
    "length": Feature(3.3, 0.75),
    "length ratio": Feature(0.8, 0.15),
    "rarity": Feature(0.6, 0.1),
    "telling words": Feature(0.6, 0.1),
    "word length": Feature(5.0, 1.0),
    **dict.fromkeys(measures.TOPICS, Feature(0.0, 0.06)),
}
_USUAL, _SPREADS, UNTRAINED_WEIGHTS = np.array(list(FEATURES.values())).T.copy()
_FURTHEST = 4.0
_WORD_PAIRS_A_BATCH = 400_000


@bulk_allocation()
def features_of(model: Model, pairs: Iterable[Pair]) -> Floats:
    """(pairs, features). Where a sentence has no words, every measure is 0."""
    rows: list[Floats] = [np.empty((0, len(FEATURES)))]
    rows += (_measure(model, batch) for batch in _batches(model, pairs))
    standard: Floats = (np.vstack(rows) - _USUAL) / _SPREADS
    return standard.clip(-_FURTHEST, _FURTHEST)


def _batches(model: Model, pairs: Iterable[Pair]) -> Iterator[list[tuple[Sentence, Sentence]]]:
    reader, size = Reader(model), 0
    batch = []
    for pair in pairs:
        # One order for both, so that not even rounding tells them apart.
        one, other = map(reader.read, sorted(pair))
        batch.append((one, other))
        size += (len(one.words) + 1) * (len(other.words) + 1)
        if size >= _WORD_PAIRS_A_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _measure(model: Model, batch: list[tuple[Sentence, Sentence]]) -> Floats:
    index = model.index
    vector, nothing = cache(index.vector), np.zeros(index.vectors.shape[1], np.float32)

    def vectors(sentence: Sentence) -> Floats:
        words = sentence.words
        return np.array([vector(w.term) if w.is_known and nothing.size else nothing for w in words])

    rows = np.zeros((len(batch), len(FEATURES)))
    for row, (one, other), strength in zip(rows, batch, strengths(model, batch), strict=True):
        if strength.size:
            found = (
                measures.of_alignment(one, other, strength)
                | measures.of_vectors(one, other, strength, [vectors(one), vectors(other)])
                | measures.of_wording(one, other)
                | measures.of_style(one, other)
            )
            row[:] = [found[name] for name in FEATURES]
    return rows
