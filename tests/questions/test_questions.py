import math
from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui import SemsortError
from semsort_gui.corpus.offensive import is_offensive
from semsort_gui.metrics import spearman
from semsort_gui.questions.corpus_deck import draw_deck
from semsort_gui.questions.decks import own_deck
from semsort_gui.simulation.raters import Rater
from semsort_gui.simulation.runs import play
from semsort_gui.study.loop import Loop, Settings

PAIRS = list(combinations(["play", "guitar", "team", "club", "blorf"], 2))
choices = st.sampled_from(["first", "second", "tie", "skip"])


def asked(loop, rater, count):
    questions = []
    list(play(loop, lambda question: (questions.append(question), rater(question))[1], [count]))
    return questions


def words(question):
    return {*question.first, *question.second}


@given(st.sampled_from(["sort", "random"]), st.integers(2, 7), st.integers(0, 99), st.data())
def test_every_question_is_asked_once_and_then_none(example, strategy, size, seed, data):
    loop = Loop(example, PAIRS[:size], Settings(seed, strategy=strategy))
    questions = asked(loop, lambda _: data.draw(choices), 100)
    assert len({frozenset((q.first, q.second)) for q in questions}) == len(questions)
    assert len(questions) == math.comb(size, 2)
    assert loop.next_question() is None


@given(st.permutations(range(10)), st.integers(0, 99))
def test_insertion_sorts_exactly_in_n_log_n(example, truth, seed):
    loop = Loop(example, PAIRS, Settings(seed, strategy="insertion"))
    questions = asked(loop, Rater(PAIRS, np.array(truth)), 100)
    assert len(questions) <= sum(math.ceil(math.log2(n)) for n in range(1, 11))
    assert spearman(loop.lesson().model.score(PAIRS), np.array(truth)) == pytest.approx(1)


def test_sorting_varies_words_and_sides_and_checks_one_in_seven(starter, wordsim, wordsim_rater):
    loop = Loop(starter, own_deck(wordsim.pairs), Settings())
    questions = asked(loop, wordsim_rater, 140)
    assert sum(question.is_check for question in questions) == 20
    assert not any(words(a) & words(b) for a, b in pairwise(questions) if not b.is_check)
    assert 50 < sum(entry[0] < entry[1] for entry in loop.situation.history) < 90


def test_150_answers_sort_100_pairs(starter, wordsim, wordsim_rater):
    correlations = []
    for seed in range(10):
        sample = np.random.default_rng(seed).choice(np.arange(3, len(wordsim.pairs)), 100, False)
        loop = Loop(starter, [wordsim.pairs[p] for p in sample], Settings(seed))
        (lesson,) = play(loop, wordsim_rater, [150])
        correlations.append(spearman(lesson.scores, wordsim.scores[sample]))
    assert np.mean(correlations) >= 0.93


def test_a_top_goal_spends_its_questions_on_the_top(starter, wordsim, wordsim_rater):
    ratings = dict(zip(wordsim.pairs, wordsim.scores, strict=True))

    def mean_rating_asked(top):
        loop = Loop(starter, own_deck(wordsim.pairs[:100]), Settings(top=top))
        return np.mean([ratings[q.first] for q in asked(loop, wordsim_rater, 40)])

    assert mean_rating_asked(10) > mean_rating_asked(None) + 0.5


def test_a_study_around_one_term(new_study):
    study = new_study(around="pitch")
    assert len(study.deck) == 50
    assert {pair[0] for pair in study.deck} == {"pitch"}
    with pytest.raises(SemsortError, match="close: pitch"):
        new_study(around="pittch")


def test_the_corpus_deck_sets_senses_against_each_other(starter, new_study):
    study = new_study()
    terms = {term for pair in study.deck for term in pair}
    assert all(term.isalpha() and term.islower() for term in terms)
    assert not any(is_offensive(term, starter.analyser) for term in terms)
    assert all(len(np.intersect1d(*map(starter.contexts, pair))) >= 3 for pair in study.deck)
    questions = asked(study.loop, lambda _: "first", 40)
    assert sum(len(words(question)) == 3 for question in questions) > 20
    assert draw_deck(starter, 0) == study.deck != draw_deck(starter, 1)


def test_a_damaged_cache_of_ties_changes_no_deck(example, home):
    deck = draw_deck(example, 0)
    (cached,) = home.rglob("*.npz")
    cached.write_bytes(cached.read_bytes()[:100])
    assert draw_deck(example, 0) == deck


def test_a_users_corpus_gives_a_decent_deck_or_a_reason(index_of):
    deck = draw_deck(index_of(*["fucking guitar band", "shit guitar song"] * 5), 0)
    assert {term for pair in deck for term in pair} == {"guitar", "band", "song"}
    with pytest.raises(SemsortError, match="too few words"):
        draw_deck(index_of("12", "of ox"), 0)


def test_own_pairs_count_once_as_first_spelled():
    pairs = [("Tiger", "cat"), ("CAT", "tiger "), ("ox", "Ox"), ("ox", "cow")]
    assert own_deck(pairs) == [("Tiger", "cat"), ("ox", "cow")]
    with pytest.raises(SemsortError, match="at least two"):
        own_deck(pairs[:3])
