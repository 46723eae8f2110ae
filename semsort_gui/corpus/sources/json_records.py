"""JSON Lines, and JSON arrays of objects."""

import codecs
import json
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import Any

from semsort_gui.corpus.documents import Document
from semsort_gui.corpus.sources import limits
from semsort_gui.corpus.sources.entry import Entry
from semsort_gui.corpus.sources.extracted import strip_extracted
from semsort_gui.corpus.sources.fields import (
    CATEGORY_NAMES,
    TEXT_NAMES,
    TITLE_NAMES,
    find_field,
    tidy_path,
)
from semsort_gui.corpus.sources.places import encodable
from semsort_gui.corpus.sources.streams import BLOCK_BYTES, split_records

Values = Iterator[tuple[str, Any]]
"""Each with its position in the file."""

# People leave tabs and line breaks unescaped in strings.
_DECODER = json.JSONDecoder(strict=False)
# An array, an indented object, or a first line that ends within an array.
_SPANS_LINES = re.compile(rb'\s*+(\[\s*[{\]"]|\{\s*[\r\n]\s*"|\{[^\r\n]*(\[\{?|\},) *[\r\n])')
_BETWEEN_VALUES = re.compile(r"[\s,\[\]]*")
_EXTRACTOR_KEYS = {"id", "url", "title", "text"}
_BROKEN = "not valid JSON, so the rest was not read. Mend it, or get a whole copy."


def read_json(entry: Entry, text_key: str | None) -> Iterator[Document]:
    folder_path = entry.place.category_path()
    values = _spanning_values if _SPANS_LINES.match(entry.stream.head()) else _line_values
    for position, record in _unwrapped(values(entry), text_key):
        if isinstance(record, str):
            record = {text_key or "text": record}
        if not isinstance(record, dict):
            entry.report(position, "not a JSON object. Put one whole object on each line.")
            continue
        text, title, category = _fields(record, text_key)
        if text is None:
            entry.report(
                position,
                f'no "{text_key or "text"}" string. Give each object one, or choose the text '
                f"column from: {', '.join(record)[:200]}.",
            )
            continue
        title = _label(title) or entry.title_at(position)
        category_path = tidy_path(_label(category)) or folder_path
        if record.keys() - {"revid"} == _EXTRACTOR_KEYS and "curid=" in str(record["url"]):
            yield Document(title, category_path, text.removeprefix(f"{title}\n"), strip_extracted)
        else:
            yield Document(title, category_path, text)


def _unwrapped(values: Values, text_key: str | None) -> Values:
    """The records of an object that only wraps them, as {"data": [...]} does, take its place."""

    def has_text(record: dict[str, Any]) -> bool:
        return _fields(record, text_key)[0] is not None

    def wraps(outer: dict[str, Any], key: str) -> bool:
        inner = outer[key]
        if not (isinstance(inner, list) and inner and isinstance(inner[0], dict)):
            return False
        # An article may list its comments, and a wrapper may have a description.
        return len(outer) == 1 or (has_text(inner[0]) and (key == "data" or not has_text(outer)))

    for position, value in values:
        has_lists = isinstance(value, dict) and list in map(type, value.values())
        if has_lists and (keys := [key for key in value if wraps(value, key)]):
            records = chain.from_iterable(value[key] for key in keys)
            yield from ((f"{position}, item {n}", record) for n, record in enumerate(records, 1))
        else:
            yield position, value


def _fields(record: dict[Any, Any], text_key: str | None) -> tuple[str | None, object, object]:
    """Its text, title and category."""
    text, title, category = map(record.get, _choose_keys(tuple(record), text_key))
    if isinstance(text, list) and all(isinstance(paragraph, str) for paragraph in text):
        text = "\n\n".join(text)
    return text if isinstance(text, str) else None, title, category


@lru_cache(maxsize=1024)
def _choose_keys(keys: tuple[str, ...], text_key: str | None) -> list[str | None]:
    wanted = ([text_key] if text_key else TEXT_NAMES, TITLE_NAMES, CATEGORY_NAMES)
    found = (find_field(keys, names) for names in wanted)
    return [None if position is None else keys[position] for position in found]


def _label(value: object) -> str:
    first = value[0] if isinstance(value, list) and value else value
    return encodable(str(first)).strip() if isinstance(first, str | int | float) else ""


def _line_values(entry: Entry) -> Values:
    head = entry.stream.head()
    line_end = b"\r" if b"}\r{" in head else b"\n"
    for number, (line, _) in enumerate(split_records(entry.stream, line_end), 1):
        position = f"line {number}"
        if line is None:
            entry.report(position, limits.too_long())
        elif line and not line.isspace():
            try:
                value = _DECODER.decode(line.removeprefix(codecs.BOM_UTF8).decode())
            except UnicodeDecodeError:
                entry.report(position, "not UTF-8, as JSON must be. Save the file as UTF-8.")
                continue
            except (ValueError, RecursionError):
                value = None
            yield position, value


def _spanning_values(entry: Entry) -> Values:
    """An array's items, or indented objects in a row, without holding the whole file."""
    decoder = codecs.getincrementaldecoder("utf-8")()
    text, start, depth, number = "", 0, 0, 1
    while True:
        if gap := _BETWEEN_VALUES.match(text, start):
            start, depth = gap.end(), depth + gap[0].count("[") - gap[0].count("]")
        try:
            value, start = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError):
            # A record that is incomplete so far looks no different from a wrong one.
            text, start = text[start:], 0
            more = entry.stream.read(max(BLOCK_BYTES, len(text)))
            if (text or depth) and (not more or len(text) > limits.MAX_RECORD_BYTES):
                cause = "not valid JSON, or " + limits.too_long() if more else _BROKEN
                entry.report(f"record {number}", cause)
                return
            if not more:
                return
            text += decoder.decode(more)
        else:
            yield f"record {number}", value
            number += 1
