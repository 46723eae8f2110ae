"""Building an index from documents, step by step."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np

from semsort_gui.corpus.building import clock, vectors
from semsort_gui.corpus.building.catalogue import Catalogue
from semsort_gui.corpus.building.categories import Categories
from semsort_gui.corpus.building.clock import Clock
from semsort_gui.corpus.building.draft import Draft, drafting
from semsort_gui.corpus.building.inversion import invert
from semsort_gui.corpus.building.lexicon import Lexicon
from semsort_gui.corpus.building.meanings import Terms, familiar_terms, find_vectors, with_topics
from semsort_gui.corpus.building.merge import Contexts
from semsort_gui.corpus.building.shards import Shard, batches, count_shard
from semsort_gui.corpus.building.workers import Workers, cluster_workers, local_workers
from semsort_gui.corpus.documents import Source
from semsort_gui.corpus.languages import guess_language, language_named
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.corpus.reports import Progress, Summary
from semsort_gui.corpus.terms import Analyser
from semsort_gui.errors import SemsortError
from semsort_gui.vocabulary import Ints


class NoWordsError(SemsortError):
    pass


def write_index(
    source: Source,
    folder: Path,
    recipe: Recipe,
    report: Callable[[Progress], None] = lambda progress: None,
    scheduler: str | None = None,
) -> Summary:
    """Index `source` into a new folder. To cancel, raise from `report`."""
    language = recipe.language and language_named(recipe.language)
    later_steps = [] if recipe.counts_only else [clock.VECTORS, clock.TOPICS]
    timer = Clock(report, [clock.SORTING, *later_steps])
    with drafting(folder) as draft, local_workers(timer.tick) as workers:
        catalogue = Catalogue(draft)
        counting = cluster_workers(scheduler, timer.tick) if scheduler else nullcontext(workers)
        with counting as counters:
            noted = map(catalogue.note, batches(source))
            shards = counters.map(partial(count_shard, recipe.context), noted)
            contexts, lexicon = _merge(draft, shards, language, source, timer)

        timer.begin(clock.SORTING)
        terms = _write_terms(draft, contexts, lexicon, workers, timer)
        del lexicon
        catalogue.finish(source)
        names, of_documents = Categories.of_paths(catalogue.paths, recipe.category_level)
        members = [of_documents[contexts.documents(stretch)] for stretch in contexts.stretches]
        given = categories = Categories(names, np.concatenate(members))

        stored_vectors: Ints = np.empty((0, 0), np.int8)
        if not recipe.counts_only:
            timer.begin(clock.VECTORS)
            found = find_vectors(contexts, terms.frequencies, workers, timer)
            if len(found) >= vectors.FEWEST_TERMS:
                stored_vectors = vectors.quantised(found)
            timer.begin(clock.TOPICS)
            categories = with_topics(given, recipe.topics, contexts, terms, found, workers, timer)
        names, members_by_size = categories.largest_first()
        draft.save("vectors", stored_vectors)
        draft.save("context_categories", members_by_size)
        draft.save("familiar_terms", familiar_terms(terms))
        facts = {
            "context": recipe.context,
            "stemmer": terms.analyser.language,
            "stop_words": terms.analyser.stop_words,
            "categories": names,
            "context_count": len(contexts),
            "term_count": len(terms.words),
        }
        fingerprint = draft.publish(facts)
    sizes = len(catalogue.paths), len(contexts), len(terms.words)
    has_topics = categories is not given
    return Summary(draft.folder, fingerprint, *sizes, names, terms.analyser.language, has_topics)


def _merge(
    draft: Draft, shards: Iterator[Shard], language: str | None, source: Source, timer: Clock
) -> tuple[Contexts, Lexicon]:
    """While this thread stems a shard's new tokens, another writes the shards before, in order."""
    contexts, first = Contexts(draft), next(shards, None)
    text = first.text if first else b""
    lexicon = Lexicon(Analyser(language or guess_language(text)))
    learned = ((shard, lexicon.learn(shard)) for shard in chain([first] if first else [], shards))
    with local_workers(timer.tick, most=1) as writer:
        for _ in writer.map(lambda pair: contexts.merge(*pair), learned):
            timer.advance(source.share_read, contexts.texts.length)
    if not len(contexts):
        raise NoWordsError("The sources hold no words to index.")
    return contexts, lexicon


def _write_terms(
    draft: Draft, contexts: Contexts, lexicon: Lexicon, workers: Workers, timer: Clock
) -> Terms:
    frequencies, final_numbers = lexicon.ranking(contexts.frequencies)

    def write_spellings() -> list[str]:
        keys, words = lexicon.spell(final_numbers)
        save_spellings(draft, keys, words)
        return words

    spelling = workers.executor.submit(write_spellings)
    postings = invert(draft, contexts, frequencies, final_numbers, workers, timer.advance)
    list(workers.map(draft.seal_large, [contexts.texts, contexts.word_order, postings]))
    return Terms(lexicon.analyser, workers.result(spelling), frequencies)


def save_spellings(draft: Draft, keys: Sequence[str], words: Sequence[str]) -> None:
    draft.save("stems", keys)
    draft.save("words", ["" if w == key else w for key, w in zip(keys, words, strict=True)])
