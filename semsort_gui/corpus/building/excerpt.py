"""An index cut from another, without text or word order, so that no sentence can be rebuilt."""

from collections.abc import Collection, Iterable
from pathlib import Path

import numpy as np

from semsort_gui.corpus import storage
from semsort_gui.corpus.building import vectors
from semsort_gui.corpus.building.build import save_spellings
from semsort_gui.corpus.building.categories import Categories
from semsort_gui.corpus.building.draft import drafting
from semsort_gui.corpus.building.workers import local_workers
from semsort_gui.corpus.index import Index
from semsort_gui.corpus.lists import Lists
from semsort_gui.vocabulary import Flags


def write_excerpt(
    whole: Index,
    folder: Path,
    is_kept: Flags,
    familiar_words: Collection[str],
    phrases: Iterable[str] = (),
) -> None:
    """Of the contexts that are kept, with vectors from those alone. `phrases` become terms."""
    keys = list(map(whole.key, range(whole.term_count)))
    words = list(map(whole.word, range(whole.term_count)))
    by_key = {whole.analyser.key(phrase): phrase for phrase in reversed(list(phrases))}
    new = {key: phrase for key, phrase in by_key.items() if whole.number(phrase) is None}
    keys, words = [*keys, *new], [*words, *new.values()]
    postings = Lists.joined(
        [whole.postings(whole.term_count), whole.contexts_of_each(new.values())]
    )
    postings = postings.renumbered(np.where(is_kept, is_kept.cumsum() - 1, -1).astype(np.int32))
    order = np.argsort(-postings.lengths(), kind="stable")[: np.count_nonzero(postings.lengths())]
    keys, words, postings = [keys[t] for t in order], [words[t] for t in order], postings.at(order)

    context_count, vector_count = int(is_kept.sum()), vectors.vector_count(postings.lengths())
    by_context = postings.matrix(context_count)[:vector_count].tocsc()
    with local_workers() as workers:
        contexts = Lists(by_context.indptr.astype(np.int64), by_context.indices)
        found = vectors.term_vectors(contexts, vector_count, workers, lambda share: None)

    categories = Categories(whole.categories, whole.context_categories[is_kept]).largest_first()
    familiar = np.flatnonzero([word in familiar_words for word in words])
    with drafting(folder) as draft:
        save_spellings(draft, keys, words)
        draft.save("posting_starts", postings.starts)
        draft.save("postings", postings.items)
        draft.save("vectors", vectors.quantised(found))
        draft.save("familiar_terms", familiar.astype(np.int32))
        draft.save("context_sizes", whole.context_sizes[is_kept])
        draft.save("context_categories", categories.members)
        draft.save("context_documents", whole.context_documents[is_kept])
        draft.save("documents", storage.read_json(whole.folder, "documents"))
        facts = storage.read_json(whole.folder, "index")
        draft.publish(
            {name: facts[name] for name in ("context", "stemmer", "stop_words")}
            | {"categories": categories.names, "context_count": context_count}
            | {"term_count": len(keys)}
        )
