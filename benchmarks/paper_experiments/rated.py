"""Experiments 3 to 5, on the pairs of WordSim353, Miller-Charles and Rubenstein-Goodenough."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import comb
from typing import NamedTuple

import numpy as np
from gss import nsd_scores

from paper_experiments.curves import LearningCurve, measure_curve
from paper_experiments.output import Figure, baselines, show_baselines, show_curves
from paper_experiments.plan import Plan
from semsort_gui.corpus.index import Index
from semsort_gui.corpus.recipe import CONTEXT_KINDS
from semsort_gui.vocabulary import Floats, Pair

WORDSIM = "wordsim353.csv"
WORDSIM_PERCENTS = (0, 0.5, 1, 1.5, 2, 3, 4, 8)
SUBJECTIVE_PERCENTS = (0, 0.5, 1, 2, 4, 8)
SIMILARITY_PERCENTS = (0, 2, 5, 10, 20, 40)


class Task(NamedTuple):
    background: Index
    pairs: Sequence[Pair]
    truth: Floats


def wordsim(plan: Plan) -> None:
    names = ["enwiki", "Gutenberg", "Wikispeedia", "both Wikipedias", "starter"]
    figure = Figure("figure-3.png", "Figure 3: WordSim353", _published(0.82, 0.8654))
    tasks = _tasks(plan, WORDSIM, {name: plan.corpora.index(name) for name in names})
    _compare(plan, figure, tasks, WORDSIM_PERCENTS)


def contexts(plan: Plan) -> None:
    """Only for the `paper` learner, which has nothing but contexts to go by."""
    indexes = {f"{kind}s": plan.corpora.index("Gutenberg", kind) for kind in CONTEXT_KINDS}
    title = "Figure 4: WordSim353 with Gutenberg's contexts"
    figure = Figure("figure-4.png", title, _published(0.82, 0.8654))
    tasks = _tasks(plan, WORDSIM, indexes)
    _compare(replace(plan, learners=["paper"]), figure, tasks, WORDSIM_PERCENTS)


def subjective(plan: Plan) -> None:
    pairs, tasks = plan.corpora.ratings(WORDSIM).pairs, {}
    for background, rater in [("enwiki", "Gutenberg"), ("Gutenberg", "enwiki")]:
        truth = nsd_scores(plan.corpora.index(rater), pairs)
        known = np.flatnonzero(~np.isnan(truth))
        task = Task(plan.corpora.index(background), [pairs[p] for p in known], truth[known])
        tasks[f"{background} learns {rater}"] = task
    figure = Figure("table-1.png", "Table 1: one corpus learns another's scores", {})
    _compare(plan, figure, tasks, SUBJECTIVE_PERCENTS)


def similarity(plan: Plan) -> None:
    indexes = {name: plan.corpora.index(name) for name in ("enwiki", "both Wikipedias")}
    for file_name, number, name, levels in [
        ("mc30.txt", 5, "Miller and Charles", _published(0.9, 0.92)),
        ("rg65.txt", 6, "Rubenstein and Goodenough", _published(0.8614, 0.96)),
    ]:
        figure = Figure(f"figure-{number}.png", f"Figure {number}: {name}", levels)
        _compare(plan, figure, _tasks(plan, file_name, indexes), SIMILARITY_PERCENTS)


def _published(unsupervised: float, supervised: float) -> dict[str, float]:
    """The best earlier results, as the paper's captions give them."""
    return {"best unsupervised": unsupervised, "best supervised": supervised}


def _tasks(plan: Plan, file_name: str, indexes: Mapping[str, Index]) -> dict[str, Task]:
    ratings = plan.corpora.ratings(file_name)
    return {name: Task(index, ratings.pairs, ratings.scores) for name, index in indexes.items()}


def _compare(
    plan: Plan, figure: Figure, tasks: Mapping[str, Task], percents: Sequence[float]
) -> None:
    """The percents are of all pairs of pairs, in the task that has fewest."""
    preferences = comb(min(len(task.pairs) for task in tasks.values()), 2)
    sizes = [round(preferences * percent / 100) for percent in percents]
    show_baselines({name: baselines(*task) for name, task in tasks.items()})
    curves = [
        LearningCurve(name, learner, _measure(plan, task, learner, sizes))
        for name, task in tasks.items()
        for learner in plan.learners
    ]
    headings = [f"{percent}% ({size:,})" for percent, size in zip(percents, sizes, strict=True)]
    show_curves(plan, figure, curves, sizes, headings)


def _measure(plan: Plan, task: Task, name: str, sizes: Sequence[int]) -> Floats:
    learner = plan.learner(name, task.background, task.pairs)
    return measure_curve(
        lambda trained: learner.learn(trained).scores, task.truth, sizes, plan.seeds
    )
