"""From a wiki's own categories to a few dozen broad ones, as in section 7 of the paper."""

import heapq
from functools import cache
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra

from semsort_gui.vocabulary import Flags, Floats, Ints

MAX_BROAD = 40
_MAIN_TOPIC_LISTS = ("Main topic classifications", "Sachsystematik")
# A category gives way to its subcategories if it holds nearly all, or much of a large wiki.
_NEARLY_ALL, _MUCH, _MANY_ARTICLES = 0.9, 0.15, 500


def roll_up(
    names: list[str],
    is_shown: Flags,
    parents: Ints,
    children: Ints,
    memberships: Ints,
    article_starts: Ints,
) -> list[str]:
    """Each article's path. Article i is in the categories memberships[starts[i]:starts[i + 1]]."""
    kept = is_shown[parents] & (parents != children)
    links = (np.ones(kept.sum()), (parents[kept], children[kept]))
    graph = csr_array(links, shape=(len(names), len(names)))
    broad = _main_topics(graph, names)
    if len(broad) < 2:
        broad = _derive_broad(graph, is_shown, memberships, article_starts)
    steps, _, nearest = _descend(graph, broad)
    votes = np.where(is_shown, 0.5**steps, -1).tolist()
    tops = nearest.tolist()

    @cache
    def path(own: int) -> str:
        top = tops[own]
        return names[own] if top == own else f"{names[top] if top >= 0 else ''}/{names[own]}"

    def choose(categories: list[int]) -> str:
        """Each category votes for its nearest broad one, the less the further away that is."""
        shown = [own for own in categories if votes[own] >= 0]
        tally: dict[int, float] = {}
        for own in shown:
            tally[tops[own]] = tally.get(tops[own], 0) + votes[own]
        return path(max(shown, key=lambda own: tally[tops[own]])) if shown else "/"

    return [choose(memberships[start:end].tolist()) for start, end in pairwise(article_starts)]


def _main_topics(graph: csr_array, names: list[str]) -> Ints:
    lists = [names.index(name) for name in _MAIN_TOPIC_LISTS if name in names]
    return np.unique(graph[lists].indices) if lists else np.zeros(0, int)


def _descend(graph: csr_array, tops: Ints) -> tuple[Floats, Ints, Ints]:
    """For each category: the steps from its nearest top, its parent on that way, and that top."""
    if not len(tops):
        none = np.full(graph.shape[0], -1)
        return np.full(graph.shape[0], np.inf), none, none
    steps, parents, nearest = dijkstra(
        graph, indices=tops, unweighted=True, min_only=True, return_predecessors=True
    )
    return steps, parents, nearest


def _roots(graph: csr_array) -> Ints:
    """The categories with no parent, and one from each cycle that has none outside it."""
    _, cycles = connected_components(graph, connection="strong")
    parents, children = graph.nonzero()
    below_another = cycles[children[cycles[parents] != cycles[children]]]
    most_children_first = np.argsort(-np.diff(graph.indptr), kind="stable")
    labels, firsts = np.unique(cycles[most_children_first], return_index=True)
    return np.sort(most_children_first[firsts[~np.isin(labels, below_another)]])


def _derive_broad(
    graph: csr_array, is_shown: Flags, memberships: Ints, article_starts: Ints
) -> Ints:
    """The largest categories near the top; none, if even those hold under half of the articles."""
    roots = _roots(graph)
    steps, parents, _ = _descend(graph, roots)
    lengths = np.diff(article_starts)
    # An article is shared out among its categories, and each of those passes it on to one parent.
    shares = np.repeat(1 / np.maximum(lengths, 1), lengths)
    sizes = np.bincount(memberships, shares, graph.shape[0]) * is_shown
    total = sizes.sum()
    for category in np.argsort(-steps, kind="stable")[: len(steps) - len(roots)]:
        sizes[parents[category]] += sizes[category]

    largest_first = sorted((-sizes[root], root) for root in roots[sizes[roots] > 0])
    gathers = (np.diff(graph.indptr) > 0) | (np.bincount(memberships, minlength=len(sizes)) > 1)
    broad: list[int] = []
    while largest_first and len(broad) < MAX_BROAD:
        category = heapq.heappop(largest_first)[1]
        size = sizes[category]
        below = graph.indices[graph.indptr[category] : graph.indptr[category + 1]]
        below = below[(parents[below] == category) & (sizes[below] > 0)]
        is_too_broad = size > min(_NEARLY_ALL * total, max(_MUCH * total, _MANY_ARTICLES))
        if is_too_broad and 2 * sizes[below].sum() > size:
            gathers[below] = True
            for child in below:
                heapq.heappush(largest_first, (-sizes[child], child))
        elif gathers[category]:
            broad.append(category)
    return np.array(broad if 2 * sizes[broad].sum() >= total else [], int)
