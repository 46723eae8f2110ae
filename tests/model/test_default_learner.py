from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui.metrics import spearman
from semsort_gui.model.categories import CategoryCounts, distances_and_slopes
from semsort_gui.model.default_learner import DefaultLearner, DefaultSettings
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.learners import to_preferences, train
from semsort_gui.model.sorter import sort_from_prior
from semsort_gui.simulation.raters import Manner, Rater, random_preferences
from semsort_gui.vocabulary import Answer, Question


def test_slopes_match_finite_differences(starter, wordsim):
    evidence = Evidence(starter, wordsim.pairs[:40])
    split = CategoryCounts.of(evidence).of_pairs(evidence)
    logs = np.random.default_rng(0).normal(size=len(split.total))
    distances, slopes = distances_and_slopes(split, np.exp(logs), 2)
    for group, step in enumerate(np.eye(len(logs)) * 1e-7):
        moved, _ = distances_and_slopes(split, np.exp(logs + step), 2)
        assert (moved - distances) / 1e-7 == pytest.approx(slopes[:, group], abs=1e-5)


def test_without_answers_nothing_has_moved(starter):
    model = train(starter)
    assert (model.context_weights == 1).all()
    assert set(model.category_shifts().values()) == {0}


def test_the_decks_scores_are_the_models(starter, wordsim):
    preferences = random_preferences(wordsim.scores, 100, 0)
    lesson = DefaultLearner(starter, wordsim.pairs).learn(preferences)
    assert lesson.model.score(wordsim.pairs) == pytest.approx(lesson.scores)


def test_semantic_sort_mends_answers_through_single_contexts(starter, wordsim):
    preferences = random_preferences(wordsim.scores, 300, 0)

    def agreement_of_the_weights_alone(passes):
        settings = DefaultSettings(semantic_sort_passes=passes)
        model = DefaultLearner(starter, wordsim.pairs, settings).learn(preferences).model
        scores = model.with_asked_scores([], np.empty(0)).score(wordsim.pairs)
        return (scores[preferences.winners] > scores[preferences.losers]).mean()

    assert agreement_of_the_weights_alone(4) > agreement_of_the_weights_alone(0) + 0.01


def test_answers_teach_about_pairs_never_asked(starter, wordsim):
    asked, held = slice(0, None, 2), slice(1, None, 2)
    # This person finds the commoner words the more related, whatever they mean.
    scores = np.log([len(starter.contexts(a)) * len(starter.contexts(b)) for a, b in wordsim.pairs])
    learner = DefaultLearner(starter, wordsim.pairs[asked])
    before, after = (
        spearman(model.score(wordsim.pairs[held]), scores[held])
        for model in (
            train(starter),
            learner.learn(random_preferences(scores[asked], 300, 0)).model,
        )
    )
    assert after > before + 0.3


def test_an_answer_carries_over_to_a_like_pair(starter):
    deck = [("violin", "cello"), ("bread", "butter"), ("viola", "fiddle"), ("ship", "harbour")]
    answers = to_preferences([(1, 0, "first")])
    plain, with_analogy = (
        DefaultLearner(starter, deck, DefaultSettings(analogy_variance=v)).learn(answers).scores
        for v in (0, 0.25)
    )
    _, _, like, unlike = with_analogy - plain
    assert like < -5 * abs(unlike)


def test_an_unknown_pair_is_sorted_from_answers_alone(starter):
    unknown, known = ("blorf", "cat"), ("tiger", "cat")
    assert np.isnan(train(starter).score([unknown])).all()
    scores = train(starter, [Answer(Question(unknown, known), "first")] * 3).score([unknown, known])
    assert scores[0] > scores[1]


def test_a_tie_draws_two_scores_together(starter):
    pairs = [("tiger", "cat"), ("noon", "string")]
    tied = train(starter, [Answer(Question(*pairs), "tie")])
    assert np.ptp(tied.score(pairs)) < np.ptp(train(starter).score(pairs)) / 2


def test_a_slip_is_outvoted():
    chain = [(better, worse, "first") for better in range(6) for worse in range(better + 1, 6)]
    belief = sort_from_prior(np.zeros(6), 1, to_preferences([*chain, (5, 0, "first")]))
    assert (np.diff(belief.means) < 0).all()


@given(
    st.lists(
        st.tuples(*[st.integers(0, 4)] * 2, st.sampled_from(["first", "second", "tie"])),
        max_size=60,
    )
)
def test_any_answers_give_a_finite_model(example, answers):
    deck = [("play", "guitar"), ("play", "team"), ("guitar", "goal"), ("x", "y"), ("play", "plays")]
    lesson = DefaultLearner(example, deck).learn(to_preferences(answers * 5))
    assert np.isfinite(lesson.belief.means).all()
    assert (lesson.belief.own_variances > 0).all()
    assert lesson.model.context_weights.mean() == pytest.approx(1)


@pytest.mark.parametrize("field", ["Music", "Sports"])
def test_someone_who_prefers_one_fields_senses_is_found_out(starter, new_study, answer_with, field):
    study = new_study()
    shared = CategoryCounts.of(Evidence(starter, study.deck)).shared
    in_field = shared[:, starter.categories.index(field)] / shared.sum(axis=1)
    scores = study.model.score(study.deck) + 0.4 * in_field
    answer_with(study, Rater(study.deck, scores, Manner(noise=0.05)), 80)
    leader = study.model.shifts()[0]
    assert (leader.category, leader.is_supported) == (field, True)


def test_random_answers_show_no_leaning(new_study, answer_with):
    study = new_study()
    answer_with(study, Rater(study.deck, np.zeros(len(study.deck)), Manner(noise=1)), 80)
    assert not any(shift.is_supported for shift in study.model.shifts())


def test_a_huge_deck_in_blocks_learns_the_same(starter, wordsim, monkeypatch):
    preferences = random_preferences(wordsim.scores, 200, 0)
    whole = DefaultLearner(starter, wordsim.pairs).learn(preferences)
    monkeypatch.setattr("semsort_gui.model.categories._BLOCK", 100)
    in_blocks = DefaultLearner(starter, wordsim.pairs).learn(preferences)
    np.testing.assert_allclose(in_blocks.scores, whole.scores, atol=1e-6)


def test_past_the_budget_a_lesson_still_has_its_models_scores(starter, wordsim, monkeypatch):
    monkeypatch.setattr("semsort_gui.model.default_learner._MOVABLE_CONTEXTS", 400)
    lesson = DefaultLearner(starter, wordsim.pairs).learn(random_preferences(wordsim.scores, 60, 0))
    assert 0 < len(lesson.model.parameters.moved_contexts) <= 400
    np.testing.assert_allclose(lesson.model.score(wordsim.pairs), lesson.scores, atol=1e-5)


def test_many_answers_on_a_large_deck_do_no_harm(starter):
    words = [starter.word(term) for term in starter.familiar_terms[:150]]
    deck = list(combinations(words, 2))
    plain = DefaultLearner(starter, deck, DefaultSettings(analogy_variance=0))
    favour = dict(zip(words, np.random.default_rng(0).normal(0, 0.05, len(words)), strict=True))
    truth = plain.learn(to_preferences([])).scores + [favour[a] + favour[b] for a, b in deck]
    preferences = random_preferences(truth, 20_000, 0)
    with_analogy = DefaultLearner(starter, deck).learn(preferences).scores
    assert spearman(with_analogy, truth) > spearman(plain.learn(preferences).scores, truth)
