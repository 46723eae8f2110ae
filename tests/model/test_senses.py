import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui import SemsortError
from semsort_gui.cli import main
from semsort_gui.model.learners import train
from semsort_gui.vocabulary import Answer, Question

RIVER, LOAN = "the bank of the river", "The bank gave me a loan."


@pytest.mark.parametrize("learner", ["default", "paper"])
def test_a_bank_beside_a_river_differs_from_one_beside_a_loan(starter, learner):
    model, pairs = train(starter, learner=learner), [("bank", "water"), ("bank", "money")]
    by_river, plain, by_loan = (model.score(pairs, context) for context in (RIVER, None, LOAN))
    assert by_river[0] > plain[0] > by_loan[0]
    assert by_loan[1] > by_river[1]
    assert model.score([("water", "bank")], RIVER)[0] == pytest.approx(by_river[0])
    for word, score in model.related("bank", 5, RIVER):
        assert model.score([("bank", word)], (RIVER, ""))[0] == pytest.approx(score, abs=1e-6)


def test_one_word_in_two_sentences(starter):
    model, pair = train(starter), [("bank", "bank")]
    assert model.score(pair, (RIVER, LOAN)) < model.score(pair, (LOAN, "credit from a bank"))


def test_it_works_without_vectors_and_on_an_asked_pair(example):
    guitar, football = ("play", "guitar"), ("play", "football")
    model = train(example, [Answer(Question(guitar, football), "tie")])
    assert model.score([guitar], "they play a song") > model.score([guitar], "play for the team")


@given(st.text(max_size=30))
def test_any_sentence_gives_a_score_and_unknown_terms_none(starter, sentence):
    scores = train(starter).score([("bank", "river"), ("qqqzz", "river")], sentence)
    assert np.isfinite(scores).tolist() == [True, False]


def test_a_sentence_without_clues_changes_nothing_and_a_book_is_refused(starter):
    model = train(starter)
    assert model.related("bank", context="the bank of qqqzz") == model.related("bank")
    with pytest.raises(SemsortError, match="limited to"):
        model.related("bank", context="word " * 30_000)


def test_the_commands_take_a_context(table, capsys):
    assert main(["related", "bank", "--context", RIVER]) == 0
    assert "tributary" in capsys.readouterr().out
    pairs, scores = str(table("bank,water\nbank,money")), []
    for context in (RIVER, LOAN):
        assert main(["score", pairs, "--context", context]) == 0
        scores.append(float(capsys.readouterr().out.splitlines()[1].split("\t")[-1]))
    assert scores[0] > scores[1]
