"""The experiments' corpora and ratings. An index is built when it is first needed."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from semsort_gui.corpus.building.build import write_index
from semsort_gui.corpus.documents import Source
from semsort_gui.corpus.index import Index
from semsort_gui.corpus.opening import open_index
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.corpus.sources.reading import Reading
from semsort_gui.errors import SemsortError
from semsort_gui.tables.ratings import Ratings, read_ratings

SOURCES = {
    "enwiki": ["enwiki-2015"],
    "Gutenberg": ["gutenberg"],
    "Wikispeedia": ["wikispeedia"],
    "both Wikipedias": ["wikispeedia", "enwiki-2015"],
}


@dataclass(frozen=True)
class Corpora:
    data: Path
    indexes: Path

    def ratings(self, file_name: str) -> Ratings:
        return read_ratings(self.data / "ratings" / file_name)

    def reading(self, name: str) -> Reading:
        return Reading(Recipe([self._find(source) for source in SOURCES[name]]))

    def index(self, name: str, context: str = "paragraph") -> Index:
        if name == "starter":
            return open_index()
        # Only the default learner needs vectors, and it runs only on paragraphs.
        recipe = Recipe([], context, counts_only=context != "paragraph")
        return self.built(f"{name} {context}s", lambda: self.reading(name), recipe)

    def built(self, name: str, read: Callable[[], Source], recipe: Recipe) -> Index:
        folder = self.indexes / name
        if not folder.exists():
            self.indexes.mkdir(parents=True, exist_ok=True)
            write_index(read(), folder, recipe)
        # `open_index` would put these on the list of the user's own corpora.
        return Index(folder)

    def _find(self, source: str) -> Path:
        """Packed or unpacked."""
        found = sorted((self.data / "corpora").glob(f"{source}*"))
        if not found:
            raise SemsortError(f"{self.data / 'corpora'} lacks {source}. See docs/paper.md.")
        return found[0]
