"""Simulated studies, through the same loop as the window's."""

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TypeVar

import numpy as np

from semsort_gui.corpus.opening import open_index
from semsort_gui.errors import SemsortError
from semsort_gui.metrics import spearman
from semsort_gui.model.lesson import Lesson
from semsort_gui.simulation.raters import EXACT, Manner, Rater
from semsort_gui.study.advice import estimate_agreement
from semsort_gui.study.curves import scorer
from semsort_gui.study.loop import Loop, Settings
from semsort_gui.vocabulary import Choice, Floats, Pair, Question, plain

Task = TypeVar("Task")
Result = TypeVar("Result")
MEASURES = ("deck", "held_out", "estimated_agreement")


@dataclass(frozen=True)
class Run:
    """One simulated person's study."""

    index_folder: Path
    pairs: Sequence[Pair]
    scores: Floats
    answer_counts: Sequence[int]
    """Where to measure, in rising order."""
    settings: Settings
    manner: Manner = EXACT
    held_out: float = 0.0
    """The share of the pairs kept out of the deck, and so never asked."""


def play(
    loop: Loop, rater: Callable[[Question], Choice], answer_counts: Sequence[int]
) -> Iterator[Lesson]:
    """Yield the lesson at each count. Check questions count like any other."""
    for count in answer_counts:
        while len(loop.situation.history) < count and (question := loop.next_question()):
            loop.add(question, rater(question))
        yield loop.lesson()


def split(run: Run) -> tuple[list[int], list[int]]:
    """The places of the deck's pairs and of those held out."""
    is_askable = [plain(one) != plain(other) for one, other in run.pairs]
    usable = np.flatnonzero(is_askable & ~np.isnan(run.scores))
    shuffled = np.random.default_rng(run.settings.seed).permutation(usable).tolist()
    held = round(run.held_out * len(shuffled))
    if len(shuffled) - held < 2:
        raise SemsortError("Fewer than two rated pairs are left to ask about. Add ratings.")
    return shuffled[held:], shuffled[:held]


def measure(run: Run) -> Floats:
    """(answer counts, MEASURES). The first two are Spearman with the rater's scores."""
    asked, held = split(run)
    deck, held_pairs = [run.pairs[p] for p in asked], [run.pairs[p] for p in held]
    loop = Loop(_cached_index(run.index_folder), deck, run.settings)
    rater = Rater(deck, run.scores[asked], run.manner, run.settings.seed)
    score_held = scorer(loop.untrained.model, held_pairs)
    return np.array(
        [
            (
                spearman(lesson.scores, run.scores[asked]),
                spearman(score_held(lesson.model), run.scores[held]),
                estimate_agreement(lesson),
            )
            for lesson in play(loop, rater, run.answer_counts)
        ]
    )


def over_seeds(run: Run, seeds: int) -> list[Run]:
    first = run.settings.seed
    return [replace(run, settings=replace(run.settings, seed=first + n)) for n in range(seeds)]


def mean_and_error(results: Sequence[Floats]) -> tuple[Floats, Floats]:
    """Over runs. A single run has a standard error of NaN."""
    means = np.mean(results, axis=0)
    if len(results) < 2:
        return means, np.full_like(means, np.nan)
    return means, np.std(results, axis=0, ddof=1) / np.sqrt(len(results))


def on_all_cores(work: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
    """In the tasks' order. Processes, because most of a step holds the GIL."""
    workers = min(len(tasks), os.cpu_count() or 1)
    if workers < 2:
        yield from map(work, tasks)
        return
    # The matrices are small, and each process's own threads would only fight over the cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))
    try:
        yield from pool.map(work, tasks)
    finally:
        pool.shutdown(cancel_futures=True)


_cached_index = cache(open_index)
