"""The default learner. From the broad to the particular, the answers decide:

1. whether the person leans towards a field;
2. each category's weight and the person's tastes, together with each asked pair's own score;
3. by SemanticSort, the weights of single contexts, for the answers that those still get wrong;
4. by analogy, the scores of pairs that resemble the asked ones.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.model.analogy import learn_analogies
from semsort_gui.model.blend import SMOOTHING, TASTE_COUNT, Blend, closeness_gain, to_scores
from semsort_gui.model.categories import (
    CategoryCounts,
    blocks,
    count_by_group,
    distances_and_slopes,
    groups_of,
)
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.leanings import Hypotheses, informative
from semsort_gui.model.lesson import Lesson
from semsort_gui.model.measure import wnsd
from semsort_gui.model.model import Model
from semsort_gui.model.movable import Movable
from semsort_gui.model.parameters import Parameters
from semsort_gui.model.semantic_sort import Outcome, Schedule, semantic_sort
from semsort_gui.model.sorter import Prior, fit_sorter
from semsort_gui.vocabulary import Floats, Ints, Pair, Preferences

_LIKELY_LEANING = 0.9
_CLEAR_DEVIATIONS = 3.0
_FIXED = 1e-12
_MOVABLE_CONTEXTS = 100_000
"""What keeps an answer quick on a corpus of any size."""


@dataclass(frozen=True)
class DefaultSettings:
    """Each part can be switched off, to measure what it adds."""

    leanings: bool = True
    category_deviation: float = 0.4
    """Of a category's log weight, before any answer."""
    taste_deviation: float = 1.0
    own_deviation: float = 0.9
    """Of a pair's true score from what the corpus predicts."""
    unknown_deviation: float = 1.3
    analogy_variance: float = 0.25
    semantic_sort_passes: int = 3


class DefaultLearner:
    def __init__(
        self, index: Index, deck: Sequence[Pair], settings: DefaultSettings | None = None
    ) -> None:
        self.deck = deck
        self._settings = settings = settings or DefaultSettings()
        self._evidence = evidence = Evidence(index, deck)
        self._blend = Blend(evidence)
        self._counts = CategoryCounts.of(evidence)
        self._groups = len(self._counts.total)
        self._hypotheses = Hypotheses.of(self._blend, self._counts)
        self._movable = movable = Movable.of(evidence, _MOVABLE_CONTEXTS)
        movable_shared = movable.shared._replace(items=movable.contexts[movable.shared.items])
        self._unmoved_counts = self._counts.shared - count_by_group(index, movable_shared)
        self._movable_groups = groups_of(index.context_categories[movable.contexts])
        self._own_variances = (
            np.where(evidence.known, settings.own_deviation, settings.unknown_deviation) ** 2
        )
        deviations = [settings.category_deviation, settings.taste_deviation]
        self._prior_variances = np.repeat(deviations, [self._groups, TASTE_COUNT]) ** 2 + _FIXED
        # Once the traits are known, these can go. They may be most of the memory.
        _ = self._blend.traits
        del evidence.shared_contexts

        # A study's deck is split once; a huge one would not fit, and is learned only once.
        self._blocks = blocks(len(deck))
        self._split = self._counts.of_pairs(evidence) if len(self._blocks) == 1 else None

    def learn(self, preferences: Preferences) -> Lesson:
        evidence, groups = self._evidence, self._groups
        winners, losers = informative(preferences, evidence)
        weighed = slice(None if self._settings.leanings else 0)
        leanings = self._hypotheses.weigh(winners[weighed], losers[weighed])
        leaning, leaning_variances = leanings.log_weights()

        fit = fit_sorter(self._prior(leaning), preferences)
        belief, asked = fit.belief, fit.asked
        drift, tastes = np.split(fit.parameters, [groups])
        group_weights = np.exp(np.clip(leaning + drift, -7, 7))

        movable = self._movable._replace(unmoved=self._unmoved_counts @ group_weights)
        outcome = self._sort_contexts(movable, group_weights, tastes, winners, losers)
        with np.errstate(all="ignore"):
            distances = wnsd(movable.sums(outcome.weights, outcome.running_sums), SMOOTHING)
            units = np.where(evidence.known, self._blend.units(distances, tastes), np.nan)
        analogies, additions = learn_analogies(
            evidence, self._blend.cosines, fit, self._settings.analogy_variance
        )
        # The more a pair's own answers say about it, the less its likes add.
        units[asked] = belief.means[asked]
        units += additions * (belief.own_variances / self._own_variances)
        scores = to_scores(units)

        drift_variances = fit.parameter_variances[:groups]
        is_clear = np.abs(drift) >= _CLEAR_DEVIATIONS * np.sqrt(drift_variances)
        moved = outcome.weights != group_weights[self._movable_groups]
        parameters = Parameters(
            group_weights=group_weights,
            group_deviations=np.sqrt(drift_variances + leaning_variances),
            group_support=is_clear | (leanings.probabilities >= _LIKELY_LEANING),
            moved_contexts=self._movable.contexts[moved],
            moved_weights=outcome.weights[moved],
            tastes=tastes,
            analogies=analogies.ravel(),
            asked_scores=scores[asked],
        )
        asked_pairs = [self.deck[pair] for pair in asked.tolist()]
        model = Model(evidence.index, "default", vars(self._settings), parameters, asked_pairs)
        means = np.where(evidence.known, units, belief.means)
        return Lesson(model, scores, replace(belief, means=means), leanings)

    def _prior(self, leaning: Floats) -> Prior:
        """The parameters are the groups' log weights, beyond the leaning, and then the tastes."""
        known = self._evidence.known
        distances, slopes = np.empty(len(known)), np.empty((len(known), self._groups + TASTE_COUNT))
        for some in self._blocks:
            split = self._split or self._counts.of_pairs(self._evidence, some)
            distances[some], by_group = distances_and_slopes(split, np.exp(leaning), SMOOTHING)
            slopes[some, : self._groups] = -closeness_gain(self._evidence.index) * by_group
        slopes[:, self._groups :] = self._blend.slopes(distances)
        slopes[~known] = 0
        units = self._blend.units(distances, np.zeros(TASTE_COUNT))
        if not known.all():
            # A pair with an unknown word starts in the middle of the deck.
            units[~known] = np.median(units[known]) if known.any() else 0
        return Prior(units, self._own_variances, slopes, self._prior_variances)

    def _sort_contexts(
        self, movable: Movable, group_weights: Floats, tastes: Floats, winners: Ints, losers: Ints
    ) -> Outcome:
        gain = closeness_gain(self._evidence.index, tastes)
        # SemanticSort assumes that more shared weight raises a score.
        passes = self._settings.semantic_sort_passes if gain > 0.1 else 0
        rest = self._blend.apart_from_distance(tastes) / max(gain, 0.1)
        return semantic_sort(
            movable,
            group_weights[self._movable_groups],
            self._counts.running_sums(group_weights),
            winners,
            losers,
            Schedule(smoothing=SMOOTHING, max_passes=passes),
            head_starts=rest[winners] - rest[losers],
        )
