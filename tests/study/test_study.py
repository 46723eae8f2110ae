import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui import SemsortError, Study
from semsort_gui.model.learners import train
from semsort_gui.study import database
from semsort_gui.study.curves import CheckCurve, RatingsCurve
from semsort_gui.tables.answers import answers_of
from semsort_gui.tables.layout import read_table
from semsort_gui.vocabulary import Question

PAIRS = [
    ("Play", "guitar"),
    ("play", "team"),
    ("club", "band"),
    ("club", "team"),
    ("=1+1", "# a,b"),
]
steps = st.lists(st.sampled_from(["first", "second", "tie", "skip", "undo", "reopen"]), max_size=14)


@given(
    steps, st.sampled_from(["default", "paper"]), st.sampled_from(["sort", "insertion", "random"])
)
def test_the_model_depends_only_on_the_answers_that_stand(
    example, tmp_path, steps, learner, strategy
):
    folder = Path(tempfile.mkdtemp(dir=tmp_path))
    options = {"pairs": PAIRS, "learner": learner, "strategy": strategy}
    study = Study.create(folder / "winding.semsort", example, **options)
    for step in steps:
        if step == "undo":
            study.undo()
        elif step == "reopen":
            study.close()
            study = Study.open(study.path)
        elif question := study.next_question():
            study.answer(question, step)
    with study, Study.create(folder / "straight.semsort", example, **options) as straight:
        for answer in study.answers:
            assert straight.next_question() == answer.question
            straight.answer(answer.question, answer.choice)
        assert straight.next_question() == study.next_question()
        np.testing.assert_array_equal(straight.model.score(PAIRS), study.model.score(PAIRS))


def test_answers_export_and_train_the_same_model_without_the_index(
    example, new_study, answer_with, tmp_path
):
    study = new_study(PAIRS, example)
    answer_with(study, lambda _: "second", 10)
    shutil.move(example.folder, tmp_path / "away")
    with Study.open(study.path) as orphan:
        orphan.export_answers(tmp_path / "answers.csv")
        with pytest.raises(SemsortError, match="needs the index “mine”"):
            orphan.next_question()
    answers = answers_of(read_table(tmp_path / "answers.csv"))
    assert answers == study.answers
    assert ",=1+1" not in (tmp_path / "answers.csv").read_text()
    with Study.open(study.path, tmp_path / "away") as found:
        assert train(example, answers).score(PAIRS) == pytest.approx(found.model.score(PAIRS))


def test_save_as_goes_on_in_the_copy(new_study, answer_with, tmp_path):
    study = new_study(PAIRS)
    original = study.path
    answer_with(study, lambda _: "first", 2)
    study.save_as(original)
    study.save_as(tmp_path / "copy ü#?.semsort")
    answer_with(study, lambda _: "first", 1)
    with pytest.raises(SemsortError, match="already exists"):
        study.save_as(original)
    with Study.open(original) as left, Study.open(tmp_path / "copy ü#?.semsort") as copy:
        assert (len(left.answers), len(copy.answers)) == (2, 3)


def test_a_commit_waits_until_the_journal_is_gone_from_the_disk(new_study):
    with closing(database.connect(new_study(PAIRS).path)) as connection:
        assert connection.execute("PRAGMA synchronous").fetchone() == (3,)  # EXTRA


def test_mistakes_store_nothing(new_study, starter, tmp_path):
    study = new_study(PAIRS)
    with pytest.raises(SemsortError, match="already exists"):
        Study.create(study.path, starter, PAIRS)
    with pytest.raises(SemsortError, match="no choice"):
        study.answer(study.next_question(), "left")
    with pytest.raises(SemsortError, match="not two pairs of this study's deck"):
        study.answer(Question(("a", "b"), PAIRS[0]), "first")
    with pytest.raises(SemsortError, match="no learner"):
        new_study(PAIRS, learner="best")
    with pytest.raises(SemsortError, match="no study at"):
        Study.open(tmp_path / "typo.semsort")
    assert study.undo() is None
    assert list(tmp_path.glob("*.semsort")) == [study.path]


def test_a_newer_study_is_refused_by_name(new_study):
    path = new_study(PAIRS).path
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 5")
    with pytest.raises(SemsortError, match="format version 5"):
        Study.open(path)


def test_checks_are_predicted_before_they_are_answered(new_study, answer_with, wordsim):
    study = new_study(wordsim.pairs)

    def contrarian(question):
        first, second = study.model.score([question.first, question.second])
        return "second" if first > second else "first"

    answer_with(study, contrarian, 35)
    curve = CheckCurve.of(study.entries)
    assert curve.checks.tolist() == [1, 2, 3, 4, 5]
    assert not curve.personal.any()


def test_the_ratings_curve_is_the_same_live_and_replayed(
    new_study, answer_with, wordsim, wordsim_rater
):
    study = new_study(wordsim.pairs)
    live = RatingsCurve(study.loop, wordsim)
    for _ in range(12):
        answer_with(study, wordsim_rater, 1)
        live.update()
    study.undo()
    assert live.update() == RatingsCurve(study.loop, wordsim).update()


def test_advice_does_not_say_stop_at_the_start_of_a_large_deck(new_study, answer_with):
    study = new_study()
    answer_with(study, lambda _: "tie", 12)
    assert not study.advice().may_stop


def test_advice_says_stop_once_a_deck_is_sorted(new_study, answer_with, wordsim, wordsim_rater):
    study = new_study(wordsim.pairs[:25])
    at_first = study.advice()
    answer_with(study, wordsim_rater, 150)
    assert (at_first.may_stop, study.advice().may_stop) == (False, True)
    assert study.advice().agreement > at_first.agreement + 0.1
