"""Counting a few megabytes of documents. A shard needs nothing else, so it can be made anywhere."""

import string
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from semsort_gui.corpus.building.numbering import GAP, LETTER, MARK, Numbering, Tokens, cut_tokens
from semsort_gui.corpus.contexts import split_contexts
from semsort_gui.corpus.documents import Document
from semsort_gui.corpus.lists import Lists, starts_of
from semsort_gui.corpus.terms import JOINERS, PUNCTUATION
from semsort_gui.vocabulary import Ints

SHARD_BYTES = 4_000_000
_BYTES_A_DOCUMENT = 100

# Raw tokens end only where a word is sure to. Each distinct one is split properly later, once.
_BYTE_KINDS = np.full(256, GAP, np.uint8)
_BYTE_KINDS[list(PUNCTUATION.encode())] = MARK
_BYTE_KINDS[list(f"{string.ascii_letters}{string.digits}{JOINERS}".encode())] = LETTER
_BYTE_KINDS[128:] = LETTER


class Shard(NamedTuple):
    text: bytes
    """The contexts, each followed by a line end."""
    text_starts: Ints
    context_counts: Ints
    """For each document."""
    distinct: Tokens
    uses: Ints
    contexts: Lists
    """Each context's raw tokens in order, as places in `distinct`."""


def batches(documents: Iterable[Document]) -> Iterator[list[Document]]:
    """A shard's worth at a time. Where they end depends on nothing but the documents."""
    batch: list[Document] = []
    size = 0
    for document in documents:
        batch.append(document)
        size += len(document.text) + _BYTES_A_DOCUMENT
        if size >= SHARD_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def count_shard(context_kind: str, documents: Sequence[Document]) -> Shard:
    by_document = [split_contexts(document.plain_bytes(), context_kind) for document in documents]
    contexts = [context for own in by_document for context in own]
    text = b"\n".join([*contexts, b""])
    text_starts = starts_of(np.fromiter(map(len, contexts), np.int64) + 1)
    tokens = cut_tokens(text, _BYTE_KINDS)
    numbering = Numbering()
    numbers, firsts = numbering.number(tokens.hashes)
    token_starts = np.searchsorted(tokens.starts, text_starts.astype(np.int32))
    return Shard(
        text,
        text_starts,
        np.fromiter(map(len, by_document), np.int64),
        tokens.at(firsts),
        numbering.uses(),
        Lists(token_starts, numbers),
    )
