import math
import re

import pytest

from semsort_gui.corpus.terms import Analyser
from semsort_gui.model.learners import train
from semsort_gui.study.insights.excerpts import excerpt
from semsort_gui.study.insights.explanation import explain
from semsort_gui.study.insights.terms import Completer
from semsort_gui.vocabulary import Answer, Question


def preferring(first, second):
    return [Answer(Question(first, second), "first")]


def test_shared_contexts_are_counted_and_the_heaviest_come_first(example):
    model = train(example, preferring(("club", "song"), ("guitar", "band")), "paper")
    why = explain(model, ("song", "band"))
    assert why.shared_count == 2
    assert why.categories == [("Music", 2, 1.0)]
    assert [context.text for context in why.contexts] == ["club band song", "guitar band song"]
    assert why.contexts[0].weight > 1 > why.contexts[1].weight
    assert why.score == model.score([why.pair])[0]


@pytest.mark.parametrize(
    ("learner", "pair", "basis"),
    [
        ("default", ("tiger", "cat"), "blends the contexts"),
        ("default", ("tiger", "algebra"), "rests on vectors"),
        ("default", ("Guitar", "play"), "this very pair"),
        ("default", ("zzzq", "play"), "your answers about this pair alone"),
        ("default", ("zzzq", "cat"), "Neither"),
        ("default", ("cats", "cat"), "one term"),
        ("paper", ("play", "guitar"), "rests on the weight"),
        ("paper", ("tiger", "algebra"), "infinitely distant"),
    ],
)
def test_it_says_what_a_score_rests_on(starter, learner, pair, basis):
    model = train(starter, preferring(("play", "guitar"), ("play", "zzzq")), learner)
    why = explain(model, pair)
    assert basis in why.basis
    assert math.isnan(why.percentile) == math.isnan(why.score) == (basis == "Neither")


def test_related_pairs_stand_above_random_ones(starter):
    model = train(starter)
    assert explain(model, ("tiger", "cat")).percentile > 95
    assert explain(model, ("tiger", "algebra")).percentile < 70


def marked(text, *terms):
    pieces = excerpt(text, terms, Analyser())
    return "".join(f"[{piece.text}]" if piece.is_term else piece.text for piece in pieces)


def test_an_excerpt_marks_any_form_where_the_terms_come_closest():
    assert marked("She Played in\nNew York.", "play", "new york") == "She [Played] in [New York]."
    assert marked("New York", "york", "new york") == "[New York]"
    filler = " word" * 100
    close = marked(f"cat{filler} cats and dogs{filler}", "dog", "cat")
    assert re.fullmatch(r" … [word ]+\[cats\] and \[dogs\][word ]+ …", close)
    assert re.fullmatch(
        r"\[cat\][word ]+ … [word ]+\[dog\]", marked(f"cat{filler} dog", "dog", "cat")
    )
    assert marked("", "cat") == ""


def test_completions_are_commonest_first_and_inoffensive(starter):
    complete = Completer(starter).complete
    numbers = [starter.number(word) for word in complete("PLA")]
    assert len(numbers) == 8 and numbers == sorted(numbers)
    rare = starter.word(starter.term_count - 1)
    assert rare in complete(rare)
    assert "shit" in starter and "shit" not in complete("shit")
    assert complete(" ") == complete("zzzq") == []
