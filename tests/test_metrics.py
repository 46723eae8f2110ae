from itertools import combinations

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

from semsort_gui.metrics import preference_accuracy, ranks, spearman, wilson_interval

columns = st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), min_size=3, max_size=30).map(
    lambda rows: np.array(rows, float).T
)


@given(columns)
def test_spearman_is_scipys(both):
    assume(np.ptp(both, axis=1).all())
    assert spearman(*both) == pytest.approx(stats.spearmanr(*both).statistic)


@given(columns)
def test_preference_accuracy_counts_every_two_pairs(both):
    scores, ratings = both
    assume(np.ptp(ratings))
    credits = [
        (1 + np.sign(scores[a] - scores[b]) * np.sign(ratings[a] - ratings[b])) / 2
        for a, b in combinations(range(len(scores)), 2)
        if ratings[a] != ratings[b]
    ]
    assert preference_accuracy(scores, ratings) == pytest.approx(np.mean(credits))


def test_unknown_scores_rank_in_the_middle_and_infinite_ones_last():
    assert ranks(np.array([9, np.nan, -np.inf, 4])).tolist() == [4, 2.5, 1, 2.5]


def test_wilson_interval_is_scipys():
    expected = stats.binomtest(7, 10).proportion_ci(method="wilson")
    assert wilson_interval(7, 10) == pytest.approx(tuple(expected), abs=1e-4)
