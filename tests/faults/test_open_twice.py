import sqlite3
from contextlib import closing

import pytest

from semsort_gui import SemsortError, Study
from semsort_gui.study import database


def test_the_second_to_write_is_told_to_open_it_again(study, answer):
    with Study.open(study.path) as twin:
        answer(study)
        for change in (lambda: answer(twin), twin.undo, lambda: twin.configure(repeats=0.1)):
            with pytest.raises(SemsortError, match=r"another window.*Open it again"):
                change()
    answer(study)
    with Study.open(study.path) as reopened:
        assert reopened.entries == study.entries


def test_a_copy_from_the_stale_one_has_every_answer(study, answer, desk):
    with Study.open(study.path) as twin:
        twin.next_question()
        answer(study)
        twin.save_as(desk / "copy.semsort")
        assert (twin.entries, twin.next_question()) == (study.entries, study.next_question())


def test_a_study_that_another_window_saved_over_takes_no_answer(study, answer, new_study):
    other = new_study([("tiger", "cat"), ("book", "paper")])
    other.save_as(study.path, replace=True)
    with pytest.raises(SemsortError, match="moved, deleted or replaced"):
        answer(study)
    with Study.open(study.path) as reopened:
        assert reopened.deck == other.deck


def test_a_locked_study_is_not_called_damaged(study, answer, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_SECONDS", 0)
    with Study.open(study.path) as twin:
        with closing(sqlite3.connect(study.path)) as other:
            other.execute("BEGIN EXCLUSIVE")
            for action in (lambda: Study.open(study.path), lambda: answer(twin)):
                with pytest.raises(SemsortError, match="locked by another program"):
                    action()
        answer(twin)
        assert twin.entries[:-1] == study.entries
