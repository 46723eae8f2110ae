from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui import SemsortError
from semsort_gui.study.contradictions import find_contradictions
from semsort_gui.study.curves import RatingsCurve
from semsort_gui.study.snapshot import Snapshot
from semsort_gui.vocabulary import Answer, Question

PAIRS = list(combinations(["play", "guitar", "team", "club", "tiger"], 2))


def preferring(steps):
    return [Answer(Question((f"a{w}", "x"), (f"a{v}", "x")), "first") for w, v in steps]


def test_revisiting_replaces_skips_and_counts_no_check(new_study, answer_with):
    study = new_study(PAIRS, strategy="random")
    for choice in ("skip", "first", "skip"):
        answer_with(study, lambda _, choice=choice: choice, 1)
    waiting = study.next_question()
    study.revisit()
    answer_with(study, lambda _: "tie", 1)
    study.undo()
    assert study.next_question() == study.answers[0].question
    answer_with(study, lambda _: "second", 2)
    assert [answer.choice for answer in study.answers] == ["second", "first", "second"]
    assert Snapshot.of(study).checks.checks.tolist() == [1]
    assert study.next_question() == waiting


def test_a_wrong_edit_changes_nothing(new_study, answer_with):
    study = new_study(PAIRS)
    answer_with(study, lambda _: "first", 1)
    with pytest.raises(SemsortError, match="no answer 1"):
        study.remove(1)
    with pytest.raises(SemsortError, match="no choice"):
        study.edit(0, "left")
    study.edit(-1, "tie")
    study.edit(0, "first")
    assert study.entries[0].original_choice is None


def test_the_mark_of_a_move_follows_removal_and_undo(new_study, answer_with, example):
    study = new_study(PAIRS)
    answer_with(study, lambda _: "first", 3)
    study.move_to(example)
    study.remove(0)
    assert study.description.moved_after == (2,)
    study.undo()
    assert study.description.moved_after == (3,)


def test_the_ratings_curve_follows_an_edit(new_study, answer_with, wordsim, wordsim_rater):
    study = new_study(wordsim.pairs)
    answer_with(study, wordsim_rater, 5)
    live = RatingsCurve(study.loop, wordsim)
    before = live.update()
    study.edit(1, "skip")
    assert before != live.update() == RatingsCurve(study.loop, wordsim).update()


def test_contradictions_come_shortest_first_and_in_words():
    answers = preferring([(0, 1), (1, 2), (2, 0), (3, 4), (2, 3)])
    answers += [Answer(answers[3].question, "second"), Answer(answers[4].question, "tie")]
    short, long = find_contradictions(answers)
    assert (short.positions, long.positions) == ((3, 5), (0, 1, 2))
    assert str(long) == "a0–x was put above a1–x, and that above a2–x; but a2–x was put above a0–x."


@given(st.lists(st.permutations(range(7)).map(lambda order: tuple(order[:2])), max_size=14))
def test_a_shortest_circle_is_found_whenever_there_is_one(steps):
    beats = np.zeros((7, 7), int)
    for step in steps:
        beats[step] = 1
    lengths = [n for n in range(2, 8) if np.linalg.matrix_power(beats, n).trace()]
    found = find_contradictions(preferring(steps))
    assert [len(circle.pairs) for circle in found[:1]] == lengths[:1]
    for circle in found:
        chain = [steps[position] for position in circle.positions]
        assert all(one[1] == other[0] for one, other in pairwise([*chain, chain[0]]))


def test_one_circle_through_5000_answers_is_found_and_told_briefly():
    (circle,) = find_contradictions(preferring(pairwise([*range(5000), 0])))
    assert sorted(circle.positions) == list(range(5000))
    assert "4,995 more in turn" in str(circle)
