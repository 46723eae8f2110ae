"""The memory-mapped inverted index."""

from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from semsort_gui.corpus import storage
from semsort_gui.corpus.known_indexes import remember_folder, remembered_folder
from semsort_gui.corpus.phrases import WordOrder
from semsort_gui.corpus.terms import Analyser
from semsort_gui.errors import MissingIndexError
from semsort_gui.files import PathLike
from semsort_gui.locations import STARTER_INDEX
from semsort_gui.vocabulary import Floats, Ints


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
        self._numbers = {key: number for number, key in enumerate(self._keys)}
        self.posting_starts = storage.map_array(folder, "posting_starts", np.int64)
        self.postings = storage.map_array(folder, "postings", np.int32)
        self.context_sizes = storage.map_array(folder, "context_sizes", np.int32)
        self.context_categories = storage.map_array(folder, "context_categories", np.int32)
        self.context_documents = storage.map_array(folder, "context_documents", np.int32)
        self.familiar_terms = storage.map_array(folder, "familiar_terms", np.int32)
        self._vectors = storage.map_array(folder, "vectors", np.int8, dimensions=2)
        self._word_order = None
        if "word_order.npy" in manifest["checksums"]:
            self._word_order = WordOrder(
                storage.map_array(folder, "word_order_starts", np.int64),
                storage.map_array(folder, "word_order", np.int32),
                self._numbers,
                self.analyser.filler_codes,
                self.posting_starts,
                self.postings,
            )
        self._check_bounds()

    @property
    def term_count(self) -> int:
        return len(self._keys)

    @property
    def context_count(self) -> int:
        return len(self.context_sizes)

    def number(self, term: str) -> int | None:
        """None for an unknown term, and for a phrase that only the word order can find."""
        return self._numbers.get(self.analyser.key(term))

    def word(self, number: int) -> str:
        """A term as people write it."""
        return self._words[number] or self._keys[number]

    def contexts(self, term: str) -> Ints:
        """The contexts that hold a word or phrase, in rising order; none if it is unknown."""
        key = self.analyser.key(term)
        if (number := self._numbers.get(key)) is not None:
            return self.postings[self.posting_starts[number] : self.posting_starts[number + 1]]
        if " " in key and self._word_order:
            return self._word_order.contexts_of(key)
        return self.postings[:0]

    def __contains__(self, term: str) -> bool:
        return len(self.contexts(term)) > 0

    def title(self, context: int) -> str:
        """The title of the document that a context comes from."""
        return self._titles[int(self.context_documents[context])]

    @cached_property
    def category_sizes(self) -> Ints:
        """How many contexts each category has."""
        return np.bincount(self.context_categories, minlength=len(self.categories))

    @cached_property
    def context_pair_counts(self) -> Floats:
        """How many pairs of distinct words each context holds."""
        sizes = self.context_sizes.astype(np.float64)
        return sizes * (sizes - 1) / 2

    @cached_property
    def vectors(self) -> Floats:
        """(commonest terms, dimensions), of unit length. Empty in a counts-only index."""
        return unit_rows(self._vectors.astype(np.float32))

    def incidence(self, terms: int) -> csr_array:
        """(the commonest `terms` terms, contexts): 1 where the context holds the term."""
        return incidence_matrix(self.posting_starts[: terms + 1], self.postings, self.context_count)

    def vector(self, term: str) -> Floats:
        """A rare word or a phrase gets its vector from the words around it; unknown is zero."""
        number = self.number(term)
        if number is not None and number < len(self.vectors):
            return self.vectors[number]  # type: ignore[no-any-return]
        starts, terms, rarity = self._company
        contexts = self.contexts(term)
        around = np.concatenate([terms[:0], *(terms[starts[c] : starts[c + 1]] for c in contexts)])
        neighbours, counts = np.unique(around, return_counts=True)
        total = (np.sqrt(counts) * rarity[neighbours]).astype(np.float32) @ self.vectors[neighbours]
        return unit_rows(total[None])[0]  # type: ignore[no-any-return]

    @cached_property
    def _company(self) -> tuple[Ints, Ints, Floats]:
        """Each context's terms that have vectors, and how telling each of those is."""
        by_context = self.incidence(len(self.vectors)).tocsc()
        frequencies = np.diff(self.posting_starts[: len(self.vectors) + 1])
        return by_context.indptr, by_context.indices, np.log(self.context_count / frequencies) ** 2

    @cached_property
    def _titles(self) -> list[str]:
        return list(storage.read_json(self.folder, "documents")["titles"])

    def _check_bounds(self) -> None:
        """Kernels check no bounds, and checksums do not vouch for whoever wrote the files."""
        order = self._word_order
        if not (
            len(self._words) == self.term_count >= len(self._vectors)
            and len(self.context_categories) == len(self.context_documents) == self.context_count
            and self.context_count > 0
            and _are_starts(self.posting_starts, self.term_count, len(self.postings))
            and _are_below(self.postings, self.context_count)
            and _are_below(self.context_categories, len(self.categories))
            and _are_below(self.familiar_terms, self.term_count)
            and (not order or _are_starts(order.starts, self.context_count, len(order.codes)))
        ):
            raise ValueError("its files do not fit together")


def incidence_matrix(starts: Ints, postings: Ints, context_count: int) -> csr_array:
    ones = np.ones(starts[-1], np.float32)
    return csr_array((ones, postings[: starts[-1]], starts), (len(starts) - 1, context_count))


def unit_rows(rows: Floats) -> Floats:
    """Scale each row to length 1 in place; rows of zeros stay so."""
    rows /= np.maximum(np.sqrt(np.einsum("ij,ij->i", rows, rows)), 1e-12)[:, None]
    return rows


def _are_starts(starts: Ints, count: int, total: int) -> bool:
    ends_fit = len(starts) == count + 1 and starts[0] == 0 and starts[-1] == total
    return bool(ends_fit and (starts[1:] > starts[:-1]).all())


def _are_below(numbers: Ints, limit: int) -> bool:
    return bool(len(numbers) == 0 or (numbers.min() >= 0 and numbers.max() < limit))


def open_index(folder: PathLike | None = None) -> Index:
    """Open the index in `folder`, or the starter."""
    if folder is None:
        return _starter()
    index = _open(Path(folder).resolve(), "Build it again with `semsort index`.")
    if index.folder != STARTER_INDEX:
        remember_folder(index.fingerprint, index.folder)
    return index


def find_index(
    fingerprint: str, name: str, needed_by: Path, given: Index | PathLike | None
) -> Index:
    """The very index that a study or model was made with: the given one, or one seen before."""
    if given is None and fingerprint != _starter().fingerprint:
        given = remembered_folder(fingerprint)
        if given is None or not given.exists():
            raise MissingIndexError(
                f"{needed_by} needs the index “{name}”"
                + (f", which is no longer at {given}" if given else "")
                + ". Give the folder where it is now (--index on the command line)."
            )
    index = given if isinstance(given, Index) else open_index(given)
    if index.fingerprint != fingerprint:
        raise MissingIndexError(
            f"{needed_by} was made with the index “{name}”, and {index.folder} holds another. "
            "Give the folder of the original (--index on the command line)."
        )
    return index


@lru_cache(maxsize=1)
def _starter() -> Index:
    return _open(STARTER_INDEX, "Install Semantic Sort again.")


def _open(folder: Path, remedy: str) -> Index:
    if not (folder / storage.MANIFEST).is_file():
        raise MissingIndexError(
            f"There is no index at {folder} ({storage.MANIFEST} is missing). {remedy}"
        )
    try:
        return Index(folder)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, EOFError) as error:
        raise MissingIndexError(f"The index {folder} is damaged: {error}. {remedy}") from error
