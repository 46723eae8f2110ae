"""Experiments 1 and 2: Wikipedia learns Gutenberg's scores of all pairs of the commonest words."""

import sys
from collections.abc import Sequence
from functools import cached_property, partial

import numpy as np
from gss import all_pairs, dictionary, nsd_scores

from paper_experiments.curves import LearningCurve, measure_curve
from paper_experiments.output import Figure, baselines, describe_rater, show_baselines, show_curves
from paper_experiments.plan import Plan
from semsort_gui.corpus.index import Index
from semsort_gui.model.blend import Blend
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.model import Model
from semsort_gui.vocabulary import Floats, Pair, Preferences

BACKGROUND = "enwiki"


class ManyPairs:
    """More pairs than most training sets name, so a learner is given only those named."""

    def __init__(self, plan: Plan, index: Index, pairs: Sequence[Pair]) -> None:
        self._plan, self._index, self._pairs = plan, index, pairs

    def train(self, learner: str, preferences: Preferences) -> Model:
        print(f"Training the {learner} learner on {len(preferences.winners):,}", file=sys.stderr)
        named, places = np.unique([preferences.winners, preferences.losers], return_inverse=True)
        winners, losers = places.reshape(2, -1)
        deck = [self._pairs[place] for place in named.tolist()]
        renumbered = preferences._replace(winners=winners, losers=losers)
        return self._plan.learner(learner, self._index, deck).learn(renumbered).model

    def learn_scores(self, learner: str, preferences: Preferences) -> Floats:
        model = self.train(learner, preferences)
        if learner == "paper":
            return nsd_scores(self._index, self._pairs, model.context_weights)
        return model.score_prepared(self._blend)

    @cached_property
    def _blend(self) -> Blend:
        return Blend(Evidence(self._index, self._pairs))


def large_scale(plan: Plan) -> None:
    _learn_gss(plan, 1, plan.words)


def medium_scale(plan: Plan) -> None:
    _learn_gss(plan, 2, plan.words // 2)


def _learn_gss(plan: Plan, number: int, word_count: int) -> None:
    """On a random `word_count` of the dictionary's words."""
    background, rater = plan.corpora.index(BACKGROUND), plan.corpora.index("Gutenberg", "sentence")
    words = np.random.default_rng(0).permutation(dictionary(background, rater, plan.words))
    pairs = all_pairs(words[:word_count].tolist())
    truth, sizes = nsd_scores(rater, pairs), [0, *plan.sizes]
    describe_rater("Gutenberg", rater, background, pairs, truth)
    untrained = baselines(background, pairs, truth)
    show_baselines({BACKGROUND: untrained})

    many, curves = ManyPairs(plan, background, pairs), []
    for learner in plan.learners:
        results = measure_curve(partial(many.learn_scores, learner), truth, sizes, plan.seeds)
        curves.append(LearningCurve(BACKGROUND, learner, results))
    title = f"Figure {number}: Gutenberg's scores of {word_count:,} words"
    levels = {name: round(untrained[name], 3) for name in ("NSD", "ESA")}
    figure = Figure(f"figure-{number}.png", title, levels)
    show_curves(plan, figure, curves, sizes, [f"{size:,}" for size in sizes])
