"""Merging shards, in order, into the files of an index."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from semsort_gui.corpus.building.draft import Draft
from semsort_gui.corpus.building.growing import Growing
from semsort_gui.corpus.building.shards import Shard
from semsort_gui.corpus.lists import Lists, starts_of
from semsort_gui.jit import kernel
from semsort_gui.vocabulary import Flags, Ints


class Stretch(NamedTuple):
    """The contexts from one shard. Later steps work on these, so a document is never parted."""

    first: int
    end: int


class Contexts:
    """Every context's text, word order and document, on disk."""

    def __init__(self, draft: Draft) -> None:
        self.stretches: list[Stretch] = []
        self.texts = draft.array_file("texts", np.uint8)
        self.word_order = draft.array_file("word_order", np.int32)
        self._text_starts = draft.array_file("text_starts", np.int64)
        self._order_starts = draft.array_file("word_order_starts", np.int64)
        self._documents = draft.array_file("context_documents", np.int32)
        self._document_count = 0
        # How many contexts hold each term, and the last that did. A row for all fillers comes
        # first, which spares the kernel a branch.
        self._counts = Growing(np.int32, [0, -1])
        for starts in (self._text_starts, self._order_starts):
            starts.append(np.zeros(1, np.int64))

    def __len__(self) -> int:
        return self._documents.length

    @property
    def frequencies(self) -> Ints:
        """For each term's code, how many contexts hold it."""
        return self._counts.array[2::2]

    def merge(self, shard: Shard, token_codes: Lists) -> None:
        codes, is_kept = self._encode(shard, token_codes)
        if is_kept.any():
            self.stretches.append(Stretch(len(self), len(self) + int(is_kept.sum())))
        self._order_starts.append(self.word_order.length + codes.starts[1:])
        self.word_order.append(codes.items)
        self._text_starts.append(self.texts.length + np.cumsum(np.diff(shard.text_starts)[is_kept]))
        self.texts.append(np.frombuffer(b"".join(_kept_text(shard, is_kept)), np.uint8))
        documents = np.repeat(np.arange(len(shard.context_counts)), shard.context_counts)
        self._documents.append(self._document_count + documents[is_kept])
        self._document_count += len(shard.context_counts)

    def codes(self, stretch: Stretch) -> Lists:
        starts = self._order_starts.read(stretch.first, stretch.end + 1)
        return Lists(starts - starts[0], self.word_order.read(starts[0], starts[-1]))

    def renumber(self, stretch: Stretch, final_numbers: Ints) -> Lists:
        """Give the stretch's codes their final numbers, and return them."""
        codes = self.codes(stretch)
        _look_up(final_numbers, codes.items)
        start = self._order_starts.read(stretch.first, stretch.first + 1)[0]
        self.word_order.overwrite(start, codes.items)
        return codes

    def documents(self, stretch: Stretch) -> Ints:
        return self._documents.read(*stretch)

    def _encode(self, shard: Shard, token_codes: Lists) -> tuple[Lists, Flags]:
        """The codes of the contexts that hold any term, and which contexts those are."""
        new_terms = token_codes.items.max(initial=-1) + 1 - len(self.frequencies)
        self._counts.extend(np.tile([0, -1], max(new_terms, 0)))
        codes = np.empty((token_codes.lengths() * shard.uses).sum(), np.int32)
        lengths = np.zeros(len(shard.contexts.starts) - 1, np.int64)
        counts = self._counts.array.reshape(-1, 2)
        _encode(shard.contexts, token_codes, len(self), counts, codes, lengths)
        return Lists(starts_of(lengths[lengths > 0]), codes[: lengths.sum()]), lengths > 0


def _kept_text(shard: Shard, is_kept: Flags) -> Iterator[memoryview]:
    edges = shard.text_starts[np.flatnonzero(np.diff(is_kept, prepend=False, append=False))]
    text = memoryview(shard.text)
    return (text[start:end] for start, end in edges.reshape(-1, 2).tolist())


@kernel
def _look_up(table: Ints, codes: Ints) -> None:
    for place in range(len(codes)):
        codes[place] = table[codes[place]]


@kernel
def _encode(
    contexts: Lists,
    pieces: Lists,
    first_number: int,
    counts: Ints,
    codes: Ints,
    lengths: Ints,
) -> None:
    """Fills `codes` and `lengths`, and counts the terms. A context without any gets length 0."""
    filled, number = 0, first_number
    for context in range(len(lengths)):
        end, has_term = filled, False
        for token in contexts.items[contexts.starts[context] : contexts.starts[context + 1]]:
            for piece in range(
                pieces.starts[np.uint32(token)], pieces.starts[np.uint32(token + 1)]
            ):
                code = codes[np.uint64(end)] = pieces.items[np.uint64(piece)]
                end += 1
                has_term |= code >= 0
                row = np.uint32(max(code + 1, 0))
                counts[row, 0] += counts[row, 1] != number
                counts[row, 1] = number
        if has_term:
            lengths[context] = end - filled
            filled, number = end, number + 1
