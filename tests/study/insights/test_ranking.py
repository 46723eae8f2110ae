import numpy as np

from semsort_gui.study.insights.ranking import Ranking
from semsort_gui.study.state import State
from semsort_gui.vocabulary import Question

PAIRS = [
    ("play", "Guitar"),
    ("team", "football"),
    ("song", "goal"),
    ("zzz", "play"),
    ("zzz", "band"),
]


def test_answers_move_pairs_and_narrow_their_errors(new_study):
    study = new_study(PAIRS)
    start = Ranking.of(State.of(study))
    best, _, worst = start.order[:3]
    assert np.isnan([start.ranks[3:], start.errors[3:]]).all()
    for other in [best] * 6 + [3]:
        study.answer(Question(PAIRS[worst], PAIRS[other]), "first")
    now = Ranking.of(State.of(study))
    assert now.rises[worst] > 0 > now.rises[best]
    assert 0 < now.errors[worst] < start.errors[worst] < 0.3
    assert now.times_asked[[worst, best, 3, 4]].tolist() == [7, 6, 1, 0]
    assert np.isfinite(now.ranks[3]) and np.isnan(now.rises[3])
    assert now.order[-1] == 4


def test_the_papers_learner_has_no_errors_and_its_infinite_distances_tie(new_study, example):
    study = new_study([*PAIRS[:4], ("band", "team")], example, learner="paper")
    ranking = Ranking.of(State.of(study))
    np.testing.assert_equal(ranking.ranks, [2, 1, 3, np.nan, 3])
    assert np.isnan(ranking.errors).all()
    assert ranking.matching("guit PLAY").tolist() == [0]
    assert ranking.alphabetical_ranks.tolist() == [1, 3, 2, 4, 0]
