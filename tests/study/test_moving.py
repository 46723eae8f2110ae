import shutil
import sqlite3
from contextlib import closing
from itertools import combinations

import numpy as np
import pytest

from semsort_gui import SemsortError, Study
from semsort_gui.study.snapshot import Snapshot

PAIRS = list(combinations(["play", "guitar", "team", "club", "tiger"], 2))


def test_a_moved_study_is_the_one_that_its_answers_teach_there(new_study, answer_with, example):
    study = new_study(PAIRS)
    answer_with(study, lambda _: "first", 9)
    entries = study.entries
    study.move_to(example.folder)
    fresh = new_study(PAIRS, example, answers=study.answers)
    with Study.open(study.path) as reopened:
        assert (reopened.deck, reopened.entries) == (PAIRS, entries)
        assert reopened.unknown_terms == ["tiger"]
        for moved in (study, reopened):
            np.testing.assert_array_equal(moved.model.score(PAIRS), fresh.model.score(PAIRS))


def test_checks_start_afresh_from_the_move_even_after_undo(new_study, answer_with, example):
    study = new_study(PAIRS, strategy="random")
    answer_with(study, lambda _: "first", 4)
    study.move_to(example)
    study.undo()
    answer_with(study, lambda _: "first", 2)
    study.move_to(example)
    with Study.open(study.path) as reopened:
        snapshot = Snapshot.of(reopened)
    assert snapshot.moves == [3]
    assert snapshot.checks.checks.tolist() == [1, 2, 3, 1, 2]


def test_a_failed_move_changes_nothing(new_study, answer_with, example, starter, tmp_path):
    study = new_study(PAIRS)
    with pytest.raises(SemsortError, match="no index at"):
        study.move_to(tmp_path)
    with Study.open(study.path) as twin:
        answer_with(twin, lambda _: "first", 1)
    with pytest.raises(SemsortError, match="another window"):
        study.move_to(example)
    with Study.open(study.path) as reopened:
        assert study.model.index is reopened.model.index is starter


def test_a_move_needs_neither_the_old_index_nor_a_record_of_moves(new_study, example, starter):
    path = new_study(PAIRS, example).path
    shutil.rmtree(example.folder)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript("""
            DROP TABLE seal;
            ALTER TABLE answers DROP COLUMN checksum;
            UPDATE study SET description = json_remove(description, '$.moved_after');
        """)
    with Study.open(path) as study:
        study.move_to(starter)
        assert study.next_question()
