"""The sorter over a sentence model: the answers move its weights, and each asked pair's score."""

from collections.abc import Sequence

import numpy as np

from semsort_gui.model.lesson import Lesson
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.model.sentences.reading import has_words
from semsort_gui.model.sorter import Prior, fit_sorter
from semsort_gui.vocabulary import Pair, Preferences

_OWN_DEVIATION = 0.7
"""Of a pair's true score from what its features predict."""
_WEIGHT_DEVIATION = 0.15
"""Of a feature's weight, before any answer."""


class SentenceLearner:
    def __init__(self, start: SentenceModel, deck: Sequence[Pair]) -> None:
        self.deck, self._start = deck, start
        features = start.features(deck)
        self._prior = Prior(
            start.raw(features),
            np.full(len(deck), _OWN_DEVIATION**2),
            features,
            np.full(features.shape[1], _WEIGHT_DEVIATION**2),
        )
        self._has_words = np.array([all(map(has_words, pair)) for pair in deck], np.bool_)

    def learn(self, preferences: Preferences) -> Lesson:
        fit = fit_sorter(self._prior, preferences)
        raw, asked = fit.belief.means, fit.asked
        asked_pairs = [self.deck[place] for place in asked.tolist()]
        model = self._start.with_answers(fit.parameters, asked_pairs, raw[asked])
        has_score = self._has_words.copy()
        has_score[asked] = True
        return Lesson(model, model.scale(raw) * has_score, fit.belief)
