"""Sentence similarity by Random Indexing and boosted ranking, as in the poster (docs/poster.md)."""

from semsort_gui.model.sentences.poster.baselines import Cosine, Logistic
from semsort_gui.model.sentences.poster.boosting import RankBoost, RtRank
from semsort_gui.model.sentences.poster.random_indexing import RandomIndexing
from semsort_gui.model.sentences.poster.training import cross_validate, train
from semsort_gui.model.sentences.poster.transforms import TRANSFORMS

__all__ = [
    "TRANSFORMS",
    "Cosine",
    "Logistic",
    "RandomIndexing",
    "RankBoost",
    "RtRank",
    "cross_validate",
    "train",
]
