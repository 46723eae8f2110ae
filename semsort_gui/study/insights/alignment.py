"""Why a sentence model gives a pair its score: the words that it matches."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from semsort_gui.model.lesson import AnyModel
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.study.wording import listed
from semsort_gui.vocabulary import Pair

_MATCHES_NAMED = 4


class Stretch(NamedTuple):
    text: str
    strength: float
    """Of its match in the other sentence, from 0 for none to 1."""


class Alignment(NamedTuple):
    pair: Pair
    sentences: tuple[list[Stretch], list[Stretch]]
    summary: str
    """The score, and the best matches between different words."""


def alignments(model: AnyModel, pairs: Sequence[Pair]) -> list[Alignment]:
    """A word model has none."""
    if not isinstance(model, SentenceModel):
        return []
    return [_align(model, *each) for each in zip(pairs, model.score(pairs).tolist(), strict=True)]


def _align(model: SentenceModel, pair: Pair, score: float) -> Alignment:
    one, other = pair
    links = sorted(model.align(one, other), key=lambda link: -link.strength)
    sentences = (
        _stretches(one, ((link.one, link.strength) for link in links)),
        _stretches(other, ((link.other, link.strength) for link in links)),
    )
    matches = dict.fromkeys(
        f"{one[slice(*link.one)]} ≈ {other[slice(*link.other)]}"
        for link in links
        if link.strength < 1
    )
    parts = [f"{score:.1f} of 5", listed(list(matches), _MATCHES_NAMED)]
    return Alignment(pair, sentences, "  ·  ".join(filter(None, parts)))


def _stretches(sentence: str, spans: Iterable[tuple[tuple[int, int], float]]) -> list[Stretch]:
    strengths = np.zeros(len(sentence))
    for (start, end), strength in spans:
        strengths[start:end] = np.clip(strength, strengths[start:end], 1)
    runs = groupby(zip(strengths.tolist(), sentence, strict=True), key=lambda letter: letter[0])
    return [Stretch("".join(letter for _, letter in run), strength) for strength, run in runs]
