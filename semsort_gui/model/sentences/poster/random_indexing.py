"""Random Indexing: a sentence's vector is the mean of its words' vectors, and a word's is the sum
of the sparse ternary vectors of the words around it, divided by its frequency.

Such vectors are dense, 400 kB each by default, so they are kept as their three sparse factors.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.lists import Lists, starts_of
from semsort_gui.errors import SemsortError
from semsort_gui.jit import kernel
from semsort_gui.model.sentences.poster.surroundings import Surroundings
from semsort_gui.vocabulary import Flags, Floats, Ints, Pair, as_pairs

BLOCK = 1000
_STRIP = 128  # this many dimensions of every word stay in the processor's cache

Sparse = tuple[Ints, Ints, Floats]


@dataclass(frozen=True)
class PairVectors:
    """The first sentences' vectors are `firsts @ surroundings.T @ ternary.T`."""

    firsts: csr_array  # (pairs, their words)
    seconds: csr_array
    surroundings: csr_array  # (all words, the pairs' words)
    ternary: csr_array  # (dimensions, all words)
    is_alphabetical: Flags

    def __len__(self) -> int:
        return len(self.is_alphabetical)

    @property
    def dimensions(self) -> int:
        return int(self.ternary.shape[0])

    def at(self, rows: Ints) -> "PairVectors":
        return replace(
            self,
            firsts=self.firsts[rows],
            seconds=self.seconds[rows],
            is_alphabetical=self.is_alphabetical[rows],
        )

    def are_known(self) -> Flags:
        """Whether both sentences have a word that the corpus knows."""
        return np.minimum(np.diff(self.firsts.indptr), np.diff(self.seconds.indptr)) > 0  # type: ignore[no-any-return]

    def dense(self, start: int, end: int) -> Floats:
        """(2, pairs, dimensions from `start` to `end`)."""
        ternary = self.ternary[start : min(end, self.dimensions)]
        vectors = np.zeros((2, len(self), ternary.shape[0]), np.float32)
        matrices = (ternary, self.surroundings, self.firsts, self.seconds)
        dimensions, around, *sides = map(_unsigned, matrices)
        words = np.empty((self.firsts.shape[1], _STRIP), np.float32)
        for first in range(0, vectors.shape[2], _STRIP):
            _fill_words(dimensions, around, first, words)
            for side, sentences in enumerate(sides):
                _fill_sentences(sentences, words, first, vectors[side])
        return vectors

    def blocks(self) -> Iterator[Floats]:
        return (self.dense(start, start + BLOCK) for start in range(0, self.dimensions, BLOCK))

    def times(self, weights: Floats) -> tuple[Floats, Floats]:
        """Each side's vectors times `weights`, which is (dimensions, k)."""
        words = self.surroundings.T @ (self.ternary.T @ weights.astype(np.float32))
        return self.firsts @ words, self.seconds @ words

    def summed(self, by_first: Floats, by_second: Floats) -> Floats:
        """The sum of all the vectors, with weights (pairs, k): the transpose of `times`."""
        words = self.firsts.T @ by_first + self.seconds.T @ by_second
        return self.ternary @ (self.surroundings @ words.astype(np.float32))  # type: ignore[no-any-return]


class RandomIndexing:
    """Vectors for the sentences of any index. The defaults are the poster's."""

    def __init__(
        self,
        index: Index,
        dimensions: int = 100_000,
        non_zeros: int = 10,
        window: int = 4,
        seed: int = 0,
    ) -> None:
        if not 1 <= non_zeros <= dimensions or window < 1:
            raise SemsortError("Give a window of 1 or more, and from 1 to `dimensions` non-zeros.")
        self.surroundings = Surroundings(index, window)
        self.ternary = _ternary_vectors(self.surroundings.word_count, dimensions, non_zeros, seed)

    def vectors(self, pairs: Iterable[Pair]) -> PairVectors:
        pairs = as_pairs(list(pairs))
        sentences = [self.surroundings.words_of(text) for pair in pairs for text in pair]
        uses = np.array([word for sentence in sentences for word in sentence], np.int32)
        # In rising order, so that sums, and hence scores, do not depend on the other pairs.
        words, columns = np.unique(uses, return_inverse=True)
        lists = Lists(starts_of(list(map(len, sentences))), columns.astype(np.int32))
        shares = lists.matrix(len(words))
        shares.data /= lists.lengths()[lists.owners()]
        shares.sum_duplicates()
        around = self.surroundings.of(words.tolist()).T.tocsr()
        is_alphabetical = np.array([first <= second for first, second in pairs], np.bool_)
        return PairVectors(shares[::2], shares[1::2], around, self.ternary, is_alphabetical)


def _ternary_vectors(words: int, dimensions: int, non_zeros: int, seed: int) -> csr_array:
    """(dimensions, words): each word has +1 in half of its places and -1 in the rest."""
    random, steps = np.random.default_rng(seed), np.arange(non_zeros)
    # Sorting the draws and moving each one further than the last keeps a word's places distinct.
    places = np.sort(random.integers(dimensions - non_zeros + 1, size=(words, non_zeros))) + steps
    vectors = Lists(non_zeros * np.arange(words + 1), places.astype(np.int32).ravel())
    matrix = vectors.matrix(dimensions)
    matrix.data *= random.permuted(np.tile((-1) ** steps, (words, 1)), axis=1).ravel()
    return matrix.T.tocsr()


def _unsigned(matrix: csr_array) -> Sparse:
    """Kernels test each signed index for being negative, which slows them."""
    starts, columns = (a.view(f"u{a.itemsize}") for a in (matrix.indptr, matrix.indices))
    return starts, columns, matrix.data


@kernel
def _fill_words(dimensions: Sparse, surroundings: Sparse, first: int, words: Floats) -> None:
    (starts, members, signs), (around_starts, owners, rates) = dimensions, surroundings
    words[:] = 0
    for column in range(min(words.shape[1], len(starts) - 1 - first)):
        for place in range(starts[first + column], starts[first + column + 1]):
            member, sign = members[place], signs[place]
            for entry in range(around_starts[member], around_starts[member + 1]):
                words[owners[entry], column] += sign * rates[entry]


@kernel
def _fill_sentences(sentences: Sparse, words: Floats, first: int, vectors: Floats) -> None:
    starts, members, shares = sentences
    for row in range(len(vectors)):
        strip = vectors[row, first : first + words.shape[1]]
        for place in range(starts[row], starts[row + 1]):
            word, share = members[place], shares[place]
            for column in range(len(strip)):
                strip[column] += share * words[word, column]
