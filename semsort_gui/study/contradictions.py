"""Answers that go round in a circle, so that no order of the pairs satisfies them all."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from semsort_gui.study.wording import pair_name
from semsort_gui.vocabulary import Answer, Pair, distinct_pairs

MOST_CONTRADICTIONS = 50
_MOST_STEPS = 500_000
_PAIRS_NAMED = 6

_Graph = dict[int, dict[int, int]]
"""Winner, then loser, then the position of the latest answer that says so."""
_Circle = list[int]
"""It ends with the pair that it begins with."""


@dataclass(frozen=True)
class Contradiction:
    pairs: tuple[Pair, ...]
    """Each was put above the next, and the last above the first."""
    positions: tuple[int, ...]
    """Of the answers that did so, in the same order."""

    def __str__(self) -> str:
        first, *others = map(pair_name, self.pairs)
        if len(others) == 1:
            return f"{first} was put above {others[0]} once, and below it once."
        if len(others) >= _PAIRS_NAMED:
            others[_PAIRS_NAMED - 3 : -1] = [f"{len(others) - _PAIRS_NAMED + 2:,} more in turn"]
        chain = ", and that above ".join(others)
        return f"{first} was put above {chain}; but {others[-1]} was put above {first}."


def find_contradictions(answers: Sequence[Answer]) -> list[Contradiction]:
    """The shortest first. One slip can close many circles, so no answer is in two."""
    deck, places = distinct_pairs(p for a in answers for p in (a.question.first, a.question.second))
    graph: _Graph = {place: {} for place in range(len(deck))}
    for position, answer in enumerate(answers):
        first, second = places[2 * position : 2 * position + 2]
        if answer.choice == "first":
            graph[first][second] = position
        elif answer.choice == "second":
            graph[second][first] = position

    found: list[Contradiction] = []
    used: set[int] = set()
    for circle in _circles(graph):
        positions = tuple(graph[winner][loser] for winner, loser in pairwise(circle))
        if used.isdisjoint(positions):
            used.update(positions)
            found.append(Contradiction(tuple(deck[place] for place in circle[:-1]), positions))
        if len(found) == MOST_CONTRADICTIONS:
            break
    return sorted(found, key=lambda contradiction: len(contradiction.pairs))


def _circles(graph: _Graph) -> Iterator[_Circle]:
    """Breadth-first searches from every pair go deeper in step, until the budget is spent."""
    if not (any_circle := _any_circle(graph)):
        return
    searches = deque((start, {start: start}, [start]) for start in graph)
    steps = 0
    while searches and steps < _MOST_STEPS:
        start, parents, frontier = searches.popleft()
        reached = []
        for winner in frontier:
            steps += 1 + len(graph[winner])
            for loser in graph[winner]:
                if loser == start:
                    yield [*_path_to(winner, parents), start]
                # A circle is sought only from its lowest place, and so is met once.
                elif loser > start and loser not in parents:
                    parents[loser] = winner
                    reached.append(loser)
        if reached:
            searches.append((start, parents, reached))
    yield any_circle


def _any_circle(graph: _Graph) -> _Circle:
    """In linear time, however long it is; empty if there is none."""
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


def _path_to(place: int, parents: dict[int, int]) -> list[int]:
    path = [place]
    while parents[path[-1]] != path[-1]:
        path.append(parents[path[-1]])
    return path[::-1]
