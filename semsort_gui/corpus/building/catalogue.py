"""The documents' titles and category paths. Titles wait on disk, as there may be millions."""

import json
from collections.abc import Iterator, Sequence

from semsort_gui.corpus.building.draft import Draft
from semsort_gui.corpus.documents import Document, Source
from semsort_gui.corpus.storage import compact_json


class Catalogue:
    def __init__(self, draft: Draft) -> None:
        self.paths: list[str] = []
        self._distinct_paths: dict[str, str] = {}
        self._titles, self._target = draft.scratch / "titles", draft.scratch / "documents.json"

    def note(self, batch: Sequence[Document]) -> Sequence[Document]:
        with self._titles.open("ab") as file:
            file.write(compact_json([document.title for document in batch]) + b"\n")
        once = self._distinct_paths.setdefault
        self.paths += [once(document.category_path, document.category_path) for document in batch]
        return batch

    def finish(self, source: Source) -> None:
        """Settle the paths, and write the index's list of documents."""
        titles = (title for line in self._lines() for title in json.loads(line))
        self.paths = source.settle_categories(titles, self.paths)
        numbers: dict[str, int] = {}
        places = [numbers.setdefault(path, len(numbers)) for path in self.paths]
        rest = compact_json({"category_paths": list(numbers), "document_paths": places})
        with self._target.open("wb") as file:
            file.write(b'{"titles":')
            for number, line in enumerate(self._lines()):
                file.write((b"," if number else b"[") + line[1:-2])
            file.write(b"]," + rest[1:])
        self._titles.unlink()

    def _lines(self) -> Iterator[bytes]:
        with self._titles.open("rb") as file:
            yield from file
