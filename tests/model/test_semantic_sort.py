import math
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semsort_gui import load_model
from semsort_gui.cli import main
from semsort_gui.locations import REFERENCE_RATINGS
from semsort_gui.metrics import spearman
from semsort_gui.model.learners import train
from semsort_gui.model.paper_learner import PaperLearner
from semsort_gui.simulation.raters import random_preferences
from semsort_gui.vocabulary import Answer, Question

WORDS = ["ant", "bee", "cat", "dog", "eel", "fox"]


def preferring(*preferences):
    return [Answer(Question(winner, loser), "first") for winner, loser in preferences]


def plain_wnsd(contexts, weights, pair):
    def weight(*terms):
        return sum(w for c, w in zip(contexts, weights, strict=True) if c.issuperset(terms))

    if not weight(*pair):
        return math.inf
    z = sum(w * math.comb(len(c), 2) for c, w in zip(contexts, weights, strict=True))
    low, high = sorted(map(weight, pair))
    return (math.log(high) - math.log(weight(*pair))) / (math.log(z) - math.log(low))


def plain_semantic_sort(contexts, preferences):
    """Algorithm 1 as printed, with the normalisation after every update."""
    weights, alpha, previous = [1.0] * len(contexts), 1, math.inf
    usable = [p for p in preferences if plain_wnsd(contexts, weights, p[0]) < math.inf]
    while True:
        total = 0
        for winner, loser in usable:
            error = plain_wnsd(contexts, weights, winner) - plain_wnsd(contexts, weights, loser)
            if error > 1e-12:
                rate = 4 if error >= 0.1 else 8 if error >= 0.04 else 16 if error >= 0.005 else 32
                up = (alpha * rate + 1) / (alpha * rate)
                total += error
                for place, context in enumerate(contexts):
                    weights[place] *= up if context.issuperset(winner) else 1
                    weights[place] /= up if context.issuperset(loser) else 1
                weights = [w * len(weights) / sum(weights) for w in weights]
        if total - previous + 0.0001 >= 0:
            alpha *= 2
        if total == 0 or alpha >= 32:
            return weights
        previous = total


def test_the_worked_example(example):
    pairs = [("play", "guitar"), ("play", "football"), ("club", "band"), ("club", "team")]
    model = train(example, preferring(pairs[:2], pairs[2:]), "paper")
    pairs.append(("guitar", "football"))
    assert model.context_weights == pytest.approx(
        [1.260730, 1.260730, 0.806867, 0.806867, 0.806867, 1.008584, 0.843783, 1.205573], abs=1e-6
    )
    assert -train(example, learner="paper").score(pairs) == pytest.approx(
        [0.417022, 0.267512, 0.422107, 0.422107, math.inf], abs=1e-6
    )
    assert -model.score(pairs) == pytest.approx(
        [0.334327, 0.341340, 0.414065, 0.418135, math.inf], abs=1e-6
    )


word_pairs = st.sampled_from(list(combinations(WORDS, 2)))


@settings(max_examples=100)
@given(
    st.lists(st.sets(st.sampled_from(WORDS), min_size=3), min_size=3, max_size=10),
    st.lists(st.lists(word_pairs, min_size=2, max_size=2, unique=True), min_size=1, max_size=8),
)
def test_the_kernel_agrees_with_a_plain_version(index_of, contexts, preferences):
    contexts = [*contexts, set(WORDS[:3]), set(WORDS[3:])]
    index = index_of(*(" ".join(sorted(context)) for context in contexts))
    model = train(index, preferring(*preferences), "paper")
    weights = plain_semantic_sort(contexts, preferences)
    assert model.context_weights == pytest.approx(weights, rel=1e-7)
    pairs = list(combinations(WORDS, 2))
    assert -model.score(pairs) == pytest.approx([plain_wnsd(contexts, weights, p) for p in pairs])


def test_ties_skips_and_hopeless_winners_move_nothing(example):
    question = Question(("play", "guitar"), ("play", "football"))
    answers = [Answer(question, "tie"), Answer(question, "skip")]
    answers += preferring((("guitar", "football"), ("club", "team")))
    model = train(example, answers, "paper")
    assert (model.context_weights == 1).all()
    assert model.settings["unsatisfiable"] == 1


def test_a_loser_that_cannot_lose_leaves_the_weights_finite(example):
    answers = preferring((("club", "band"), ("play", "playing"))) * 5000
    weights = train(example, answers, "paper").context_weights
    assert np.isfinite(weights).all()
    assert (weights > 0).all()


def test_921_preferences_sort_wordsim(starter, wordsim):
    lesson = PaperLearner(starter, wordsim.pairs).learn(random_preferences(wordsim.scores, 921, 0))
    assert spearman(lesson.model.score(wordsim.pairs), wordsim.scores) >= 0.80


def test_training_reports_in_steps_that_change_nothing_and_can_be_cancelled(
    starter, wordsim, monkeypatch
):
    preferences, reports = random_preferences(wordsim.scores, 200, 0), []
    whole = PaperLearner(starter, wordsim.pairs).learn(preferences)
    monkeypatch.setattr("semsort_gui.model.semantic_sort._BETWEEN_REPORTS", 50)
    in_steps = PaperLearner(starter, wordsim.pairs, report=reports.append).learn(preferences)
    np.testing.assert_allclose(in_steps.scores, whole.scores)
    assert [report.pass_number for report in reports[:5]] == [1, 1, 1, 1, 2]

    def cancel(headway):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        PaperLearner(starter, wordsim.pairs, report=cancel).learn(preferences)


def test_the_papers_settings_are_options(tmp_path, capsys):
    path = tmp_path / "m.semmodel"
    command = ["train", str(REFERENCE_RATINGS), "-o", str(path), "--preferences=50"]
    settings = ["--alpha=2", "--alpha-max=8", "--epsilon=0.01", "--rates=0:20,0.1:2"]
    assert main([*command, "--learner=paper", *settings]) == 0
    stored = load_model(path).settings
    assert (stored["alpha"], stored["alpha_max"], stored["epsilon"]) == (2, 8, 0.01)
    assert stored["rates"] == [[0.1, 2], [0, 20]]
    assert main([*command, "--alpha=2"]) == main([*command, "--learner=paper", "--alpha=0"]) == 1
    assert "Add --learner paper" in capsys.readouterr().err
