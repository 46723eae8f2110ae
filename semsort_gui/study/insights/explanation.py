"""Why a model gives a pair its score."""

from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from semsort_gui.corpus.unknown import unknown_terms
from semsort_gui.model.lesson import AnyModel, of_words
from semsort_gui.model.model import Model
from semsort_gui.model.senses import SituatedEvidence
from semsort_gui.study.insights.contexts import Context, first_contexts
from semsort_gui.study.insights.terms import familiar_terms
from semsort_gui.vocabulary import Floats, Pair, as_pair, pair_key

_RANDOM_WORDS = 120
_random_scores: WeakKeyDictionary[Model, Floats] = WeakKeyDictionary()


class Standing(NamedTuple):
    score: float
    percentile: float
    """The percentage of random pairs of familiar words that score lower; NaN without a score."""


class Share(NamedTuple):
    category: str
    contexts: int
    weight: float
    """Its part of the weight of all the shared contexts, from 0 to 1."""


@dataclass(frozen=True)
class Explanation:
    pair: Pair
    score: float
    percentile: float
    basis: str
    """What the score rests on, in a sentence."""
    unknown_terms: list[str]
    shared_count: int
    categories: list[Share]
    """Of the shared contexts, heaviest first."""
    contexts: list[Context]
    """The heaviest that hold both terms; of equal ones, the shortest."""


def explain(model: AnyModel, pair: Pair, contexts: int = 10, sentence: str = "") -> Explanation:
    model, index, pair = of_words(model), model.index, as_pair(pair)
    evidence = SituatedEvidence(index, [pair], sentence)
    shared, weights = evidence.shared_contexts.items, evidence.shared_weights(model.context_weights)
    categories = index.context_categories[shared]
    counts, totals = np.bincount(categories), np.bincount(categories, weights)
    shares = [
        Share(index.categories[c], int(counts[c]), float(totals[c] / totals.sum()))
        for c in np.argsort(-totals, kind="stable")[: np.count_nonzero(counts)]
    ]
    heaviest = shared[np.lexsort((index.context_sizes[shared], -weights))]
    unknown = unknown_terms(index, [pair])
    return Explanation(
        pair,
        *standing(model, pair, sentence),
        _basis(model, pair, bool(unknown), len(shared) > 0),
        unknown,
        len(shared),
        shares,
        first_contexts(model, heaviest, contexts, pair),
    )


def standing(model: AnyModel, pair: Pair, sentence: str = "") -> Standing:
    model = of_words(model)
    if model not in _random_scores:
        familiar = np.random.default_rng(0).permutation(familiar_terms(model.index))
        words = map(model.index.word, familiar[:_RANDOM_WORDS])
        _random_scores[model] = model.score(combinations(words, 2))
    score, others = float(model.score([pair], sentence)[0]), _random_scores[model]
    is_comparable = len(others) and not np.isnan(score)
    return Standing(score, 100 * float((others < score).mean()) if is_comparable else np.nan)


def _basis(model: Model, pair: Pair, is_unknown: bool, shares_contexts: bool) -> str:
    key = model.index.analyser.key
    has_vectors = model.learner != "paper" and len(model.index.vectors) > 0
    if pair_key(pair) in map(pair_key, model.asked_pairs):
        if is_unknown:
            return "The score rests on your answers about this pair alone."
        return "Your answers about this very pair set its score, starting from the evidence."
    if is_unknown:
        return "Neither the corpus nor an answer gives this pair a score."
    if key(pair[0]) == key(pair[1]):
        return "The corpus counts these two as one term."
    if shares_contexts and has_vectors:
        return "The score blends the contexts that they share with the likeness of their vectors."
    if shares_contexts:
        return "The score rests on the weight of the contexts that they share."
    if has_vectors:
        return "They never occur together, so the score rests on vectors: the company each keeps."
    if model.learner == "paper":
        return "They never occur together, which to the paper's learner is infinitely distant."
    return "They never occur together, so the score reflects only how common each is."
