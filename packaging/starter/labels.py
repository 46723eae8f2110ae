"""Assigning each of the starter's documents a field, automatically."""

from collections import Counter, defaultdict
from functools import cache
from itertools import count

import numpy as np
from fields import GENERAL, LEXICOGRAPHER_FILES, ROOTS
from scipy.sparse import csr_array
from wordnet import Synset

from semsort_gui.corpus.terms import Analyser, split_tokens

FIELDS = list(ROOTS)
_KIND_OF = ("@", "@i")
_TOPIC_DOMAIN = ";c"
_DERIVED_OR_PART = ("+", "\\", "#p", "#m")


def paths_from_structure(
    synsets: dict[str, Synset], noun_senses: dict[str, list[str]]
) -> dict[str, str]:
    """ "Field/root" for each synset that WordNet's own links place."""
    roots = {}
    for field, listed in ROOTS.items():
        for root in listed.split(","):
            words = root.split()
            sense = int(words.pop()) if words[-1].isdigit() else 1
            lemma = " ".join(words)
            roots[noun_senses[lemma.lower()][sense - 1]] = f"{field}/{lemma}"

    def nearest_root(start: str) -> str | None:
        level, seen = [start], {start}
        while level:
            if found := next((roots[id_] for id_ in level if id_ in roots), None):
                return found
            above = [t for id_ in level for t in synsets[id_].targets(_TOPIC_DOMAIN, *_KIND_OF)]
            level = [id_ for id_ in dict.fromkeys(above) if id_ not in seen]
            seen.update(level)
        return None

    placed = {}
    for id_, synset in synsets.items():
        domains = filter(None, map(nearest_root, synset.targets(_TOPIC_DOMAIN)))
        by_file = LEXICOGRAPHER_FILES.get(synset.lexicographer_file)
        path = roots.get(id_) or next(domains, None) or nearest_root(id_) or by_file
        # WordNet files every genus and family under biology, but people think of the creatures.
        if path == "Biology/biology" and by_file:
            path = by_file
        if path:
            placed[id_] = path
    derived = {}
    for id_, synset in synsets.items():
        links = synset.targets(*_DERIVED_OR_PART)
        votes = Counter(placed[target] for target in links if target in placed).most_common(1)
        if id_ not in placed and votes and 2 * votes[0][1] >= len(links):
            derived[id_] = votes[0][0]
    return placed | derived


class FieldGuesser:
    """Nearest centroid over tf-idf, fitted to the texts that the structure placed."""

    def __init__(self, texts: list[str], paths: list[str]) -> None:
        self._stem = cache(Analyser().key)
        self._numbers: defaultdict[str, int] = defaultdict(count().__next__)
        for text in texts:
            for token in split_tokens(text):
                self._numbers[self._stem(token)]
        counts = self._counts(texts)
        fields = np.array([FIELDS.index(path.split("/")[0]) for path in paths])
        rates = np.stack([(counts[fields == f] > 0).mean(axis=0) for f in range(len(FIELDS))])
        # A word counts for a field as far as it is common there and rare in the others.
        centroids = np.sqrt(rates) * rates / (rates.sum(axis=0) + 0.002)
        self._centroids = centroids / np.linalg.norm(centroids, axis=1, keepdims=True)

    def guess(self, texts: list[str], allowed: list[list[str]], at_least: float) -> list[str]:
        """Each text's best allowed field, or GENERAL where its fit is below `at_least`."""
        counts = self._counts(texts).sqrt()
        fits = counts @ self._centroids.T / np.sqrt((counts**2).sum(axis=1) + 1)[:, None]
        guesses = []
        for fit, fields in zip(fits, allowed, strict=True):
            best = max(fields, key=lambda field: fit[FIELDS.index(field)])
            guesses.append(best if fit[FIELDS.index(best)] >= at_least else GENERAL)
        return guesses

    def _counts(self, texts: list[str]) -> csr_array:
        cells = [
            (row, self._numbers[stem])
            for row, text in enumerate(texts)
            for stem in map(self._stem, split_tokens(text))
            if stem[:1].isalpha() and stem in self._numbers
        ]
        shape = (len(texts), len(self._numbers))
        return csr_array((np.ones(len(cells)), tuple(np.array(cells).T)), shape)
