"""A term's neighbours: a quick first pass to find candidates, and a list that reads well."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.offensive import is_offensive
from semsort_gui.model.blend import SMOOTHING, closeness_gain, cosine_units
from semsort_gui.model.categories import count_by_group, group_totals
from semsort_gui.model.measure import Sums, wnsd
from semsort_gui.model.parameters import Parameters
from semsort_gui.model.senses import Sense
from semsort_gui.vocabulary import Floats

_FAMILIAR_CONTEXTS = 25
"""A term in fewer is listed only beside one that is rare itself."""
_CONTEXTS_SAMPLED = 10_000
_FEWEST_DOCUMENTS, _MANY_DOCUMENTS = 5, 1000
_COMMON_START = 4
_ALIKE_COSINE = 0.35
# English stems that Snowball keeps apart.
_IRREGULAR = {
    "children": "child", "feet": "foot", "gees": "goos", "men": "man", "mice": "mous",
    "teeth": "tooth", "women": "woman",
}  # fmt: skip
_NUMBER_WORDS = frozenset(["one", "two", "three", "four", "five", "first", "second", "many"])


def likely_neighbours(
    index: Index, parameters: Parameters, weights: Floats, term: str, sense: Sense, by_vectors: bool
) -> Iterator[str]:
    """From the likeliest. The terms' own weights here leave out what SemanticSort has moved."""
    contexts = index.contexts(term)
    if not len(contexts):
        return
    counts, (total, z) = _counts_by_group(index), group_totals(index)
    by_group = parameters.group_weights * index.context_count / (total @ parameters.group_weights)
    own_weights, stride = weights[contexts] * sense.factors, 1 + len(contexts) // _CONTEXTS_SAMPLED
    sample = contexts[::stride]
    around = index.terms_in(sample, len(counts))
    seen = np.bincount(around.items, own_weights[::stride].repeat(around.lengths()), len(counts))
    shared = seen * (len(contexts) / len(sample))
    others = np.maximum(counts @ by_group, shared)
    sums = Sums(own_weights.sum(), others, shared, index.context_count, z @ by_group)
    with np.errstate(divide="ignore"):
        nearness = -wnsd(sums, SMOOTHING if by_vectors else 0)
    if by_vectors and len(index.vectors):
        gain = max(closeness_gain(index, parameters.tastes), 0.1)
        nearness += cosine_units(index.vectors @ sense.vector) / gain

    key = f" {_regular(index.analyser.key(term))} "
    frequencies = np.diff(index.posting_starts[: len(counts) + 1])
    familiar = np.count_nonzero(frequencies >= min(_FAMILIAR_CONTEXTS, len(contexts) // 4))
    for number in np.argsort(-nearness[:familiar]).tolist():
        # "fair play" only repeats "play", and "York" repeats "New York".
        own = f" {_regular(index.key(number))} "
        if key not in own and own not in key and _is_presentable(index, number):
            yield index.word(number)


def without_near_duplicates(index: Index, words: Iterable[str]) -> Iterator[str]:
    """Of music, musician and musical instrument, only the first that comes."""
    taken: dict[str, list[tuple[str, Floats]]] = {}
    for word in words:
        stems = [stem for stem in _regular(index.analyser.key(word)).split() if stem[0].isalnum()]
        vector = index.vector(word)
        if not any(
            stem == other or (_is_derived(stem, other) and vector @ seen >= _ALIKE_COSINE)
            for stem in stems
            for other, seen in taken.get(stem[:_COMMON_START], ())
        ):
            for stem in stems:
                taken.setdefault(stem[:_COMMON_START], []).append((stem, vector))
            yield word


def _regular(key: str) -> str:
    return " ".join(_IRREGULAR.get(stem, stem) for stem in key.split())


def _is_derived(one: str, other: str) -> bool:
    shorter, longer = sorted([one, other], key=len)
    return longer.startswith(shorter[: max(len(shorter) - 1, _COMMON_START)])


def _is_presentable(index: Index, number: int) -> bool:
    """No number, abbreviation or scrap of a phrase, and nothing that just a few documents use."""
    word = index.word(number)
    parts = word.lower().split()
    is_scrap = len(parts) > 1 and (
        parts[0] in _NUMBER_WORDS or not {parts[0], parts[-1]}.isdisjoint(index.analyser.stop_words)
    )
    if is_scrap or word[0].isdigit() or (len(word) < 3 and word.isascii() and not word.isupper()):
        return False
    if index.context_documents[-1] >= _MANY_DOCUMENTS:
        documents = index.context_documents[index.contexts(word)[:2000]]
        if np.count_nonzero(np.diff(documents)) + 1 < _FEWEST_DOCUMENTS:
            return False
    return len(word) > 1 and not is_offensive(word, index.analyser)


@lru_cache(maxsize=3)
def _counts_by_group(index: Index) -> Floats:
    return count_by_group(index, index.postings(index.common_terms))
