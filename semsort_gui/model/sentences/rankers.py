"""Two ways to boost a ranking.

Both take features (rows, columns) and a score for each row. With `start`, the outputs of earlier
trees, they carry on from there, and return only the new trees.
"""

import math

import numpy as np

from semsort_gui.model.sentences.bins import Bins
from semsort_gui.model.sentences.ranking_losses import RankingLosses
from semsort_gui.model.sentences.trees import LEAF, Nodes, Trees
from semsort_gui.vocabulary import Floats

_DEPTH = 4
_LEAF_ROWS = 10
_SUREST = 0.999  # a stump that orders every pair would get an infinite weight


def rank_boost(
    features: Floats,
    scores: Floats,
    rounds: int = 300,
    rate: float = 1.0,
    *,
    start: Floats | None = None,
) -> Trees:
    """RankBoost (Freund et al. 2003): stumps, with pairs weighted by their difference in score."""
    bins, losses, raw = _prepare(features, scores, start)
    stumps = []
    for _ in range(rounds):
        column, edge, agreement = bins.best_cut(losses.exponential_pull(raw))
        weight = rate * math.atanh(min(max(agreement, -_SUREST), _SUREST))
        raw += weight * (bins.codes[column] > edge)
        root = [column, bins.edges[column, edge], 1, 2, 0]
        stumps.append(Nodes(*np.array([root, [LEAF, 0, 0, 0, 0], [LEAF, 0, 0, 0, weight]]).T))
    return Trees.of(stumps, len(bins.codes))


def rt_rank(
    features: Floats,
    scores: Floats,
    rounds: int = 300,
    rate: float = 0.05,
    seed: int = 0,
    *,
    start: Floats | None = None,
    columns_per_split: int | None = None,
    random_cuts: bool = False,
) -> Trees:
    """RtRank (Zheng et al. 2007): trees of depth 4, each fitted to the squared hinge's slope.

    A split may try only some columns, and only one random cut of each, which is much faster.
    """
    from sklearn.tree import DecisionTreeRegressor  # slow to import, and scoring needs none of it

    bins, losses, raw = _prepare(features, scores, start)
    codes = bins.codes.astype(np.float32).T
    grower = DecisionTreeRegressor(
        splitter="random" if random_cuts else "best",
        max_depth=_DEPTH,
        min_samples_leaf=min(_LEAF_ROWS, 1 + len(raw) // _LEAF_ROWS),
        max_features=columns_per_split and min(columns_per_split, len(bins.codes)),
        random_state=np.random.RandomState(np.random.MT19937(seed)),
    )
    trees = []
    for _ in range(rounds):
        tree = grower.fit(codes, losses.hinge_pull(raw), check_input=False).tree_
        values = rate * tree.value.ravel()
        raw += values[tree.apply(codes)]
        columns = np.maximum(tree.feature, LEAF)
        thresholds = bins.edges[columns, tree.threshold.astype(int)]
        trees.append(Nodes(columns, thresholds, tree.children_left, tree.children_right, values))
    return Trees.of(trees, len(bins.codes))


def _prepare(
    features: Floats, scores: Floats, start: Floats | None
) -> tuple[Bins, RankingLosses, Floats]:
    features, scores = np.asarray(features, np.float32), np.asarray(scores, np.float64)
    raw = np.zeros(len(scores)) if start is None else np.array(start, np.float64)
    if features.ndim != 2 or not features.size or not raw.shape == scores.shape == (len(features),):
        raise ValueError("a ranker needs features (rows, columns) and one score for each row")
    if not all(np.isfinite(numbers).all() for numbers in (features, scores, raw)):
        raise ValueError("a ranker needs finite features and scores")
    return Bins.of(features), RankingLosses(scores), raw
