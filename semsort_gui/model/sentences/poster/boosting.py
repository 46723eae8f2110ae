"""The rankers over 100,000 dimensions: boosting takes a few rounds on each block in turn."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import partial, reduce

import numpy as np

from semsort_gui.errors import SemsortError
from semsort_gui.model.sentences.poster.random_indexing import BLOCK, PairVectors
from semsort_gui.model.sentences.poster.training import Fit
from semsort_gui.model.sentences.poster.transforms import TRANSFORMS, Transform
from semsort_gui.model.sentences.rankers import rank_boost, rt_rank
from semsort_gui.model.sentences.trees import Trees
from semsort_gui.vocabulary import Floats, Ints


@dataclass(frozen=True)
class _Boosting(ABC):
    transform: str
    rounds: int
    rate: float

    def __post_init__(self) -> None:
        if self.transform not in TRANSFORMS:
            raise SemsortError(f"The transforms are {', '.join(TRANSFORMS)}: choose one of them.")
        if self.rounds < 1 or not self.rate > 0:
            raise SemsortError("Give one round or more, and a rate above 0.")

    @abstractmethod
    def _boost(
        self, features: Floats, scores: Floats, rounds: int, start: Floats, block: int
    ) -> Trees: ...

    def fit(self, vectors: PairVectors, scores: Floats, subsets: list[Ints]) -> list[Fit]:
        transform = TRANSFORMS[self.transform]
        orders = 1 + transform.both_orders
        subsets = [np.concatenate([rows, rows + len(scores)][:orders]) for rows in subsets]
        scores = np.tile(scores, orders)
        ends = np.append(np.arange(0, vectors.dimensions, BLOCK), vectors.dimensions)
        rounds = np.diff(ends * self.rounds // vectors.dimensions)
        raws = np.zeros((len(subsets), len(scores)))
        forests: list[list[Trees]] = [[] for _ in subsets]
        for block, features in enumerate(transform.blocks(vectors)):
            for rows, raw, forest in zip(subsets, raws, forests, strict=True):
                trees = self._boost(features[rows], scores[rows], rounds[block], raw[rows], block)
                forest.append(trees)
                raw += trees.predict(features)
        return [
            Fit(partial(_predict, transform, forest), transform.by_pair(raw))
            for forest, raw in zip(forests, raws, strict=True)
        ]


def _predict(transform: Transform, forest: list[Trees], vectors: PairVectors) -> Floats:
    return transform.by_pair(reduce(np.add, map(Trees.predict, forest, transform.blocks(vectors))))


@dataclass(frozen=True)
class RankBoost(_Boosting):
    transform: str = "product"
    rounds: int = 1000
    rate: float = 0.3

    def _boost(
        self, features: Floats, scores: Floats, rounds: int, start: Floats, block: int
    ) -> Trees:
        return rank_boost(features, scores, rounds, self.rate, start=start)


@dataclass(frozen=True)
class RtRank(_Boosting):
    transform: str = "product"
    rounds: int = 600
    rate: float = 0.05
    columns_per_split: int = 30
    seed: int = 0

    def _boost(
        self, features: Floats, scores: Floats, rounds: int, start: Floats, block: int
    ) -> Trees:
        seed = int(np.random.default_rng([self.seed, block]).integers(2**31))
        return rt_rank(
            features, scores, rounds, self.rate, seed,
            start=start, columns_per_split=self.columns_per_split,
        )  # fmt: skip
