"""Which familiar words have real ties to each other, and in which field."""

import zipfile
import zlib
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.errors import SemsortError
from semsort_gui.files import replacing
from semsort_gui.locations import USER_DIRS
from semsort_gui.model.categories import CategoryCounts
from semsort_gui.model.evidence import Evidence
from semsort_gui.vocabulary import Floats, Ints

_RECIPE = 1
"""Part of the cache's key: raise it after changing how ties are found."""
_PARTNERS_CONSIDERED = 20
_LEAST_SHARED = 3
_ENOUGH_TIES = 7000
_LEAST_COSINE = 0.15
_POSTINGS_SAMPLED = 1_500_000
_TIES_SORTED = 300_000


class Ties(NamedTuple):
    """Candidate pairs, as places in the list of words, sorted by head."""

    heads: Ints
    partners: Ints
    homes: Ints
    """The category that most of the pair's contexts come from."""
    merits: Floats


def find_ties(index: Index, terms: Ints, words: list[str], vectors: Floats) -> Ties:
    """They are the same for every seed, and slow enough to find that they are cached."""
    key = f"{index.fingerprint}-{zlib.crc32(terms.tobytes())}-{_RECIPE}"
    path = USER_DIRS.user_cache_path / "ties" / f"{key}.npz"
    damage = (OSError, ValueError, EOFError, TypeError, zipfile.BadZipFile)
    with suppress(*damage), path.open("rb") as file, np.load(file) as cached:
        return Ties(**cached)
    stride = 1 + int(np.diff(index.posting_starts)[terms].sum()) // _POSTINGS_SAMPLED
    ties = _rate_ties(index, stride, words, vectors, *_strongest_ties(index, stride, words))
    with suppress(OSError, SemsortError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path, ".npz") as scratch, scratch.open("wb") as output:
            np.savez(output, **ties._asdict())
    return ties


def _strongest_ties(index: Index, stride: int, words: list[str]) -> tuple[Ints, Ints, Floats]:
    """Each word's best partners, by the share of their contexts that they have in common."""
    incidence = index.contexts_of_each(words, stride).matrix(index.context_count)
    together = (incidence @ incidence.T).tocoo()
    attested = together.data >= _LEAST_SHARED
    keep = (together.row != together.col) & (attested | (attested.sum() < _ENOUGH_TIES))
    heads, partners = together.row[keep], together.col[keep]
    frequencies = incidence.sum(axis=1)
    strengths = together.data[keep] / np.sqrt(frequencies[heads] * frequencies[partners])

    order = np.arange(len(heads))
    if len(order) > _TIES_SORTED:
        order = order[strengths >= np.partition(strengths, -_TIES_SORTED)[-_TIES_SORTED]]
    order = order[np.argsort(heads[order] - strengths[order].astype(np.float64) / 2, kind="stable")]
    ranks = np.arange(len(order)) - np.searchsorted(heads[order], heads[order])
    best = order[ranks < _PARTNERS_CONSIDERED]
    return heads[best], partners[best], strengths[best]


def _rate_ties(
    index: Index,
    stride: int,
    words: list[str],
    vectors: Floats,
    heads: Ints,
    partners: Ints,
    strengths: Floats,
) -> Ties:
    """A tie has merit if it is well attested, at home in one field, and close in meaning."""
    closeness = np.ones(len(heads), np.float32)
    if vectors.size:
        closeness = np.minimum((vectors @ vectors.T)[heads, partners] - _LEAST_COSINE, 0.3)
    close = np.flatnonzero(closeness > 0)
    ends = zip(close.tolist(), heads[close].tolist(), partners[close].tolist(), strict=True)
    pairs = {tie: (words[h], words[p]) for tie, h, p in ends if not _look_alike(words[h], words[p])}
    kept = np.array(list(pairs), np.int64)

    by_category = CategoryCounts.of(Evidence(index, list(pairs.values()), stride)).shared
    at_home = by_category.max(axis=1)
    purity = at_home / by_category.sum(axis=1)
    merits = np.sqrt(np.log1p(at_home) * strengths[kept]) * purity**2 * closeness[kept]
    return Ties(heads[kept], partners[kept], by_category.argmax(axis=1), merits)


def _look_alike(one: str, other: str) -> bool:
    """Music and musician are related, and dull to be asked about."""
    return one[:4] == other[:4] or one in other or other in one
