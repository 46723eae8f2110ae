import importlib
import pkgutil
import random
import runpy
import sys

import numba
import pytest

import semsort_gui
from semsort_gui.jit import cache
from tests.faults.hardships import flipped, full_disk, read_only

FORMULAS = """
from typing import NamedTuple
from semsort_gui.jit import formula
RATE = 3
class Point(NamedTuple):
    x: int
    y: int
@formula
def scaled(x):
    return RATE * x + 1
"""
KERNELS = """
from formulas import Point, scaled
from semsort_gui.jit import kernel
@kernel
def score(point):
    return scaled(point.x)
"""


@pytest.fixture
def folder(desk, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", desk)
    return desk


@pytest.fixture
def start(folder, tmp_path, monkeypatch):
    """As a new process would. Returns the score, and whether its kernel came from the cache."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    (tmp_path / "formulas.py").write_text(FORMULAS)
    (tmp_path / "kernels.py").write_text(KERNELS)

    def run():
        sys.modules.pop("formulas", None)
        names = runpy.run_path(str(tmp_path / "kernels.py"), run_name="kernels")
        return names["score"](names["Point"](x=2, y=5)), bool(names["score"].stats.cache_hits)

    yield run
    del sys.modules["formulas"]


def test_a_damaged_kernel_is_never_run_and_is_replaced(start, folder):
    assert [start(), start()] == [(7, False), (7, True)]
    (path,) = folder.iterdir()
    whole, chance = path.read_bytes(), random.Random(0)
    flips = [flipped(whole, bit) for bit in (0, *chance.sample(range(8 * len(whole)), 5))]
    for damaged in (b"", whole[:20], whole[:-1], *flips):
        path.write_bytes(damaged)
        assert start() == (7, False)
    assert start() == (7, True)


@pytest.mark.parametrize(
    ("old", "new", "score"),
    [
        ("+ 1", "- 1", 5),
        ("+ 1", "+ 2", 8),
        ("= 3", "= 4", 9),
        ("x: int\n    y", "y: int\n    x", 7),
    ],
)
def test_a_change_in_another_file_is_noticed(start, tmp_path, old, new, score):
    start()
    (tmp_path / "formulas.py").write_text(FORMULAS.replace(old, new))
    assert [start(), start()] == [(score, False), (score, True)]


def test_a_cache_that_cannot_be_written_only_costs_time(start, folder):
    with read_only(folder):
        assert start() == (7, False)
    with full_disk(1000):
        assert start() == (7, False)
    assert [start(), start()] == [(7, False), (7, True)]


def test_no_kernel_is_known_by_an_address_which_would_differ_at_each_start():
    found = pkgutil.walk_packages(semsort_gui.__path__, "semsort_gui.")
    names = [m.name for m in found if m.name.split(".")[1] in ("corpus", "model", "questions")]
    values = [value for name in names for value in vars(importlib.import_module(name)).values()]
    kernels = [value for value in values if hasattr(value, "py_func")]
    assert len(kernels) > 30
    for kernel in kernels:
        assert " at 0x" not in repr([*cache._ingredients(kernel, set())]), kernel


def test_a_kernel_without_bounds_checks_does_not_stand_in_for_one_with(start, monkeypatch):
    start()
    monkeypatch.setattr(numba.config, "BOUNDSCHECK", 1)
    assert start() == (7, False)
