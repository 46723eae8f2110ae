"""Two or more people's models, side by side."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import Literal, NamedTuple

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.offensive import is_offensive
from semsort_gui.errors import SemsortError
from semsort_gui.files import PathLike
from semsort_gui.locations import REFERENCE_RATINGS
from semsort_gui.metrics import ranks
from semsort_gui.model.learners import train
from semsort_gui.model.lesson import AnyModel, of_words
from semsort_gui.model.model import Shift
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.study.people.agreement import Agreement, PersonScores
from semsort_gui.study.people.person import Person, read_people
from semsort_gui.study.people.phrasing import TWO_KINDS, distinct_names
from semsort_gui.tables.ratings import read_ratings
from semsort_gui.vocabulary import Flags, Floats, Ints, Pair, pair_key

Basis = Literal["shared", "joined", "reference"]
_FEWEST_SHARED = 20


class Disagreement(NamedTuple):
    pair: Pair
    percentiles: dict[str, float]
    """Among the pairs compared; 100 is the most related."""
    asked: list[str]
    """Who answered about this pair. The others' percentiles are their models' guesses."""


class Comparison:
    """Everyone is measured on the same pairs, so that the figures compare."""

    def __init__(self, people: Sequence[Person]) -> None:
        if len(people) < 2:
            raise SemsortError("A comparison needs two different people. Give another file.")
        self.people, self.is_of_sentences = people, people[0].is_of_sentences
        if any(person.is_of_sentences != self.is_of_sentences for person in people):
            raise SemsortError(f"{TWO_KINDS} Compare one kind.")
        self.names = distinct_names(person.name for person in people)
        self.basis, candidates = _pairs_to_compare(people)
        scores = np.array([person.model.score(candidates) for person in people])
        scored = ~np.isnan(scores).any(axis=0)
        self.pairs = [candidates[place] for place in np.flatnonzero(scored)]
        self.unscored_count = len(candidates) - len(self.pairs)
        scores = scores[:, scored]

        untrained = cache(lambda index, learner: train(index, (), learner))
        scores_of = cache(lambda model: model.score(self.pairs))

        def start(model: AnyModel) -> AnyModel:
            if isinstance(model, SentenceModel):
                return SentenceModel.untrained(model.words)
            return untrained(model.index, model.learner)

        everyone = [
            PersonScores(name, row, scores_of(start(p.model)), p.sheet)
            for name, row, p in zip(self.names, scores, people, strict=True)
        ]
        self.agreements = [Agreement.of(*two) for two in combinations(everyone, 2)]

        # Each has the shape (people, pairs).
        keys = [pair_key(pair) for pair in self.pairs]
        self.percentiles: Floats = np.array([100 * (ranks(s) - 0.5) / len(s) for s in scores])
        self.asked: Flags = np.array([[key in p.asked for key in keys] for p in people], np.bool_)
        self.gaps: Floats = np.ptp(self.percentiles, axis=0)
        self.by_gap: Ints = np.argsort(-self.gaps, kind="stable")
        self.shifts = {} if self.is_of_sentences else self._shifts_on_one_index()

    def disagreements(self, k: int = 10) -> list[Disagreement]:
        """The pairs with the widest gap between the highest and the lowest percentile."""
        return [
            Disagreement(
                self.pairs[place],
                dict(zip(self.names, self.percentiles[:, place].tolist(), strict=True)),
                [self.names[person] for person in np.flatnonzero(self.asked[:, place])],
            )
            for place in self.by_gap[:k]
        ]

    def neighbours(self, term: str, k: int = 10) -> dict[str, list[tuple[str, float]]]:
        related = (of_words(person.model).related(term, k) for person in self.people)
        return dict(zip(self.names, related, strict=True))

    def leading_categories(self, k: int = 10) -> list[str]:
        """Those with a supported shift first, and then those that moved most for anyone."""
        shifts = [shift for own in self.shifts.values() for shift in own.values()]
        shifts.sort(key=lambda shift: (shift.is_supported, abs(shift.size)), reverse=True)
        return list(dict.fromkeys(shift.category for shift in shifts))[:k]

    def _shifts_on_one_index(self) -> dict[str, dict[str, Shift]]:
        """By name and category, for those on the commonest index: another has other categories."""
        fingerprints = Counter(person.model.index.fingerprint for person in self.people)
        ((commonest, _),) = fingerprints.most_common(1)
        return {
            name: {shift.category: shift for shift in of_words(person.model).shifts()}
            for name, person in zip(self.names, self.people, strict=True)
            if person.model.index.fingerprint == commonest
        }


def compare(files: Iterable[PathLike], index: Index | PathLike | None = None) -> Comparison:
    """Compare studies, models and tables of answers. The files are only read."""
    return Comparison(read_people(files, index))


def _pairs_to_compare(people: Sequence[Person]) -> tuple[Basis, list[Pair]]:
    joined = {key: pair for person in reversed(people) for key, pair in person.deck.items()}
    if not joined and people[0].is_of_sentences:
        raise SemsortError("These models name no sentences to compare them on. Add a study.")
    if not joined:
        analyser, pairs = people[0].model.index.analyser, read_ratings(REFERENCE_RATINGS).pairs
        return "reference", [p for p in pairs if not any(is_offensive(t, analyser) for t in p)]
    shared = [p for key, p in people[0].deck.items() if all(key in each.deck for each in people)]
    if len(shared) >= min(_FEWEST_SHARED, len(joined)):
        return "shared", shared
    return "joined", list(joined.values())
