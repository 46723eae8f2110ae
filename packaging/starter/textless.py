"""An index with neither text nor word order, so that no sentence of its sources can be rebuilt.

It is cut from an ordinary index. The phrases that it is to know become terms of their own.
"""

import json
import tempfile
from pathlib import Path

import numpy as np

from semsort_gui.corpus.building import vectors
from semsort_gui.corpus.building.build import save_spellings, write_index
from semsort_gui.corpus.building.draft import drafting
from semsort_gui.corpus.building.workers import local_workers
from semsort_gui.corpus.documents import Document, Listed
from semsort_gui.corpus.index import Index
from semsort_gui.corpus.lists import Lists
from semsort_gui.corpus.recipe import Recipe


def write_textless_index(
    documents: list[Document], folder: Path, phrases: list[str], familiar_words: set[str]
) -> None:
    with tempfile.TemporaryDirectory() as scratch, drafting(folder) as draft:
        recipe = Recipe([], "document", "english", counts_only=True)
        whole = Index(write_index(Listed(documents), Path(scratch, "whole"), recipe).folder)
        spellings: dict[str, str] = {}
        for term in [*map(whole.word, range(whole.term_count)), *phrases]:
            if term in whole:
                spellings.setdefault(whole.analyser.key(term), term)
        keys = sorted(spellings, key=lambda key: -len(whole.contexts(spellings[key])))
        words = [spellings[key] for key in keys]
        postings = whole.contexts_of_each(words)

        count = vectors.vector_count(postings.lengths())
        by_context = postings.matrix(whole.context_count)[:count].tocsc()
        with local_workers() as workers:
            contexts = Lists(by_context.indptr, by_context.indices)
            found = vectors.term_vectors(contexts, count, workers, lambda share: None)

        save_spellings(draft, keys, words)
        draft.save("posting_starts", postings.starts)
        draft.save("postings", postings.items)
        draft.save("vectors", vectors.quantised(found))
        familiar = np.flatnonzero([word in familiar_words for word in words])
        draft.save("familiar_terms", familiar.astype(np.int32))
        for name in ("context_sizes", "context_categories", "context_documents"):
            draft.save(name, getattr(whole, name))
        draft.save("documents", json.loads((whole.folder / "documents.json").read_bytes()))
        facts = json.loads((whole.folder / "index.json").read_bytes())
        kept = ("context", "stemmer", "stop_words", "categories", "context_count")
        draft.publish({name: facts[name] for name in kept} | {"term_count": len(keys)})
