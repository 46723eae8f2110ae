"""The memory-mapped inverted index."""

from collections.abc import Iterable
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from semsort_gui.corpus import checks, storage
from semsort_gui.corpus.large_array import LargeArray
from semsort_gui.corpus.lists import Lists, starts_of
from semsort_gui.corpus.phrases import WordOrder
from semsort_gui.corpus.terms import Analyser
from semsort_gui.vocabulary import Floats, Ints

_COMMON_TERMS = 24_000
_CONTEXTS_FOR_A_VECTOR = 2000
_PHRASES_KEPT = 2000


class Index:
    """Which contexts hold each term. Terms and categories are numbered from the commonest."""

    def __init__(self, folder: Path) -> None:
        """`folder` may also be a model file that carries an index."""
        self.folder = folder
        self.files = files = storage.Files(folder)
        manifest = files.manifest
        (self.name,) = checks.texts([manifest["name"]])
        self.fingerprint: str = manifest["fingerprint"]
        self.categories = checks.texts(manifest["categories"])
        self.analyser = Analyser(manifest["stemmer"], checks.texts(manifest["stop_words"]))

        self._keys, self._words = (_listed(files, name) for name in ("stems", "words"))
        self._numbers = {key: number for number, key in enumerate(self._keys)}
        self.posting_starts = files.array("posting_starts", np.int64)
        self.context_sizes = files.array("context_sizes", np.int32)
        self.context_categories = files.array("context_categories", np.int32)
        self.context_documents = files.array("context_documents", np.int32)
        self.familiar_terms = files.array("familiar_terms", np.int32)
        self._vectors = files.array("vectors", np.int8, dimensions=2)
        self._phrases: dict[str, Ints] = {}
        self._check_bounds()
        self._open_large_arrays()

    @property
    def term_count(self) -> int:
        return len(self._keys)

    @property
    def context_count(self) -> int:
        return len(self.context_sizes)

    @property
    def common_terms(self) -> int:
        """How many terms are common enough to speak for a context, or to be listed."""
        return len(self._vectors) or min(self.term_count, _COMMON_TERMS)

    def number(self, term: str) -> int | None:
        """None for an unknown term, and for a phrase that only the word order can find."""
        return self._numbers.get(self.analyser.key(term))

    def key(self, number: int) -> str:
        """A term's stems."""
        return self._keys[number]

    def word(self, number: int) -> str:
        """A term as people write it."""
        return self._words[number] or self._keys[number]

    def contexts(self, term: str) -> Ints:
        """The contexts that hold a word or phrase, in rising order; none if it is unknown."""
        key = self.analyser.key(term)
        if (number := self._numbers.get(key)) is not None:
            return self._contexts_of(number)
        # Searching the word order is slow, and a phrase is asked for several times in a row.
        if (found := self._phrases.get(key)) is None:
            if len(self._phrases) >= _PHRASES_KEPT:
                self._phrases.clear()
            found = self._phrases[key] = self._contexts_of_phrase(key)
        return found

    def postings(self, terms: int) -> Lists:
        """The contexts of the commonest `terms` terms."""
        starts = self.posting_starts[: terms + 1]
        return Lists(starts, self._postings.span(0, starts[-1]))

    def contexts_of_each(self, terms: Iterable[str], stride: int = 1) -> Lists:
        """With a `stride`, only every so many contexts of the corpus count."""
        found = [c if stride == 1 else c[c % stride == 0] for c in map(self.contexts, terms)]
        lengths = [len(contexts) for contexts in found]
        return Lists(starts_of(lengths), np.concatenate([np.empty(0, np.int32), *found]))

    def __contains__(self, term: str) -> bool:
        return len(self.contexts(term)) > 0

    def title(self, context: int) -> str:
        """The title of the document that a context comes from."""
        return str(self._documents["titles"][int(self.context_documents[context])])

    def category_paths(self, contexts: Ints) -> tuple[list[str], Ints]:
        """The documents' whole paths, such as "Science/Biology", and which each context has."""
        documents = self._documents
        places = documents["document_paths"][self.context_documents[contexts]]
        return documents["category_paths"], places

    def text(self, context: int) -> str | None:
        """None in an index that keeps no text, such as the starter."""
        if self._texts is None:
            return None
        text = self._texts.span(self._text_starts[context], self._text_starts[context + 1])
        return text.tobytes().decode(errors="replace").strip()

    @cached_property
    def category_sizes(self) -> Ints:
        """How many contexts each category has."""
        sizes = np.bincount(self.context_categories, minlength=len(self.categories))
        if not sizes.all():
            raise checks.damaged(self.folder, checks.MISFIT)
        return sizes

    @cached_property
    def category_pair_counts(self) -> Floats:
        return np.bincount(self.context_categories, self.context_pair_counts, len(self.categories))  # type: ignore[return-value]

    @cached_property
    def context_pair_counts(self) -> Floats:
        """How many pairs of distinct words each context holds."""
        sizes = self.context_sizes.astype(np.float64)
        return sizes * (sizes - 1) / 2

    @cached_property
    def vectors(self) -> Floats:
        """(commonest terms, dimensions), of unit length. Empty in a counts-only index."""
        if not checks.are_vectors(self._vectors):
            raise checks.damaged(self.folder, checks.MISFIT)
        return unit_rows(self._vectors.astype(np.float32))

    def terms_in(self, contexts: Ints, commonest: int) -> Lists:
        """For each of the contexts, which of the commonest terms it holds."""
        by_context = self._word_order.readable_at(contexts) if self._word_order else self._company
        return by_context.distinct(commonest, contexts)

    def words_in_order(self, contexts: Ints) -> Lists | None:
        """Term numbers, and the analyser's filler codes. None in an index without word order."""
        return self._word_order.readable_at(contexts).at(contexts) if self._word_order else None

    def vector(self, term: str) -> Floats:
        """A rare word or a phrase gets its vector from the words around it; unknown is zero."""
        number = self.number(term)
        if number is not None and number < len(self.vectors):
            return self.vectors[number]  # type: ignore[no-any-return]
        contexts = self.contexts(term)
        contexts = contexts[:: 1 + len(contexts) // _CONTEXTS_FOR_A_VECTOR]
        around = self.terms_in(contexts, len(self.vectors)).items
        neighbours, counts = np.unique(around, return_counts=True)
        frequencies = self.posting_starts[neighbours + 1] - self.posting_starts[neighbours]
        tellingness = np.sqrt(counts) * np.log(self.context_count / frequencies) ** 2
        return unit_rows(tellingness.astype(np.float32)[None] @ self.vectors[neighbours])[0]  # type: ignore[no-any-return]

    def _contexts_of(self, number: int) -> Ints:
        return self._postings.span(self.posting_starts[number], self.posting_starts[number + 1])

    def _contexts_of_phrase(self, key: str) -> Ints:
        fillers = self.analyser.filler_codes
        found = [self._numbers.get(stem, fillers.get(stem)) for stem in key.split()]
        phrase = [code for code in found if code is not None]
        if not self._word_order or len(phrase) < len(found) or max(phrase, default=-1) < 0:
            return self._postings.span(0, 0)
        return self._word_order.holding(phrase, self._contexts_of(max(phrase)))

    @cached_property
    def _company(self) -> Lists:
        """Each context's common terms, for an index without word order."""
        return self.postings(self.common_terms).transposed(self.context_count)

    @cached_property
    def _documents(self) -> dict[str, Any]:
        try:
            return checks.documents(self.files.json("documents"), self.context_documents)
        except (OSError, *storage.DAMAGE) as error:
            raise checks.damaged(self.folder, error) from error

    def _check_bounds(self) -> None:
        starts = self.posting_starts
        checks.require(
            len(self._words) == self.term_count >= len(self._vectors),
            "" not in self._numbers,
            len(self.context_categories) == len(self.context_documents) == self.context_count > 0,
            len(starts) and checks.are_starts(starts, self.term_count, starts[-1]),
            self.context_sizes.min(initial=0) >= 0,
            checks.are_below(self.context_categories, len(self.categories)),
            checks.are_below(self.familiar_terms, self.term_count),
        )

    def _open_large_arrays(self) -> None:
        files, count = self.files, self.context_count
        damaged = partial(checks.damaged, self.folder)
        starts = self.posting_starts
        self._postings = LargeArray(files, "postings", np.int32, range(count), damaged, starts)
        checks.require(starts[-1] == len(self._postings))
        self._word_order = self._texts = None
        if "word_order_starts.npy" in files.checksums:
            allowed = range(-(2**31), self.term_count)
            codes = LargeArray(files, "word_order", np.int32, allowed, damaged)
            self._word_order = WordOrder(files.array("word_order_starts", np.int64), codes)
            checks.require(checks.are_starts(self._word_order.starts, count, len(codes)))
        if "text_starts.npy" in files.checksums:
            self._texts = LargeArray(files, "texts", np.uint8, None, damaged)
            self._text_starts = files.array("text_starts", np.int64)
            checks.require(checks.are_starts(self._text_starts, count, len(self._texts)))


def _listed(files: storage.Files, name: str) -> tuple[str, ...]:
    """A tuple, which the garbage collector learns to pass over."""
    return tuple(chain.from_iterable(checks.texts(part) for part in files.json_in_parts(name)))


def unit_rows(rows: Floats) -> Floats:
    """Scale each row to length 1 in place; rows of zeros stay so."""
    rows /= np.maximum(np.sqrt(np.einsum("ij,ij->i", rows, rows)), 1e-12)[:, None]
    return rows
