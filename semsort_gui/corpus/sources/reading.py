"""One pass through a recipe's sources."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from semsort_gui.corpus.documents import Document
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.corpus.sources.category_graph import CategoryGraph
from semsort_gui.corpus.sources.category_table import CategoryTable
from semsort_gui.corpus.sources.entry import Entry, MeteredFile
from semsort_gui.corpus.sources.formats import read_entry
from semsort_gui.corpus.sources.limits import ExpansionRefusal
from semsort_gui.corpus.sources.places import Place
from semsort_gui.corpus.sources.problems import Problem, ProblemLog
from semsort_gui.corpus.sources.streams import BLOCK_BYTES, Stream
from semsort_gui.corpus.sources.unpacking import unpack
from semsort_gui.corpus.sources.walking import SourceFile, list_files
from semsort_gui.errors import SemsortError
from semsort_gui.files import explaining

__all__ = ["Problem", "Reading"]


class _Run(NamedTuple):
    """The documents of one file."""

    first_document: int
    first_article: int
    place: Place
    category_path: str
    """What the place gave at the time."""


class Reading:
    """The sources' documents, in a fixed order. What cannot be read becomes a `Problem`."""

    def __init__(self, recipe: Recipe) -> None:
        for source in recipe.sources:
            with explaining("read", source):
                source.stat()
        if not recipe.sources:
            raise SemsortError("There is nothing to read. Give a file or folder of texts.")
        self._recipe = recipe
        self._table = CategoryTable(recipe.categories_table) if recipe.categories_table else None
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.share_read = 0.0
        self._log = ProblemLog()
        self._graph = CategoryGraph()
        self._runs: list[_Run] = []
        self._document_count = 0
        self._is_finished = False

    @property
    def problems(self) -> list[Problem]:
        """The first thousand."""
        return self._log.kept

    @property
    def problem_count(self) -> int:
        return self._log.count

    def __iter__(self) -> Iterator[Document]:
        self._start_afresh()
        files = list_files(self._recipe.sources, self._log)
        if table := self._recipe.categories_table:  # people keep it beside their texts
            files = [f for f in files if f.path.name != table.name or not f.path.samefile(table)]
        done, total = 0, sum(file.size for file in files) or 1
        for file in files:
            for document, position in self._read_file(file):
                self.share_read = max(self.share_read, (done + min(position, file.size)) / total)
                self._document_count += 1
                yield document
            done += file.size
            self.share_read = done / total
        self.share_read, self._is_finished = 1.0, True

    def settle_categories(self, titles: Iterable[str], paths: list[str]) -> list[str]:
        """The final category paths, given the title and path of every document so far, in order.

        Only now is it known how a dump's categories nest, and whether one folder wraps a tar.
        """
        settled, names = list(paths), list(titles) if self._table else []
        article_paths = self._graph.article_paths()
        end = _Run(len(paths), len(article_paths), Place(""), "")
        for run, following in pairwise([*self._runs, end]):
            folder_path = run.place.category_path()
            for number in range(run.first_document, min(following.first_document, len(paths))):
                article = run.first_article + number - run.first_document
                if article < following.first_article:
                    settled[number] = article_paths[article]
                elif paths[number] == run.category_path:
                    settled[number] = folder_path
                if self._table:
                    listed = self._table.look_up(names[number], run.place)
                    settled[number] = listed or settled[number]
        if self._table and self._is_finished:
            self._table.report_unmatched(self._log)
        return settled

    def _read_file(self, file: SourceFile) -> Iterator[tuple[Document, int]]:
        """Each document, with the number of the file's bytes that it has taken to get there."""
        name = str(file.path)
        with self._log.catching(name), MeteredFile(name) as origin:
            stream = Stream(iter(partial(origin.read, BLOCK_BYTES), b""))
            entry = Entry(name, file.place, stream, origin, self._log, file.is_chosen)
            try:
                for document in unpack(entry, self._read_entry):
                    yield document, origin.bytes_read - origin.bytes_waiting
            except ExpansionRefusal as refusal:
                self._log.add(name, str(refusal))

    def _read_entry(self, entry: Entry) -> Iterator[Document]:
        place = entry.place
        self._runs.append(
            _Run(self._document_count, self._graph.article_count, place, place.category_path())
        )
        return read_entry(entry, self._recipe.text_column, self._graph)
