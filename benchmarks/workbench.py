"""Neighbours, batch scoring beside gensim, and the demo. Run it alone."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from indexing import index as build
from indexing import unpacked_enwiki
from report import print_table, run_tables

from semsort_gui import open_index
from semsort_gui.corpus.index import Index
from semsort_gui.model.learners import make_learner
from semsort_gui.model.model import Model
from semsort_gui.questions.corpus_deck import draw_deck
from semsort_gui.simulation.demo import FIELDS, Demo
from semsort_gui.simulation.raters import random_preferences

PAIRS = 1_000_000
DEMOS = 40


def seconds(work) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def trained(index: Index) -> Model:
    deck = draw_deck(index, 0)
    scores = np.random.default_rng(0).normal(size=len(deck))
    return make_learner("default", index, deck).learn(random_preferences(scores, 300, 0)).model


def neighbour_times(model: Model) -> Iterator[str]:
    generator, index = np.random.default_rng(0), model.index
    yield f"{1000 * seconds(partial(model.related, 'cat')):.0f}"
    model.related(index.word(50_000))
    for first, end in [(0, 100), (100, 24_000), (24_000, index.term_count)]:
        words = map(index.word, generator.choice(np.arange(first, end), 100, replace=False))
        times = [1000 * seconds(partial(model.related, word)) for word in words]
        yield f"{np.median(times):.0f} / {max(times):.0f}"


def scoring_times(model: Model) -> list[str]:
    from gensim.models import KeyedVectors

    words = list(map(model.index.word, range(len(model.index.vectors))))
    vectors = KeyedVectors(model.index.vectors.shape[1])
    vectors.add_vectors(words, model.index.vectors)
    places = np.random.default_rng(0).integers(len(words), size=(PAIRS, 2)).tolist()
    pairs = [(words[one], words[other]) for one, other in places]
    ours = seconds(partial(model.score, pairs))
    theirs = seconds(lambda: [vectors.similarity(*pair) for pair in pairs])
    return [f"{ours:.1f} s", f"{theirs:.1f} s", f"{theirs / ours:.1f}x"]


def look_ups(data: Path) -> None:
    with unpacked_enwiki(data) as (text, folder):
        build(text, folder)
        models = {"starter": trained(open_index()), "enwiki-2015": trained(open_index(folder))}
        headings = ["ms, median / worst", "very first", "commonest 100", "up to 24,000", "rarer"]
        print_table(headings, ([name, *neighbour_times(m)] for name, m in models.items()))
        print()
        headings = ["a million pairs", "`score`", "gensim's `similarity`", "ratio"]
        print_table(headings, ([name, *scoring_times(m)] for name, m in models.items()))


def demo(data: Path) -> None:
    results = []
    for seed in range(100, 100 + DEMOS):
        show, row = Demo(seed), []
        for count in range(1, 101):
            show.answer_both()
            if count in (25, 50, 100):
                portraits = show.portraits(["play"])
                row.append(tuple(portrait.shifts[0].category for portrait in portraits) == FIELDS)
        musician, fan = (set(portrait.neighbours[0]) for portrait in portraits)
        results.append([*row, len(musician & fan)])
    *leads, common = np.array(results, float).T
    cells = [
        *(f"{led.mean():.0%}" for led in leads),
        f"{common.mean():.1f}, at most {common.max():.0f}",
    ]
    headings = ["runs", "both fields lead at 25", 50, 100, "words common to the lists for “play”"]
    print_table(headings, [[DEMOS, *cells]])


if __name__ == "__main__":
    run_tables(__doc__, [look_ups, demo])
