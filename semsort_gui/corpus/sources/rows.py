"""Tables with a document in each row."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from statistics import fmean, median

from semsort_gui.corpus.documents import Document
from semsort_gui.corpus.sources.entry import Entry
from semsort_gui.corpus.sources.fields import (
    CATEGORY_NAMES,
    HEADER_ROWS,
    TEXT_NAMES,
    TITLE_NAMES,
    find_field,
    tidy_path,
)
from semsort_gui.corpus.sources.limits import Refusal
from semsort_gui.corpus.sources.web_pages import strip_html
from semsort_gui.errors import SemsortError
from semsort_gui.tables.cells import Row, stream_rows

_ROWS_SAMPLED = 100
_HEADING_WORDS = 3
_PLAINLY_LONGER = 2
_TAG = re.compile(r"<br ?/?>|</(?:p|a|div|span|li|b|i|em|strong)>", re.IGNORECASE)


def read_table(entry: Entry, text_column: str | None) -> Iterator[Document]:
    with entry.on_disk() as (path, tell_share):
        size, characters = path.stat().st_size or 1, 0
        try:
            for row, document in _documents(entry, stream_rows(path), text_column):
                characters += sum(map(len, row.cells)) + len(row.cells)
                tell_share(characters / size)
                yield document
        except SemsortError as error:
            raise Refusal(str(error).replace(str(path), entry.name)) from error


def _documents(
    entry: Entry, rows: Iterator[Row], text_column: str | None
) -> Iterator[tuple[Row, Document]]:
    sample, rows = _sampled(rows)
    if not sample:
        next(rows, None)  # raises a fault in the first row
        return
    headings, first_row, text = _find_layout(sample, text_column)
    others = ["" if column == text else heading for column, heading in enumerate(headings)]
    title, category = find_field(others, TITLE_NAMES), find_field(others, CATEGORY_NAMES)
    folder_path = entry.place.category_path()
    width = len(headings) or min(len(row.cells) for row in sample[first_row:])
    has_tags = any(_TAG.search(row.cell(text)) for row in sample)
    for row in chain(sample[first_row:], rows):
        if not row.cell(text):
            entry.report(f"line {row.line}", "no text. Fill in the row or remove it.")
        elif headings and text < width - 1 < len(row.cells) - 1:
            entry.report(f"line {row.line}", "more cells than headings. Put the text in quotes.")
        elif row.cells != headings:  # as where files were joined
            own_title = "" if title is None else row.cell(title)
            own_path = "" if category is None else tidy_path(row.cell(category))
            own_title = own_title or entry.title_at(f"line {row.line}")
            # What follows a last column is its own text, cut at commas that nobody quoted.
            whole = ", ".join(row.cells[text:]) if text == width - 1 else row.cell(text)
            strip = strip_html if has_tags and _TAG.search(whole) else None
            yield row, Document(own_title, own_path or folder_path, whole, strip)


def _sampled(rows: Iterator[Row]) -> tuple[list[Row], Iterator[Row]]:
    """The first rows and the rest. A fault among the first is raised after those before it."""

    def failing(error: SemsortError) -> Iterator[Row]:
        yield from ()
        raise error

    sample: list[Row] = []
    try:
        sample.extend(islice(rows, _ROWS_SAMPLED))
    except SemsortError as error:
        return sample, failing(error)
    return sample, rows


def _find_layout(sample: Sequence[Row], choice: str | None) -> tuple[list[str], int, int]:
    """The headings (if any), the position of the first row of data, and the column of the text."""
    width, names = max(len(row.cells) for row in sample), [choice] if choice else TEXT_NAMES
    named = [
        n for n, row in enumerate(sample[:HEADER_ROWS]) if find_field(row.cells, names) is not None
    ]
    if named and all(len(sample[number].cells) == 1 for number in named):
        return sample[named[0]].cells, named[0] + 1, 0
    # A title above the table has one cell.
    top = next(number for number, row in enumerate(sample) if len(row.cells) >= min(width, 2))
    headings, body = sample[top].cells, sample[top + 1 :] or sample
    for number, row in enumerate(sample[:HEADER_ROWS]):
        column = find_field(row.cells, names)
        if number >= top and column is not None and (choice or _holds_text(body, column, width)):
            return row.cells, number + 1, column
        if number >= top and not _may_be_above_header(row, width):
            break
    if choice is None:
        column = _longest_column(body, width)
    else:
        column = int(choice) - 1 if choice.isdecimal() and 0 < int(choice) <= width else None
    if column is None:
        cause = f'no column "{choice}"' if choice else "no column is plainly the text"
        listed = ", ".join(cell[:30] for cell in headings[:20])
        raise Refusal(f"{cause}. Choose the text column by number, or from: {listed}.")
    if _is_header(sample[top], body, column):
        return headings, top + 1, column
    return [], top, column


def _may_be_above_header(row: Row, width: int) -> bool:
    return len(row.cells) < width or width == 1


def _holds_text(body: Sequence[Row], column: int, width: int) -> bool:
    """A column headed "article" or "document" may hold only names or numbers."""
    has_sentences = any(len(row.cell(column).split()) > _HEADING_WORDS for row in body)
    return has_sentences or _longest_column(body, width) in (column, None)


def _longest_column(body: Sequence[Row], width: int) -> int | None:
    words = [fmean(len(row.cell(column).split()) for row in body) for column in range(width)]
    second, most = sorted([0.0, *words])[-2:]
    return words.index(most) if most >= max(_PLAINLY_LONGER * second, 2) else None


def _is_header(row: Row, body: Sequence[Row], text: int) -> bool:
    if find_field(row.cells, TEXT_NAMES + TITLE_NAMES + CATEGORY_NAMES) is not None:
        return len(row.cell(text).split()) <= _HEADING_WORDS
    usual_words = median(len(other.cell(text).split()) for other in body)
    return len(row.cell(text).split()) <= min(_HEADING_WORDS, usual_words / 3)
