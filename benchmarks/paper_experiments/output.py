"""An experiment's baselines and learning curves, as tables and as a figure."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from gss import nsd_scores
from report import print_table, summarise

from paper_experiments.curves import MEASURES, LearningCurve
from paper_experiments.esa import esa_scores
from paper_experiments.plan import Plan
from semsort_gui.corpus.index import Index
from semsort_gui.metrics import preference_accuracy, ranks, spearman
from semsort_gui.model.evidence import Evidence
from semsort_gui.vocabulary import Floats, Pair

BASELINES = ("NSD", "ESA", "NSD accuracy", "ESA accuracy", "pairs that co-occur", "ceiling")


class Figure(NamedTuple):
    file_name: str
    title: str
    levels: Mapping[str, float]
    """Spearman correlations to draw as level lines."""


def baselines(index: Index, pairs: Sequence[Pair], truth: Floats) -> dict[str, float]:
    """The ceiling is the Spearman of putting every pair that shares a context in its true order.

    No weights can move the other pairs, so the `paper` learner can hardly pass it.
    """
    nsd, esa = nsd_scores(index, pairs), esa_scores(index, pairs)
    co_occur = np.isfinite(nsd)
    values = (
        *(measure(s, truth) for measure in (spearman, preference_accuracy) for s in (nsd, esa)),
        co_occur.mean(),
        spearman(np.where(co_occur, ranks(truth), nsd), truth),
    )
    return dict(zip(BASELINES, values, strict=True))


def describe_rater(
    name: str, rater: Index, background: Index, pairs: Sequence[Pair], truth: Floats
) -> None:
    """One who has read little has seen mostly common words together, and so favours those."""
    evidence = Evidence(background, pairs)
    commonness = evidence.frequencies[evidence.ones] * evidence.frequencies[evidence.others]
    print(
        f"\nThe {name} rater has read {rater.context_count:,} contexts, and seen "
        f"{np.isfinite(truth).mean():.1%} of {len(pairs):,} pairs together. The words' "
        f"frequencies alone have a Spearman of {spearman(commonness, truth):.3f} with its scores."
    )


def show_baselines(by_background: Mapping[str, Mapping[str, float]]) -> None:
    rows = ([name, *(f"{v:.3f}" for v in row.values())] for name, row in by_background.items())
    print()
    print_table(["untrained", *BASELINES], rows)


def show_curves(
    plan: Plan,
    figure: Figure,
    curves: Sequence[LearningCurve],
    sizes: Sequence[int],
    headings: Sequence[str],
) -> None:
    print(f"\n{figure.title}")
    for place, measure in enumerate(MEASURES):
        rows = ([f"{c.background}, {c.learner}", *_cells(c.results[..., place])] for c in curves)
        print()
        print_table([measure, *headings], rows)
    if plan.plots:
        from paper_experiments.plots import save_curves  # Qt is needed only here

        save_curves(plan.plots / figure.file_name, figure.title, curves, sizes, figure.levels)


def _cells(results: Floats) -> list[str]:
    """Without training, or with one seed, there is no error to give."""
    return [
        cell if np.ptp(column) else f"{column[0]:.3f}"
        for cell, column in zip(summarise(results), results.T, strict=True)
    ]
