"""Section 7: what the weights show of a rater who has read only about music, or only sports."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np
from gss import all_pairs, dictionary, nsd_scores
from report import print_table

from paper_experiments.corpora import Corpora
from paper_experiments.large import ManyPairs
from paper_experiments.output import describe_rater
from paper_experiments.plan import Plan
from semsort_gui.corpus.documents import Document, Listed
from semsort_gui.corpus.index import Index
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.model.learners import train
from semsort_gui.model.model import Model
from semsort_gui.simulation.raters import random_preferences

FIELDS = {
    "Music": ("Music",),
    "Sports": ("Everyday life/Sports", "People/Sports and games people"),
}
TARGETS = ("play", "player", "record", "club")
_LISTED = 10


class Halves(NamedTuple):
    rater: Listed
    """A random half of the field's articles."""
    background: Listed
    """Every other article."""


def interpretability(plan: Plan) -> None:
    neighbours, shifts = [], []
    for number, field in enumerate(FIELDS, 7):
        rater, background = _indexes(plan.corpora, field)
        words = list(dict.fromkeys([*dictionary(background, rater, plan.words), *TARGETS]))
        pairs = all_pairs(words)
        # A target that the rater has never met is related to nothing.
        truth = np.nan_to_num(nsd_scores(rater, pairs), nan=-np.inf, neginf=-np.inf)
        describe_rater(field, rater, background, pairs, truth)
        preferences = random_preferences(truth, plan.sizes[-1], seed=0)
        many = ManyPairs(plan, background, pairs)
        models = {learner: many.train(learner, preferences) for learner in plan.learners}
        for name, model in {"untrained": train(background, learner="paper"), **models}.items():
            neighbours += [[t, field, name, _most_related(model, t, words)] for t in TARGETS]
        shifts += [[field, name, *_shift_cells(model, field)] for name, model in models.items()]
        if plan.plots:
            from paper_experiments.plots import save_shifts  # Qt is needed only here

            learner, count = plan.learners[0], len(preferences.winners)
            title = f"Figure {number}: the {learner} learner after a {field} rater"
            save_shifts(plan.plots / f"figure-{number}.png", title, models[learner].shifts(), count)
    print(f"\nTable 2: after {plan.sizes[-1]:,} preferences\n")
    print_table(["term", "rater", "learner", "most related"], sorted(neighbours, key=_by_target))
    print("\nFigures 7 and 8: each category's share of the weight, over its share at the start\n")
    print_table(["rater", "learner", "the field's place", "highest", "lowest"], shifts)


def split_field(documents: Sequence[Document], field: str) -> Halves:
    """The fields become categories of their own, so that their shifts can be seen."""
    documents = [replace(d, category_path=_field_of(d) or d.category_path) for d in documents]
    inside = [place for place, d in enumerate(documents) if d.category_path == field]
    read = set(np.random.default_rng(0).permutation(inside)[::2].tolist())
    return Halves(
        Listed(d for place, d in enumerate(documents) if place in read),
        Listed(d for place, d in enumerate(documents) if place not in read),
    )


def _field_of(document: Document) -> str | None:
    return next(
        (f for f, paths in FIELDS.items() if document.category_path.startswith(paths)), None
    )


def _indexes(corpora: Corpora, field: str) -> tuple[Index, Index]:
    halves = cache(lambda: split_field(list(corpora.reading("Wikispeedia")), field))
    return (
        corpora.built(f"{field} rater", lambda: halves().rater, Recipe([], counts_only=True)),
        corpora.built(f"{field} background", lambda: halves().background, Recipe([])),
    )


def _most_related(model: Model, target: str, words: Sequence[str]) -> str:
    key = model.index.analyser.key
    others = [word for word in words if key(word) != key(target)]
    order = np.argsort(-model.score([(target, word) for word in others]), kind="stable")
    return ", ".join(others[place] for place in order[:_LISTED])


def _shift_cells(model: Model, field: str) -> list[str]:
    shifts = model.category_shifts()
    named = [f"{category} ×{2**size:.2f}" for category, size in shifts.items()]
    place = f"{list(shifts).index(field) + 1} of {len(shifts)}"
    return [place, ", ".join(named[:3]), ", ".join(named[-3:])]


def _by_target(row: Sequence[str]) -> int:
    return TARGETS.index(row[0])
