import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui.metrics import spearman
from semsort_gui.model.sentences.bins import EDGES, Bins
from semsort_gui.model.sentences.rankers import rank_boost, rt_rank
from semsort_gui.model.sentences.ranking_losses import RankingLosses
from semsort_gui.model.sentences.scale import Scale
from semsort_gui.model.sentences.trees import LEAF, Trees

each_ranker = pytest.mark.parametrize("ranker", [rank_boost, rt_rank])
seeds, sizes = st.integers(0, 1000), st.integers(1, 90)


def problem(rows=400, seed=0):
    features = np.random.default_rng(seed).normal(size=(rows, 6)).astype(np.float32)
    return features, np.clip(2 + features[:, 1] - 0.7 * features[:, 4], 0, 5).round(1)


@given(seeds, sizes)
def test_the_pulls_equal_sums_over_every_pair(seed, rows):
    random = np.random.default_rng(seed)
    scores, raw = random.integers(0, 9, rows) ** 2 / 13, random.normal(size=rows).round(1)
    margins, leads = scores[:, None] - scores, raw[:, None] - raw
    weights = np.maximum(margins, 0) * np.exp(-leads)
    weights /= weights.sum() or 1
    hinges = (margins > 0) * np.maximum(margins - leads, 0) / rows
    losses = RankingLosses(scores)
    assert losses.exponential_pull(raw) == pytest.approx(weights.sum(1) - weights.sum(0))
    assert losses.hinge_pull(raw) == pytest.approx(hinges.sum(1) - hinges.sum(0))


@given(seeds, sizes)
def test_the_best_cut_is_the_best_of_all_edges(seed, rows):
    features, scores = problem(rows, seed)
    features, weights = features.round(1), scores - 2
    bins = Bins.of(features)
    above = features.T[:, None] > bins.edges[:, :, None]
    assert (above == (bins.codes[:, None] > np.arange(EDGES)[:, None])).all()
    column, edge, total = bins.best_cut(weights)
    assert abs(total) == pytest.approx(abs(above @ weights).max())
    assert total == pytest.approx(above[column, edge] @ weights)


@each_ranker
@pytest.mark.parametrize("unit", [1, 1e-12])
def test_a_ranker_orders_new_rows_whatever_the_features_unit(ranker, unit):
    (features, scores), (new, truth) = problem(), problem(seed=1)
    assert spearman(ranker(features * unit, scores, 100).predict(new * unit), truth) > 0.95


def test_trees_of_depth_four_learn_what_stumps_cannot():
    features, _ = problem()
    scores = 5.0 * ((features[:, 0] > 0.3) != (features[:, 1] > 0.3))
    assert spearman(rt_rank(features, scores, 40, 0.3).predict(features), scores) > 0.85
    assert spearman(rank_boost(features, scores, 40).predict(features), scores) < 0.7


@each_ranker
def test_carrying_on_equals_boosting_in_one_go(ranker):
    features, scores = problem()
    start = ranker(features, scores, 5).predict(features)
    total = start + ranker(features, scores, 5, start=start).predict(features)
    assert total == pytest.approx(ranker(features, scores, 10).predict(features), abs=1e-5)


def test_the_seed_decides_the_random_cuts():
    features, scores = problem()
    one, same, other = (
        rt_rank(features, scores, 5, seed=seed, random_cuts=True).predict(features)
        for seed in (1, 1, 2)
    )
    assert (one == same).all() and (one != other).any()


@each_ranker
@pytest.mark.parametrize("scores", [[3], [2, 2, 2], [0, 5], [0, 1, 5]])
def test_a_few_rows_are_put_in_order_and_equal_ones_stay_equal(ranker, scores):
    features = np.arange(len(scores))[:, None]
    raw = ranker(features, scores).predict(features)
    assert (np.sign(np.diff(raw)) == np.sign(np.diff(scores))).all()
    assert Scale.fit(raw, scores)(raw) == pytest.approx(scores, abs=0.6)


@each_ranker
@pytest.mark.parametrize(
    ("features", "scores"), [([], []), ([[1], [2]], [1]), ([[np.nan]], [1]), ([[1]], [np.inf])]
)
def test_unusable_training_data_is_refused(ranker, features, scores):
    with pytest.raises(ValueError, match="a ranker needs"):
        ranker(features, scores)


@given(seeds, sizes)
def test_the_scale_never_falls_and_stays_from_0_to_5(seed, rows):
    features, scores = problem(rows, seed)
    for raw in features.T[[1, 4]]:
        scaled = Scale.fit(raw, scores)(np.array([-1e9, -2, 0, 1, 1e9]))
        assert (np.diff([0, *scaled, 5]) >= 0).all()


def walk(trees, row):
    total, nodes = 0.0, trees.nodes
    for root in trees.starts[:-1]:
        node = root
        while nodes.columns[node] != LEAF:
            side = nodes.right if row[nodes.columns[node]] > nodes.thresholds[node] else nodes.left
            node = root + side[node]
        total += float(nodes.values[node])
    return total


@given(st.sampled_from(["starts", "columns", "left", "right"]), seeds, st.integers(-3, 40))
def test_changed_arrays_are_refused_or_predict_like_a_slow_walk(name, place, value):
    features, scores = problem(60)
    arrays = rt_rank(features, scores, 2).arrays()
    arrays[name][place % len(arrays[name])] = value
    try:
        trees = Trees.from_arrays(arrays, 6)
    except ValueError:
        return
    assert trees.predict(features) == pytest.approx([walk(trees, row) for row in features])


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("left", np.int32([0, 0, 0])),
        ("right", np.int32([3, 0, 0])),
        ("columns", np.int32([6, LEAF, LEAF])),
        ("columns", np.int32([-2, LEAF, LEAF])),
        ("columns", np.float32([0, LEAF, LEAF])),
        ("values", np.float32([0, 1, np.nan])),
        ("thresholds", np.float32([0])),
        ("starts", np.int64([])),
        ("starts", np.int64([0, 1, 3])),
    ],
)
def test_cycles_and_numbers_out_of_bounds_are_refused(name, values):
    with pytest.raises(ValueError, match="its trees"):
        Trees.from_arrays(rank_boost(*problem(), 1).arrays() | {name: values}, 6)


def test_features_of_another_width_are_refused():
    with pytest.raises(ValueError, match="expected"):
        rank_boost(*problem(), 1).predict(np.zeros((2, 5)))


def test_saved_trees_predict_the_same_without_scikit_learn(tmp_path):
    features, scores = problem()
    trees = rt_rank(features, scores, 3)
    np.savez(tmp_path / "a.npz", features=features, raw=trees.predict(features), **trees.arrays())
    script = """
import sys, numpy
from semsort_gui.model.sentences.trees import Trees
saved = numpy.load(sys.argv[1])
assert (Trees.from_arrays(saved, 6).predict(saved["features"]) == saved["raw"]).all()
assert "sklearn" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script, tmp_path / "a.npz"], check=True)
