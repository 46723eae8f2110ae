"""The default learner's corpus score: closeness by WNSD, blended with the vectors' cosine.

The constants are fixed, so a pair's score never depends on the pairs scored with it. Saved models
depend on them too: changing one needs a new model format version.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from semsort_gui.corpus.index import Index, unit_rows
from semsort_gui.model.evidence import Evidence
from semsort_gui.vocabulary import Floats

SMOOTHING = 2.0
USUAL_DISTANCE, USUAL_COSINE = 0.4, 0.25
_COSINE_SHARE = 0.6
_USUAL_SCORE = _COSINE_SHARE * USUAL_COSINE + (1 - _COSINE_SHARE) * (1 - USUAL_DISTANCE)
# Learning happens in units in which the scores of a typical deck have a deviation of about 1.
_UNITS_PER_SCORE = 6.0
_CLOSENESS_LEEWAY = 1.2
_BROAD_DIMENSIONS, _TOPIC_DIMENSIONS = 32, 12
TASTE_COUNT = 7 + _TOPIC_DIMENSIONS
"""Tastes are the shared parameters that say how a person mixes the traits of a pair."""


def to_scores(units: Floats) -> Floats:
    return _USUAL_SCORE + units / _UNITS_PER_SCORE


def closeness_gain(index: Index, tastes: Floats | None = None) -> float:
    """What one unit less of distance is worth. Without vectors, it is all there is."""
    untrained = _UNITS_PER_SCORE * (1 - _COSINE_SHARE if len(index.vectors) else 1)
    return untrained if tastes is None else float(untrained + _CLOSENESS_LEEWAY * tastes[0])


def cosine_units(cosines: Floats) -> Floats:
    return (cosines - USUAL_COSINE) * (_UNITS_PER_SCORE * _COSINE_SHARE)


@dataclass(frozen=True)
class Blend:
    """All that the score needs to know about a list of pairs, apart from the context weights."""

    evidence: Evidence

    @cached_property
    def cosines(self) -> Floats:
        return self._cosines(self.evidence.vectors)

    @cached_property
    def traits(self) -> Floats:
        """(pairs, tastes after the first), each scaled to how far a person may plausibly differ."""
        evidence = self.evidence
        broad = unit_rows(evidence.vectors[:, :_BROAD_DIMENSIONS].copy())
        topics = np.zeros((len(evidence.terms), _TOPIC_DIMENSIONS))
        if evidence.vectors.size:
            topics += evidence.vectors[:, :_TOPIC_DIMENSIONS]
        commonness = np.log(np.maximum(evidence.frequencies, 1) / evidence.index.context_count) + 7
        sides = commonness[evidence.ones], commonness[evidence.others]
        return np.column_stack(
            [
                0.6 * (self.cosines - USUAL_COSINE),
                2.5 * (np.minimum(self.cosines, 0.75) - USUAL_COSINE) ** 2,
                0.33 * (self._cosines(broad) - 0.5),
                -0.22 * (evidence.shared_contexts.lengths() == 0),
                0.06 * np.minimum(*sides),
                0.06 * np.maximum(*sides),
                0.25 * (topics[evidence.ones] + topics[evidence.others]),
            ]
        )

    def apart_from_distance(self, tastes: Floats) -> Floats:
        # einsum adds in the same order whatever the batch; a matrix product need not.
        by_taste: Floats = np.einsum("ij,j->i", self.traits, tastes[1:])
        return cosine_units(self.cosines) + by_taste

    def units(self, distances: Floats, tastes: Floats) -> Floats:
        gain = closeness_gain(self.evidence.index, tastes)
        return gain * (USUAL_DISTANCE - distances) + self.apart_from_distance(tastes)

    def slopes(self, distances: Floats) -> Floats:
        """(pairs, tastes): the derivative of `units`."""
        closeness = _CLOSENESS_LEEWAY * (USUAL_DISTANCE - distances)
        return np.column_stack([closeness, self.traits])

    def _cosines(self, vectors: Floats) -> Floats:
        if not vectors.size:
            return np.full(len(self.evidence.pairs), USUAL_COSINE)
        return self.evidence.dot_products(vectors, vectors)
