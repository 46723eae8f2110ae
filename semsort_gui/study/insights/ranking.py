"""The deck in the model's order, and how each pair came to its place."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from semsort_gui.model.blend import to_scores
from semsort_gui.model.lesson import Lesson
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.study.state import State
from semsort_gui.vocabulary import Floats, Ints, Pair, plain

_LETTERS_SORTED = 32


@dataclass(frozen=True, eq=False)
class Ranking:
    """Each array is in the order of the deck."""

    pairs: Sequence[Pair]
    scores: Floats
    """NaN if nothing is known; -inf where the paper's learner finds no shared context."""
    errors: Floats
    """One standard error of the score. NaN without a score, and for the paper's learner."""
    ranks: Floats
    """From 1, shared by equal scores; NaN without a score."""
    starting_ranks: Floats
    times_asked: Ints
    """Skipped questions count too."""
    is_of_sentences: bool

    @classmethod
    def of(cls, state: State) -> "Ranking":
        return cls(
            state.deck,
            state.lesson.scores,
            _errors(state.lesson),
            _ranks(state.lesson.scores),
            _ranks(state.untrained.scores),
            np.bincount(np.array(state.asked_places, np.int64), minlength=len(state.deck)),
            state.description.is_of_sentences,
        )

    @cached_property
    def order(self) -> Ints:
        """Places in the deck, best first, and those without a score last."""
        return np.argsort(self.ranks, kind="stable")

    @cached_property
    def rises(self) -> Floats:
        """Places gained since the start; NaN unless the pair has a rank at both ends."""
        return self.starting_ranks - self.ranks

    @cached_property
    def alphabetical_ranks(self) -> Ints:
        # numpy lets other threads run while it sorts, and `sorted` does not.
        return np.argsort(np.argsort(np.array(self._spellings, f"U{_LETTERS_SORTED}")))

    def matching(self, text: str) -> Ints:
        """The part of `order` whose pairs hold every word of `text`."""
        places, spellings = self.order.tolist(), self._spellings
        for word in plain(text.replace("–", " ")).split():
            places = [place for place in places if word in spellings[place]]
        return np.array(places, np.int64)

    @cached_property
    def _spellings(self) -> list[str]:
        return [f"{plain(one)} {plain(other)}" for one, other in self.pairs]


def _ranks(scores: Floats) -> Floats:
    return np.where(np.isnan(scores), np.nan, 1 + np.searchsorted(np.sort(-scores), -scores))


def _errors(lesson: Lesson) -> Floats:
    model = lesson.model
    if not isinstance(model, SentenceModel) and model.learner == "paper":
        # Its belief only chooses the questions, and says nothing about its scores.
        return np.full(len(lesson.scores), np.nan)
    belief = lesson.belief
    variances = belief.own_variances + np.einsum("ij,ij->i", belief.loadings, belief.loadings)
    scale = model.scale if isinstance(model, SentenceModel) else to_scores
    deviations = np.sqrt(variances)
    errors = (scale(belief.means + deviations) - scale(belief.means - deviations)) / 2
    return np.where(np.isnan(lesson.scores), np.nan, errors)
