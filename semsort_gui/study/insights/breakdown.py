"""What lies behind one category's shift."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from semsort_gui.model.blend import SMOOTHING
from semsort_gui.model.categories import groups_of
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.measure import wnsd
from semsort_gui.model.model import Model
from semsort_gui.study.insights.contexts import Context, first_contexts
from semsort_gui.study.state import State
from semsort_gui.vocabulary import Flags, Floats, Ints, Pair

_LISTED = 30
_LEAST_GAIN = 0.0005
REST = "(no subcategory)"


class Subcategory(NamedTuple):
    name: str
    contexts: int
    size: float
    """log2 of its share of all weight now, over its share at the start."""


class Reason(NamedTuple):
    number: int
    """The answer's place in the history, from 1."""
    chosen: Pair
    other: Pair
    gain: float
    """How much the chosen pair's lead in WNSD would shrink if the shift were undone."""


class Breakdown(NamedTuple):
    category: str
    reasons: list[Reason]
    subcategories: list[Subcategory]
    contexts: list[Context]
    """Those that SemanticSort moved furthest from their category's weight."""


@dataclass(frozen=True, eq=False)
class Breakdowns:
    """Looks the answers' pairs up once, for all categories."""

    state: State

    def of(self, category: str) -> Breakdown:
        model, index = self.state.model, self.state.index
        inside = index.context_categories == index.categories.index(category)
        parts = _subcategories(model, category, np.flatnonzero(inside))
        return Breakdown(category, self._reasons(inside), parts, _most_moved(model, inside))

    def _reasons(self, inside: Flags) -> list[Reason]:
        numbers, evidence, places = self._decided
        if inside.all() or not numbers:
            return []
        weights = self.state.model.context_weights
        undone = np.where(inside, weights[~inside].mean(), weights)
        with np.errstate(all="ignore"):
            closer: Floats = wnsd(evidence.sums(undone), SMOOTHING)
            closer -= wnsd(evidence.sums(weights), SMOOTHING)
        closer[~evidence.known] = np.nan
        gains, pairs = closer[places[:, 0]] - closer[places[:, 1]], evidence.pairs
        return [
            Reason(numbers[row], pairs[places[row, 0]], pairs[places[row, 1]], float(gains[row]))
            for row in np.argsort(-gains, kind="stable")[:_LISTED]
            if gains[row] >= _LEAST_GAIN
        ]

    @cached_property
    def _decided(self) -> tuple[list[int], Evidence, Ints]:
        """The answers that chose a pair, their pairs, and each (chosen, other) among those."""
        decided = {
            number: (first, second) if choice == "first" else (second, first)
            for number, (first, second, choice) in enumerate(self.state.history, 1)
            if choice in ("first", "second")
        }
        asked, places = np.unique(np.array([*decided.values()], np.int64), return_inverse=True)
        evidence = Evidence(self.state.index, [self.state.deck[place] for place in asked])
        return list(decided), evidence, places.reshape(-1, 2)


def _subcategories(model: Model, category: str, contexts: Ints) -> list[Subcategory]:
    paths, places = model.index.category_paths(contexts)
    counts, totals = np.bincount(places), np.bincount(places, model.context_weights[contexts])
    members: dict[str, list[int]] = {}
    for place in np.flatnonzero(counts).tolist():
        members.setdefault(_level_below(category, paths[place]), []).append(place)
    if set(members) == {REST}:
        return []
    parts = []
    for name, own in members.items():
        count = int(counts[own].sum())
        parts.append(Subcategory(name, count, float(np.log2(totals[own].sum() / count))))
    return sorted(parts, key=lambda part: (-round(part.size, 6), -part.contexts))


def _level_below(category: str, path: str) -> str:
    """A topic is in no path, and is divided by the documents' own top categories."""
    levels = [level.strip() for level in path.split("/")]
    below = levels[levels.index(category) + 1 :] if category in levels else levels
    return below[0] if below and below[0] else REST


def _most_moved(model: Model, inside: Flags) -> list[Context]:
    parameters = model.parameters
    moved = parameters.moved_contexts
    usual = parameters.group_weights[groups_of(model.index.context_categories[moved])]
    moved = moved[np.argsort(-np.abs(np.log(parameters.moved_weights / usual)), kind="stable")]
    return first_contexts(model, moved[inside[moved]], _LISTED)
