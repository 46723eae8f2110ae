"""The memory-mapped inverted index."""

from collections.abc import Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from semsort_gui.corpus import storage
from semsort_gui.corpus.lists import Lists, starts_of
from semsort_gui.corpus.phrases import WordOrder
from semsort_gui.corpus.terms import Analyser
from semsort_gui.errors import MissingIndexError
from semsort_gui.locations import STARTER_INDEX
from semsort_gui.vocabulary import Floats, Ints

_COMMON_TERMS = 24_000
_CONTEXTS_FOR_A_VECTOR = 2000


class Index:
    """Which contexts hold each term. Terms and categories are numbered from the commonest."""

    def __init__(self, folder: Path) -> None:
        manifest = storage.read_manifest(folder)
        self.folder = folder
        self.name: str = manifest["name"]
        self.fingerprint: str = manifest["fingerprint"]
        self.categories: list[str] = manifest["categories"]
        self.analyser = Analyser(manifest["stemmer"], manifest["stop_words"])

        self._keys: list[str] = storage.read_json(folder, "stems")
        self._words: list[str] = storage.read_json(folder, "words")
        self._numbers = dict(zip(self._keys, range(len(self._keys)), strict=True))
        self.posting_starts = storage.map_array(folder, "posting_starts", np.int64)
        self.context_sizes = storage.map_array(folder, "context_sizes", np.int32)
        self.context_categories = storage.map_array(folder, "context_categories", np.int32)
        self.context_documents = storage.map_array(folder, "context_documents", np.int32)
        self.familiar_terms = storage.map_array(folder, "familiar_terms", np.int32)
        self._vectors = storage.map_array(folder, "vectors", np.int8, dimensions=2)
        self._open_large_arrays(manifest)
        self._check_bounds()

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
        return self._contexts_of_phrase(key)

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
        return np.bincount(self.context_categories, minlength=len(self.categories))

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
        by_context = self.postings(self.common_terms).matrix(self.context_count).tocsc()
        return Lists(by_context.indptr.astype(np.int64), by_context.indices)

    @cached_property
    def _documents(self) -> dict[str, Any]:
        stored: dict[str, Any] = storage.read_json(self.folder, "documents")
        return stored | {"document_paths": np.array(stored["document_paths"], np.int32)}

    def _open_large_arrays(self, manifest: dict[str, Any]) -> None:
        folder = self.folder

        def large(name: str, dtype: type, allowed: range | None) -> storage.LargeArray:
            return storage.LargeArray(
                folder, manifest, name, dtype, allowed, partial(damaged, folder)
            )

        self._postings = large("postings", np.int32, range(self.context_count))
        self._word_order = self._texts = None
        if "word_order_starts.npy" in manifest["checksums"]:
            codes = large("word_order", np.int32, range(-(2**31), self.term_count))
            starts = storage.map_array(folder, "word_order_starts", np.int64)
            self._word_order = WordOrder(starts, codes)
        if "text_starts.npy" in manifest["checksums"]:
            self._texts = large("texts", np.uint8, None)
            self._text_starts = storage.map_array(folder, "text_starts", np.int64)

    def _check_bounds(self) -> None:
        """Kernels check no bounds, and checksums do not vouch for whoever wrote the files."""
        order, texts = self._word_order, self._texts
        if not (
            len(self._words) == self.term_count >= len(self._vectors)
            and len(self.context_categories) == len(self.context_documents) == self.context_count
            and self.context_count > 0
            and _are_starts(self.posting_starts, self.term_count, len(self._postings))
            and _are_below(self.context_categories, len(self.categories))
            and _are_below(self.familiar_terms, self.term_count)
            and (not order or _are_starts(order.starts, self.context_count, len(order.codes)))
            and (texts is None or _are_starts(self._text_starts, self.context_count, len(texts)))
        ):
            raise ValueError("its files do not fit together")


def unit_rows(rows: Floats) -> Floats:
    """Scale each row to length 1 in place; rows of zeros stay so."""
    rows /= np.maximum(np.sqrt(np.einsum("ij,ij->i", rows, rows)), 1e-12)[:, None]
    return rows


def _are_starts(starts: Ints, count: int, total: int) -> bool:
    ends_fit = len(starts) == count + 1 and starts[0] == 0 and starts[-1] == total
    return bool(ends_fit and (starts[1:] > starts[:-1]).all())


def _are_below(numbers: Ints, limit: int) -> bool:
    return bool(len(numbers) == 0 or (numbers.min() >= 0 and numbers.max() < limit))


def damaged(folder: Path, cause: object) -> MissingIndexError:
    return MissingIndexError(f"The index {folder} is damaged: {cause}. {remedy(folder)}")


def remedy(folder: Path) -> str:
    is_starter = folder == STARTER_INDEX
    return "Install Semantic Sort again." if is_starter else "Build it again with `semsort index`."
