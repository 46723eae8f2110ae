from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui.simulation.raters import Manner, Rater, random_preferences, specialist_scores
from semsort_gui.simulation.runs import Run, split
from semsort_gui.study.loop import Settings
from semsort_gui.vocabulary import Question

PAIRS = [("play", "guitar"), ("play", "football")]


@pytest.mark.parametrize(
    ("manner", "choice", "share"),
    [
        (Manner(), "first", 1),
        (Manner(noise=1), "first", 0.84),
        (Manner(slips=0.1), "second", 0.1),
        (Manner(tie_within=1), "tie", 1),
    ],
)
def test_manners(manner, choice, share):
    rater = Rater(PAIRS, np.array([3.0, 2.0]), manner)
    counts = Counter(rater(Question(*PAIRS)) for _ in range(2000))
    assert counts[choice] / 2000 == pytest.approx(share, abs=0.03)


@given(st.lists(st.integers(0, 4), min_size=2, max_size=12), st.integers(1, 80))
def test_random_preferences_are_true_and_distinct(scores, count):
    winners, losers, _ = random_preferences(np.array(scores), count, 0)
    assert all(scores[w] > scores[v] for w, v in zip(winners, losers, strict=True))
    possible = sum(a > b for a in scores for b in scores)
    assert len(set(zip(winners, losers, strict=True))) == len(winners) == min(count, possible)


def test_specialists_disagree(example):
    music, sports = (specialist_scores(example, field, PAIRS) for field in ("Music", "Sports"))
    assert music[0] > music[1]
    assert sports[0] < sports[1]


def test_held_out_pairs_are_not_in_the_deck(starter, wordsim):
    run = Run(starter.folder, wordsim.pairs, wordsim.scores, [0], Settings(), held_out=0.5)
    deck, held = split(run)
    assert (len(deck), len(held), len({*deck, *held})) == (175, 175, 350)
