"""Whatever is done to a study, it stays the one that a replay of its file gives."""

import tempfile
from contextlib import suppress
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from semsort_gui import SemsortError, Study, export, load_model
from semsort_gui.files import unused_path
from semsort_gui.study.snapshot import Snapshot
from semsort_gui.tables.word_lists import read_list
from semsort_gui.vocabulary import Answer

PAIRS = list(combinations(["play", "guitar", "team", "club", "=1+1"], 2))
choices = st.sampled_from(["first", "second", "tie", "skip"])
places = st.integers(0, 99)
with_answers = precondition(lambda steps: steps.expected)


class Steps(RuleBasedStateMachine):
    def __init__(self, folder, index, options, taken):
        super().__init__()
        self.study = Study.create(folder / "s.semsort", index, PAIRS[:6], **options)
        self.study.configure(repeats=0.3)
        self.expected, self.past, self.future, self.taken = [], [], [], taken

    def expect(self, answers):
        self.past.append(self.expected)
        self.expected, self.future = answers, []

    def hits_and_misses(self):
        checks = Snapshot.of(self.study).checks
        return checks.checks[-1:].tolist(), checks.personal[-1:].tolist()

    @rule(given=st.lists(choices, min_size=1, max_size=4))
    def answer(self, given):
        for choice in given:
            self.study.revisit([])  # an undo may have put one back
            if question := self.study.next_question():
                self.taken.add(choice)
                self.study.answer(question, choice)
                self.expect([*self.expected, Answer(question, choice)])

    @with_answers
    @rule(place=places, choice=choices)
    def edit(self, place, choice):
        answers, place, curve = [*self.expected], place % len(self.expected), self.hits_and_misses()
        self.study.edit(place, choice)
        self.taken.add("edit")
        if answers[place].choice != choice:
            answers[place] = Answer(answers[place].question, choice)
            self.expect(answers)
        assert self.hits_and_misses() == curve

    @with_answers
    @rule(place=places)
    def remove(self, place):
        place, curve = place % len(self.expected), self.hits_and_misses()
        self.study.remove(place)
        self.expect(self.expected[:place] + self.expected[place + 1 :])
        assert self.hits_and_misses() == curve

    @rule()
    def undo(self):
        if self.study.undo():
            self.taken.add("undo")
            self.future.append(self.expected)
            self.expected = self.past.pop() if self.past else self.expected[:-1]
        else:
            assert not self.past and not self.expected

    @rule()
    def redo(self):
        assert bool(self.study.redo()) == bool(self.future)
        if self.future:
            self.past.append(self.expected)
            self.expected = self.future.pop()

    @rule(pair=st.sampled_from(PAIRS))
    def challenge(self, pair):
        with suppress(SemsortError):  # it may have met every other pair
            self.study.challenge(pair)
            question = self.study.next_question()
            assert pair in (question.first, question.second) and not question.is_check
        assert pair in self.study.deck

    @rule()
    def reopen(self):
        self.study.close()
        self.taken.add("reopen")
        self.study, self.past, self.future = Study.open(self.study.path), [], []

    @with_answers
    @rule()
    def export(self):
        self.taken.add("export")
        self.study.export_answers(path := self.study.path.with_suffix(".csv"))
        assert read_list(path).answers == self.expected
        export(self.study, path := path.with_suffix(".semmodel"))
        np.testing.assert_array_equal(load_model(path).score(PAIRS), self.study.model.score(PAIRS))

    @with_answers
    @rule(place=places, choice=choices)
    def revisit(self, place, choice):
        answers, place = [*self.expected], place % len(self.expected)
        self.study.revisit([place])
        self.study.answer(self.study.next_question(), choice)
        answers[place] = Answer(answers[place].question, choice)
        self.expect(answers)

    @rule()
    def save_as(self):
        self.study.save_as(unused_path(self.study.path.parent, "copy", ".semsort"))
        self.past, self.future = [], []

    @invariant()
    def equals_a_replay(self):
        study = self.study
        assert study.answers == self.expected
        with Study.open(study.path) as fresh:
            assert (fresh.entries, fresh.deck) == (study.entries, study.deck)
            assert fresh.description == study.description
            np.testing.assert_array_equal(fresh.model.score(PAIRS), study.model.score(PAIRS))

    def teardown(self):
        self.study.close()


@pytest.mark.parametrize(
    "options", [{}, {"strategy": "insertion"}, {"strategy": "random", "learner": "paper"}], ids=str
)
def test_any_steps(example, tmp_path, options):
    taken = set()
    run_state_machine_as_test(
        lambda: Steps(Path(tempfile.mkdtemp(dir=tmp_path)), example, options, taken),
        settings=settings(max_examples=6, stateful_step_count=30),
    )
    assert taken == {"first", "second", "tie", "skip", "undo", "edit", "reopen", "export"}
