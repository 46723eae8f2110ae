from itertools import combinations, cycle

import pytest

from semsort_gui import Study
from tests.ui.conftest import choose, launch

__all__ = ["choose", "launch"]

PAIRS = list(combinations(["play", "guitar", "team", "club", "band", "song", "goal"], 2))


@pytest.fixture
def desk(tmp_path):
    """Where the person's files are, under a name that is trouble for URLs and shells."""
    (folder := tmp_path / "Zoë’s 書斎 #1?a=b 100%25, [x]").mkdir()
    return folder


@pytest.fixture
def answer():
    choices = cycle(["first", "second", "second", "tie", "first", "skip"])

    def give(study, count=1):
        for _ in range(count):
            study.answer(study.next_question(), next(choices), 1.5)

    return give


@pytest.fixture
def study(desk, example, answer):
    with Study.create(desk / "mine ü#?%41.semsort", example, PAIRS) as study:
        answer(study, 6)
        yield study
