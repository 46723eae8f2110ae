"""Work that goes on until it is killed. Each piece that is done is confirmed by a line."""

import os
import random
import sys
import tempfile
from itertools import count, cycle
from pathlib import Path

from semsort_gui import Study, export
from semsort_gui.corpus.background import index_in_child
from semsort_gui.corpus.indexing import index_sources
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.locations import REFERENCE_RATINGS
from semsort_gui.tables.ratings import read_ratings

EXPORTS = {"model": "me.semmodel", "answers": "answers.csv", "scores": "scores.csv"}


def furnish(desk):
    pairs = read_ratings(REFERENCE_RATINGS).pairs
    words, chance = sorted({word for pair in pairs for word in pair}), random.Random(0)
    paragraphs = (" ".join(chance.choices(words, k=12)) + "." for _ in range(300))
    (desk / "texts.txt").write_text("\n\n".join(paragraphs))
    with Study.create(desk / "me.semsort", pairs=pairs) as study:
        study.answer(study.next_question(), "first")


def answering(desk):
    with Study.open(desk / "me.semsort") as study:
        for choice in cycle(["first", "second", "tie", "skip"]):
            study.answer(study.next_question(), choice)
            yield choice


def exporting(desk):
    with Study.open(desk / "me.semsort") as study:
        for what, name in cycle(EXPORTS.items()):
            export(study, desk / name, what)
            yield name


def indexing(desk, build=index_sources):
    for number in count():
        if not (folder := desk / f"index {number}").exists():
            build(Recipe([desk / "texts.txt"], counts_only=True), folder, lambda _: None)
            yield folder.name


def indexing_in_a_child(desk):
    yield "started"
    yield from indexing(desk, index_in_child)


def run(work, desk, environment, output):
    """Any process that this one starts shares `output`, which so stays open until all are gone."""
    os.environ.clear()
    os.environ.update(environment)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output.fileno(), stream.fileno())
    for piece in work(desk):
        os.write(output.fileno(), f"{piece}\n".encode())


def warm_up():
    with tempfile.TemporaryDirectory() as folder:
        furnish(desk := Path(folder))
        for work in (answering(desk), exporting(desk), indexing(desk)):
            for _ in EXPORTS:
                next(work)
            work.close()
