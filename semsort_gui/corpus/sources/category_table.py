"""The user's own table of titles and categories."""

from pathlib import Path

from semsort_gui.corpus.sources.fields import (
    CATEGORY_NAMES,
    HEADER_ROWS,
    TITLE_NAMES,
    find_field,
    tidy_path,
)
from semsort_gui.corpus.sources.places import Place, split_ending
from semsort_gui.corpus.sources.problems import ProblemLog
from semsort_gui.errors import SemsortError
from semsort_gui.tables.cells import Row, read_rows
from semsort_gui.vocabulary import normalised


class CategoryTable:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._categories: dict[str, str] = {}
        self._unmatched: dict[str, tuple[int, str]] = {}
        self._bare_keys: dict[str, str] = {}
        rows, title_column, category_column = _find_layout(read_rows(path), path)
        for row in rows:
            title, category_path = row.cell(title_column), tidy_path(row.cell(category_column))
            # Of a title's several categories the first counts, as in every format.
            if title and category_path and (key := _key(title)) not in self._categories:
                self._categories[key] = category_path
                self._unmatched[key] = row.line, title
                self._bare_keys.setdefault(split_ending(key)[0], key)
        if not self._categories:
            raise SemsortError(
                f"{path} gives no categories. Put a title and a category in each row."
            )

    def look_up(self, title: str, place: Place) -> str | None:
        """The category of a document, by its file's path, its title or its file's name."""
        file_path = "/".join([*(folder.name for folder in place.folders), place.file_name])
        for name in (file_path, title, place.file_name) if place.folders else (title, file_path):
            key = _key(name)
            for found in (key, self._bare_keys.get(key), split_ending(key)[0]):
                if found in self._categories:
                    self._unmatched.pop(found, None)
                    return self._categories[found]
        return None

    def report_unmatched(self, problems: ProblemLog) -> None:
        if self._unmatched:
            line, title = next(iter(self._unmatched.values()))
            others = len(self._unmatched) - 1
            problems.add(
                f"{self._path}, line {line}",
                f'no document is called "{title}"'
                + (f", and {others:,} more of the titles match none" if others else "")
                + ". Check the spelling.",
            )


def _key(title: str) -> str:
    spaced = normalised(title).replace("_", " ").replace("\\", "/")
    return " ".join(spaced.casefold().split())


def _find_layout(rows: list[Row], path: Path) -> tuple[list[Row], int, int]:
    """The rows of data, and the columns of title and category."""
    rows = [row for row in rows if len(row.cells) > 1]
    width = max((len(row.cells) for row in rows), default=0)
    for number, row in enumerate(rows[:HEADER_ROWS]):
        title = find_field(row.cells, (*TITLE_NAMES, "document", "article", "path"))
        category = find_field(row.cells, CATEGORY_NAMES)
        if title is not None and category is not None:
            return rows[number + 1 :], title, category
        if number == 0 and width == 2 and category is not None:
            return rows[1:], 1 - category, category
    if width > 2:
        raise SemsortError(
            f"{path}, line {rows[0].line}: which of its {width} columns to use is unclear. "
            'Head two of them "title" and "category".'
        )
    return rows, 0, 1
