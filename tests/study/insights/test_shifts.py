from dataclasses import replace

import numpy as np
import pytest

from semsort_gui.study.insights.breakdown import REST, Breakdowns
from semsort_gui.study.insights.course import MOST_STEPS, Course
from semsort_gui.study.state import State
from semsort_gui.vocabulary import Question


def finished(course):
    while course.missing:
        course = course.refined()
    return course


def test_a_course_replays_few_points_and_keeps_those_of_the_same_answers(
    new_study, wordsim, wordsim_rater, answer_with
):
    study = new_study(wordsim.pairs[:40])
    answer_with(study, wordsim_rater, 20)
    at_twenty = study.model.category_shifts()
    answer_with(study, wordsim_rater, 30)
    state = State.of(study)
    course = finished(Course.of(state))
    counts, sizes, _ = course.curves()
    assert (counts[0], counts[-1]) == (0, 50) and len(counts) <= MOST_STEPS + 1
    expected = [at_twenty[category] for category in state.index.categories]
    np.testing.assert_allclose(sizes[:, counts.index(20)], expected)

    study.undo()
    assert not Course.of(State.of(study), course).missing
    edited = [*state.history[:39], (0, 1, "tie"), *state.history[40:]]
    assert Course.of(replace(state, history=edited), course).missing == [40, 44, 48]


def test_a_shift_is_traced_to_its_answers_subcategories_and_contexts(new_study, index_of):
    index = index_of(
        ("Music/Rock", "play guitar"),
        ("Music/Opera/Italian", "aria tenor"),
        ("Music", "guitar song"),
        *[("Sports", "play football"), ("Sports", "goal team")] * 2,
    )
    guitar, football, aria, goal = pairs = [
        ("play", "guitar"), ("play", "football"), ("aria", "goal"), ("goal", "zzz"),
    ]  # fmt: skip
    study = new_study(pairs, index, learner="paper")
    assert Breakdowns(State.of(study)).of("Music").reasons == []
    study.answer(Question(aria, goal), "skip")
    study.answer(Question(football, guitar), "second")
    study.answer(Question(guitar, goal), "first")
    breakdowns = Breakdowns(State.of(study))

    music = breakdowns.of("Music")
    assert [reason[:3] for reason in music.reasons] == [(2, guitar, football)]
    assert [part.name for part in music.subcategories] == ["Rock", "Opera", REST]
    mean_weight = np.mean([2**part.size for part in music.subcategories])
    assert np.log2(mean_weight) == pytest.approx(study.model.category_shifts()["Music"])
    assert [context.text for context in music.contexts] == ["play guitar"]
    assert breakdowns.of("Sports").subcategories == []
