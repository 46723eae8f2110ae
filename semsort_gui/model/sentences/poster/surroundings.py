"""Which words stand around a word, and how often for each of its uses."""

from collections.abc import Iterator

import numpy as np
from scipy.sparse import csr_array, diags_array, vstack

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.lists import Lists
from semsort_gui.corpus.terms import BREAK, split_tokens
from semsort_gui.jit import kernel
from semsort_gui.vocabulary import Ints

_CONTEXTS_AT_ONCE = 50_000


class Surroundings:
    """Words are numbered as the index's terms, and its stop words follow them.

    Without word order there are no stop words, and a word's whole context is its window.
    """

    def __init__(self, index: Index, window: int) -> None:
        self._index, self._window = index, window
        self._has_order = index.words_in_order(np.arange(0)) is not None
        codes = index.analyser.filler_codes if self._has_order else {}
        self.word_count = index.term_count + len(codes)
        self._stop_words = {s: self.word_count + code for s, code in codes.items() if s != BREAK}
        self._counted: dict[int, csr_array] = {}

    def words_of(self, sentence: str) -> list[int]:
        """Unknown words and punctuation are left out."""
        tokens = split_tokens(sentence)
        stems = self._index.analyser.stems(tokens)
        found = map(self._stop_words.get, stems, map(self._index.number, tokens))
        return [word for word in found if word is not None]

    def of(self, words: list[int]) -> csr_array:
        """(words, all words). Each is counted once, for that takes a pass over the corpus."""
        if new := sorted(set(words) - self._counted.keys()):
            count = self._count_windows if self._has_order else self._count_contexts
            counts, uses = count(np.array(new))
            rates = diags_array(1 / np.maximum(uses, 1).astype(np.float32)) @ counts
            self._counted |= {word: rates[row : row + 1] for row, word in enumerate(new)}
        none = csr_array((0, self.word_count), dtype=np.float32)
        return vstack([none, *(self._counted[word] for word in words)], "csr", np.float32)

    def _count_contexts(self, words: Ints) -> tuple[csr_array, Ints]:
        index = self._index
        holders = index.postings(self.word_count).matrix(index.context_count)
        counts = holders[words] @ holders.T
        is_word = np.array([" " not in index.key(term) for term in range(self.word_count)])
        owners = words[Lists(counts.indptr, counts.indices).owners()]
        counts.data *= is_word[counts.indices] & (counts.indices != owners)
        return counts, np.diff(holders.indptr)[words]

    def _count_windows(self, words: Ints) -> tuple[csr_array, Ints]:
        rows = np.full(self.word_count, -1, np.int32)
        rows[words] = np.arange(len(words))
        counts = csr_array((len(words), self.word_count), dtype=np.int32)
        uses = np.zeros(len(words), np.int64)
        for text in self._texts():
            by_place = Lists(np.arange(len(text.items) + 1), text.items).renumbered(rows)
            places = by_place.matrix(len(words)).tocsc()
            uses += np.diff(places.indptr)
            found = _tally(
                Lists(places.indptr, places.indices), text, self._window, self.word_count
            )
            counts = counts + csr_array(found, counts.shape)
        return counts.astype(np.float32), uses

    def _texts(self) -> Iterator[Lists]:
        """The corpus in parts, without punctuation."""
        contexts = np.arange(self._index.context_count)
        lowest = self._index.term_count - self.word_count
        for first in range(0, len(contexts), _CONTEXTS_AT_ONCE):
            text = self._index.words_in_order(contexts[first : first + _CONTEXTS_AT_ONCE])
            assert text is not None
            is_break = text.items == self._index.analyser.filler_codes[BREAK]
            kept = np.flatnonzero(~is_break & (text.items >= lowest))
            yield Lists(np.searchsorted(kept, text.starts), text.items[kept] % self.word_count)


@kernel
def _tally(places: Lists, text: Lists, window: int, word_count: int) -> tuple[Ints, Ints, Ints]:
    """The words within `window` of each list of places, as a CSR matrix of counts."""
    contexts = np.repeat(np.arange(len(text.starts) - 1), np.diff(text.starts))
    tally, starts = np.zeros(word_count, np.int32), np.zeros(len(places.starts), np.int32)
    room = np.minimum(2 * window * np.diff(places.starts).astype(np.int64), word_count).sum()
    words, counts, end = np.empty(room, np.int32), np.empty(room, np.int32), 0
    for row in range(len(starts) - 1):
        for place in places.items[places.starts[row] : places.starts[row + 1]]:
            first, last = text.starts[contexts[place]], text.starts[contexts[place] + 1]
            for other in range(max(place - window, first), min(place + window + 1, last)):
                word = text.items[other]
                if other != place:
                    if not tally[word]:
                        words[end] = word
                        end += 1
                    tally[word] += 1
        for found in range(starts[row], end):
            counts[found], tally[words[found]] = tally[words[found]], 0
        starts[row + 1] = end
    return counts[:end], words[:end], starts
