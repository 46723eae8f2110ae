"""The paper's learner: SemanticSort alone, from equal weights. Its score is exactly -WNSD."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.metrics import ranks
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.leanings import informative
from semsort_gui.model.lesson import Lesson
from semsort_gui.model.measure import wnsd
from semsort_gui.model.model import Model
from semsort_gui.model.movable import Movable
from semsort_gui.model.parameters import Parameters
from semsort_gui.model.semantic_sort import Headway, Outcome, Schedule, semantic_sort
from semsort_gui.model.sorter import sort_from_prior
from semsort_gui.vocabulary import Floats, Ints, Pair, Preferences


class PaperLearner:
    def __init__(
        self,
        index: Index,
        deck: Sequence[Pair],
        schedule: Schedule | None = None,
        report: Callable[[Headway], object] = lambda headway: None,
    ) -> None:
        self.deck = deck
        self._schedule, self._report = schedule or Schedule(), report
        self._evidence = Evidence(index, deck)
        self._movable = Movable.of(self._evidence)
        totals = [index.context_count, index.context_pair_counts.sum()]
        self._equal_sums = np.append(self._evidence.frequencies, totals)

        # Questions are chosen by a sorter that starts from the untrained order.
        nothing = np.empty(0, np.int64)
        untrained = self._scores(self._train(nothing, nothing))
        self._prior = 2.4 * (ranks(untrained) / (len(deck) + 1) - 0.5)

    def learn(self, preferences: Preferences) -> Lesson:
        index = self._evidence.index
        outcome = self._train(*informative(preferences, self._evidence))
        moved = outcome.weights != 1
        parameters = replace(
            Parameters.untrained(index),
            moved_contexts=self._movable.contexts[moved],
            moved_weights=outcome.weights[moved],
        )
        settings = vars(self._schedule) | {"unsatisfiable": outcome.unsatisfiable}
        model = Model(index, "paper", settings, parameters)
        return Lesson(model, self._scores(outcome), sort_from_prior(self._prior, 0.8, preferences))

    def _train(self, winners: Ints, losers: Ints) -> Outcome:
        weights = np.ones(len(self._movable.contexts))
        head_starts = np.zeros(len(winners))
        return semantic_sort(
            self._movable,
            weights,
            self._equal_sums,
            winners,
            losers,
            self._schedule,
            head_starts,
            self._report,
        )

    def _scores(self, outcome: Outcome) -> Floats:
        with np.errstate(all="ignore"):
            return np.where(
                self._evidence.known,
                -wnsd(self._movable.sums(outcome.weights, outcome.running_sums), 0),
                np.nan,
            )
