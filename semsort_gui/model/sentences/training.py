"""Learning a sentence model from ratings: RtRank and precedents correct the untrained score."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from semsort_gui.errors import SemsortError
from semsort_gui.model.model import Model
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.model.sentences.precedents import Precedents
from semsort_gui.model.sentences.rankers import rt_rank
from semsort_gui.model.sentences.scale import TOP_SCORE, Scale
from semsort_gui.vocabulary import Floats, Pair

_MOST_ROUNDS, _RATE, _COLUMNS_PER_SPLIT = 800, 0.05, 8
_SCORES_PER_RAW = 1.3
"""The usual deviation of ratings from 0 to 5."""


def train_on_ratings(
    words: Model, pairs: Sequence[Pair], ratings: Floats, seed: int = 0
) -> SentenceModel:
    """Ratings that are not from 0 to 5 are stretched to that range."""
    untrained, ratings = SentenceModel.untrained(words), np.asarray(ratings, np.float64)
    if ratings.shape != (len(pairs),) or not np.isfinite(ratings).all():
        raise SemsortError("Give one finite rating for each pair of sentences.")
    if len(np.unique(ratings)) < 2:
        raise SemsortError("Equal ratings teach nothing. Give pairs that are rated differently.")
    if not is_on_scale(ratings):
        ratings = TOP_SCORE * (ratings - ratings.min()) / np.ptp(ratings)
    return fit_ratings(untrained, untrained.features(pairs), ratings, seed)


def is_on_scale(ratings: Floats) -> bool:
    """From 0 to 5, and not just shares or flags from 0 to 1."""
    return bool(ratings.min() >= 0 and 1 < ratings.max() <= TOP_SCORE)


def fit_ratings(
    untrained: SentenceModel, features: Floats, ratings: Floats, seed: int = 0
) -> SentenceModel:
    """Starting from the untrained score, and with fewer trees, a few ratings do no harm."""
    start, wanted = untrained.raw(features), ratings / _SCORES_PER_RAW
    trees = rt_rank(
        features,
        wanted,
        min(len(ratings), _MOST_ROUNDS),
        _RATE,
        seed,
        start=start,
        columns_per_split=_COLUMNS_PER_SPLIT,
        random_cuts=True,
    )
    # Each makes half of the correction.
    trees = replace(trees, nodes=trees.nodes._replace(values=trees.nodes.values / 2))
    precedents = Precedents.fit(features, (wanted - start) / 2)
    model = replace(untrained, trees=trees, precedents=precedents)
    return replace(model, scale=Scale.fit(model.raw(features), ratings))
