"""Building an index from documents."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from semsort_gui.corpus import storage
from semsort_gui.corpus.contexts import split_contexts
from semsort_gui.corpus.index import Index, open_index
from semsort_gui.corpus.phrases import WordOrder
from semsort_gui.corpus.readers import Document
from semsort_gui.corpus.spellings import choose_spelling
from semsort_gui.corpus.terms import Analyser, split_tokens
from semsort_gui.corpus.vectors import term_vectors
from semsort_gui.errors import SemsortError
from semsort_gui.vocabulary import Ints

UNCATEGORISED = "Uncategorised"
FAMILIAR_TERMS = 3000


@dataclass
class _Tokens:
    """A corpus as numbered tokens, so that each distinct token is stemmed only once."""

    numbers: defaultdict[str, int] = field(default_factory=lambda: defaultdict(count().__next__))
    sequence: "array[int]" = field(default_factory=lambda: array("i"))
    context_starts: list[int] = field(default_factory=lambda: [0])
    context_documents: list[int] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)
    category_paths: list[str] = field(default_factory=list)

    def add(self, document: Document, context_kind: str) -> None:
        for context in split_contexts(document.text, context_kind):
            self.sequence.extend(map(self.numbers.__getitem__, split_tokens(context)))
            self.context_starts.append(len(self.sequence))
            self.context_documents.append(len(self.titles))
        self.titles.append(document.title)
        self.category_paths.append(document.category_path.strip("/ "))


@dataclass
class _Terms:
    keys: list[str]
    words: list[str]
    contexts: list[Ints]


def build_index(
    documents: Iterable[Document],
    folder: Path,
    *,
    context: str = "paragraph",
    counts_only: bool = False,
    phrases: Iterable[str] | None = None,
    familiar_words: Collection[str] | None = None,
    report: Callable[[str], None] = lambda step: None,
) -> Index:
    """Index `documents` into a new folder.

    With `phrases`, those become terms and the word order is left out, so that no sentence can be
    rebuilt. `familiar_words` are those that questions may be made of; by default, the commonest.
    """
    storage.refuse_existing(folder)
    analyser = Analyser()
    tokens = _Tokens()
    for number, document in enumerate(documents, 1):
        tokens.add(document, context)
        if number % 500 == 0:
            report(f"Read {number:,} documents")

    report("Counting terms")
    terms, word_order, context_sizes, kept = _count_words(tokens, analyser)
    parts: dict[str, object] = {"context_sizes": context_sizes}
    if phrases is not None:
        _add_phrases(terms, phrases, word_order, analyser)
    frequencies = np.array([len(contexts) for contexts in terms.contexts])
    order = np.argsort(-frequencies, kind="stable")
    if phrases is None:
        codes = word_order.codes
        numbers = np.argsort(order).astype(np.int32)
        parts["word_order"] = np.where(codes < 0, codes, numbers[np.maximum(codes, 0)])
        parts["word_order_starts"] = word_order.starts
    keys, words = [terms.keys[t] for t in order], [terms.words[t] for t in order]
    starts = np.append(0, np.cumsum(frequencies[order])).astype(np.int64)
    postings = np.concatenate([terms.contexts[t] for t in order]).astype(np.int32)

    vectors: Ints = np.empty((0, 0), np.int8)
    if not counts_only:
        report("Computing vectors")
        vectors = term_vectors(starts, postings, len(context_sizes))

    context_documents = np.array(tokens.context_documents, np.int32)[kept]
    categories, context_categories = _top_categories(tokens.category_paths, context_documents)
    paths, document_paths = np.unique(np.array(tokens.category_paths, object), return_inverse=True)
    parts |= {
        "stems": keys,
        "words": ["" if word == key else word for key, word in zip(keys, words, strict=True)],
        "posting_starts": starts,
        "postings": postings,
        "context_categories": context_categories,
        "context_documents": context_documents,
        "familiar_terms": _familiar_terms(words, familiar_words),
        "vectors": vectors,
        "documents": {
            "titles": tokens.titles,
            "category_paths": paths.tolist(),
            "document_paths": document_paths.tolist(),
        },
    }
    facts = {
        "name": folder.resolve().name,
        "context": context,
        "stemmer": analyser.language,
        "stop_words": analyser.stop_words,
        "categories": categories,
    }
    storage.publish(folder, facts, parts)
    return open_index(folder)


def _count_words(tokens: _Tokens, analyser: Analyser) -> tuple[_Terms, WordOrder, Ints, Ints]:
    """The single-word terms, the word order, the contexts' sizes, and which contexts are kept."""
    sequence = np.frombuffer(tokens.sequence, np.int32)
    numbers: dict[str, int] = {}
    spellings: defaultdict[int, dict[str, int]] = defaultdict(dict)
    token_codes = np.empty(len(tokens.numbers), np.int32)
    uses = np.bincount(sequence).tolist()
    for place, token in enumerate(tokens.numbers):
        stem = analyser.stem(token)
        code = analyser.filler_codes.get(stem)
        if code is None:
            code = numbers.setdefault(stem, len(numbers))
            spellings[code][token] = uses[place]
        token_codes[place] = code
    if not numbers:
        raise SemsortError("The sources hold no words to index. Give text or JSON Lines files.")

    codes = token_codes[sequence]
    is_term = codes >= 0
    term_starts = np.append(0, np.cumsum(is_term))[tokens.context_starts]
    kept = np.flatnonzero(np.diff(term_starts))
    by_context = csr_array(
        (np.ones(term_starts[-1], np.bool_), codes[is_term], np.unique(term_starts)),
        (len(kept), len(numbers)),
    )
    by_term = by_context.tocsc()
    by_term.sum_duplicates()
    postings = by_term.indices.astype(np.int32)

    lengths = np.diff(tokens.context_starts)
    word_order = WordOrder(
        np.append(0, np.cumsum(lengths[kept])).astype(np.int64),
        codes[np.repeat(np.diff(term_starts) > 0, lengths)],
        numbers,
        analyser.filler_codes,
        by_term.indptr,
        postings,
    )
    words = [choose_spelling(spellings[code]) for code in range(len(numbers))]
    terms = _Terms(list(numbers), words, np.split(postings, by_term.indptr[1:-1]))
    return terms, word_order, np.bincount(postings).astype(np.int32), kept


def _add_phrases(
    terms: _Terms, phrases: Iterable[str], word_order: WordOrder, analyser: Analyser
) -> None:
    seen = set()
    for phrase in phrases:
        key = analyser.key(phrase)
        if " " in key and key not in seen and len(contexts := word_order.contexts_of(key)):
            seen.add(key)
            terms.keys.append(key)
            terms.words.append(phrase)
            terms.contexts.append(contexts)


def _top_categories(paths: list[str], context_documents: Ints) -> tuple[list[str], Ints]:
    """The top levels of the category paths, largest first, and each context's."""
    tops = [path.split("/")[0].strip() or UNCATEGORISED for path in paths]
    of_contexts = [tops[document] for document in context_documents]
    numbers = {name: n for n, (name, _) in enumerate(Counter(of_contexts).most_common())}
    return list(numbers), np.array([numbers[name] for name in of_contexts], np.int32)


def _familiar_terms(words: list[str], familiar_words: Collection[str] | None) -> Ints:
    if familiar_words is not None:
        return np.flatnonzero([word in familiar_words for word in words]).astype(np.int32)
    is_plain = [len(word) > 2 and word.isalpha() and not word.endswith("ly") for word in words]
    return np.flatnonzero(is_plain)[:FAMILIAR_TERMS].astype(np.int32)
