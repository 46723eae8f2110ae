"""One person's model of relatedness."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.files import PathLike
from semsort_gui.model import model_file
from semsort_gui.model.analogy import by_analogy
from semsort_gui.model.blend import SMOOTHING, Blend, to_scores
from semsort_gui.model.categories import groups_of
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.measure import wnsd
from semsort_gui.model.neighbours import likely_neighbours, without_near_duplicates
from semsort_gui.model.parameters import Parameters
from semsort_gui.model.senses import Context, Sense, SituatedEvidence
from semsort_gui.vocabulary import Floats, Pair, as_pairs, pair_key, plain

_BATCH = 500_000
_CANDIDATES = 30


class Shift(NamedTuple):
    category: str
    size: float
    """log2 of its share of all weight now, over its share at the start."""
    error: float
    """One standard error of the size; 0 where the learner knows none."""
    is_supported: bool


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    index: Index
    learner: str
    settings: Mapping[str, Any]
    parameters: Parameters
    asked_pairs: Sequence[Pair] = ()

    def score(self, pairs: Iterable[Pair], context: Context | None = None) -> Floats:
        """Higher is more related; NaN where neither the corpus nor an answer knows the pair.

        `context` is a sentence that the terms stand in, or a sentence for each of the two.
        """
        remaining = iter(pairs)
        scores: list[Floats] = [np.empty(0)]
        while batch := as_pairs(list(islice(remaining, _BATCH))):
            blend = Blend(Evidence(self.index, batch))
            from_corpus = self._corpus_scores(blend)
            scores.append(self._with_asked(from_corpus.copy(), blend.evidence))
            if context:
                situated = Blend(SituatedEvidence(self.index, batch, context))
                with np.errstate(invalid="ignore"):
                    change = self._corpus_scores(situated) - from_corpus
                # As a change, it also reaches the pairs whose scores the answers have set.
                scores[-1] += np.nan_to_num(change)
        return np.concatenate(scores)

    def score_prepared(self, blend: Blend) -> Floats:
        """`score` for pairs that are looked up once and scored by many models."""
        return self._with_asked(self._corpus_scores(blend), blend.evidence)

    def related(
        self, term: str, k: int = 10, context: str | None = None
    ) -> list[tuple[str, float]]:
        """The `k` terms most related to `term`, best first; none if nothing is known about it."""
        typed, key = plain(term), self.index.analyser.key
        is_asked = typed in self._asked_terms
        both_ways = (way for pair in self.asked_pairs if is_asked for way in (pair, pair[::-1]))
        asked = [other for one, other in both_ways if plain(one) == typed]
        index, by_vectors = self.index, self.learner != "paper"
        sense = Sense.of(index, term, context) if context else Sense.plain(index, term)
        likely = likely_neighbours(
            index, self.parameters, self.context_weights, term, sense, by_vectors
        )
        found = islice(likely, _CANDIDATES + 3 * max(k, 0))
        by_stem = {key(word): word for word in [*found, *asked] if key(word) != key(term)}
        pairs = [(term, word) for word in by_stem.values()]
        scores = self.score(pairs, (context, "") if context else None).tolist()
        scored = {w: s for w, s in zip(by_stem.values(), scores, strict=True) if math.isfinite(s)}
        best = without_near_duplicates(index, sorted(scored, key=lambda word: -scored[word]))
        return [(word, scored[word]) for word in islice(best, max(k, 0))]

    @cached_property
    def context_weights(self) -> Floats:
        """One for each context of the index, with a mean of 1."""
        weights = self.parameters.group_weights[groups_of(self.index.context_categories)]
        weights[self.parameters.moved_contexts] = self.parameters.moved_weights
        weights /= weights.mean()
        return weights

    def category_shifts(self) -> dict[str, float]:
        """log2 of each category's share of all weight now, over its share at the start."""
        return {shift.category: shift.size for shift in self.shifts()}

    def shifts(self) -> list[Shift]:
        """The category shifts with their uncertainty, from the largest rise to the largest fall."""
        parameters, sizes = self.parameters, self.index.category_sizes
        groups = groups_of(np.arange(len(sizes)))
        weights = parameters.group_weights[groups]
        moved_in = self.index.context_categories[parameters.moved_contexts]
        unmoved = sizes - np.bincount(moved_in, minlength=len(sizes))
        totals = unmoved * weights + np.bincount(moved_in, parameters.moved_weights, len(sizes))
        shifts = np.log2(totals / totals.sum() / (sizes / sizes.sum()))
        errors = parameters.group_deviations[groups] / np.log(2)
        # Other categories can push a share the opposite way to its own weight.
        supported = parameters.group_support[groups] & (shifts * np.log(weights) > 0)
        columns = (self.index.categories, shifts.tolist(), errors.tolist(), supported.tolist())
        return sorted(map(Shift, *columns), key=lambda shift: -shift.size)

    def with_asked_scores(self, pairs: Sequence[Pair], scores: Floats) -> "Model":
        parameters = replace(self.parameters, asked_scores=scores)
        return replace(self, parameters=parameters, asked_pairs=pairs)

    def disclosure(self, with_index: bool = False) -> str:
        """What someone who is given the saved file can read from it."""
        pairs = f" and the scores of the {len(self.asked_pairs):,} pairs asked about"
        own = f"It holds no answers, but it shows the category weights{pairs * bool(self._asked)}."
        if not with_index:
            return own
        texts = "the words of each context" if self.index.text(0) is None else "all its texts"
        return f"{own} Its index reveals the corpus: the titles and {texts}."

    def save(self, path: PathLike, *, with_index: bool = False) -> None:
        """`with_index` is for someone who lacks the index, and shows them the corpus's texts."""
        index = self.index if with_index else None
        model_file.write(Path(path), self.description(), vars(self.parameters), index)

    def description(self) -> dict[str, Any]:
        """All that its file holds besides the parameters."""
        return {
            "learner": self.learner,
            "settings": dict(self.settings),
            "index": {"name": self.index.name, "fingerprint": self.index.fingerprint},
            "asked_pairs": list(self.asked_pairs),
        }

    def _corpus_scores(self, blend: Blend) -> Floats:
        evidence = blend.evidence
        sums = evidence.sums(self.context_weights)
        with np.errstate(all="ignore"):
            if self.learner == "paper":
                scores: Floats = -wnsd(sums, 0)
            else:
                units = blend.units(wnsd(sums, SMOOTHING), self.parameters.tastes)
                analogies = self.parameters.analogies.astype(np.float64)
                scores = to_scores(units + by_analogy(evidence, analogies))
        scores[~evidence.known] = np.nan
        return scores

    def _with_asked(self, scores: Floats, evidence: Evidence) -> Floats:
        """Puts in the scores that the answers have set."""
        if self._asked:
            is_named = np.array([plain(term) in self._asked_terms for term in evidence.terms], bool)
            for place in np.flatnonzero(
                is_named[evidence.ones] & is_named[evidence.others]
            ).tolist():
                scores[place] = self._asked.get(pair_key(evidence.pairs[place]), scores[place])
        return scores

    @cached_property
    def _asked_terms(self) -> set[str]:
        return set(chain.from_iterable(self._asked))

    @cached_property
    def _asked(self) -> dict[Pair, float]:
        scores = self.parameters.asked_scores.tolist()
        return dict(zip(map(pair_key, self.asked_pairs), scores, strict=True))
