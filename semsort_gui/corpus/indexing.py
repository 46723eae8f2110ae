"""From a user's files to an index, or to a first look at what it would hold."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from semsort_gui.corpus.building.build import NoWordsError, write_index
from semsort_gui.corpus.building.categories import Categories, category_name
from semsort_gui.corpus.contexts import split_contexts
from semsort_gui.corpus.known_indexes import remember_folder
from semsort_gui.corpus.languages import guess_language, language_named
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.corpus.reports import Preview, Progress, Sample, Summary
from semsort_gui.corpus.sources.reading import Reading
from semsort_gui.errors import SemsortError

_BYTES_PREVIEWED = 20_000_000
_DOCUMENTS_PREVIEWED = 2000
_SAMPLES = 30
_SAMPLE_LENGTH = 600


def index_sources(
    recipe: Recipe,
    folder: Path,
    report: Callable[[Progress], None] = lambda progress: None,
    scheduler: str | None = None,
) -> Summary:
    """Build an index in a new folder. To cancel, raise from `report`; nothing is left behind."""
    reading = Reading(recipe)
    try:
        summary = write_index(reading, folder, recipe, report, scheduler)
    except NoWordsError as error:
        causes = " ".join(map(str, reading.problems[:3])) or "Give files with text in them."
        raise SemsortError(f"{error} {causes}") from None
    remember_folder(summary.fingerprint, summary.folder)
    problems = list(map(str, reading.problems))
    return replace(summary, problems=problems, problem_count=reading.problem_count)


def preview(recipe: Recipe) -> Preview:
    """From the first documents only."""
    reading, documents, size = Reading(recipe), [], 0
    for document in reading:
        documents.append(document)
        size += len(document.text)
        if size >= _BYTES_PREVIEWED or len(documents) >= _DOCUMENTS_PREVIEWED:
            break
    problems = list(map(str, reading.problems))
    titles = [document.title for document in documents]
    paths = reading.settle_categories(titles, [document.category_path for document in documents])
    categories = Categories.of_paths(paths, recipe.category_level)
    gets_topics = recipe.topics or categories.lacking().any()

    stride = 1 + len(documents) // _SAMPLES
    shown = list(zip(documents, paths, strict=True))[::stride]
    samples, texts = [], []
    for document, path in shown:
        texts.append(document.plain_bytes())
        contexts = [c for c in split_contexts(texts[-1], recipe.context) if c.strip()]
        # The first contexts are mostly titles and tables of contents.
        step = 1 + len(contexts) * len(shown) // _SAMPLES
        for context in contexts[min(step, len(contexts)) // 2 :: step]:
            text = " ".join(context[: 4 * _SAMPLE_LENGTH].decode(errors="ignore").split())
            category = "" if gets_topics else category_name(path, recipe.category_level)
            samples.append(Sample(document.title, category, text[:_SAMPLE_LENGTH]))
    language = recipe.language or guess_language(b"\n".join(texts))
    names = [] if gets_topics else categories.largest_first().names
    return Preview(samples, names, language_named(language), problems)
