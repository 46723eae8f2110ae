"""WikiExtractor's output: `<doc>` elements with a paragraph a line."""

import re
from collections.abc import Iterator

from semsort_gui.corpus.documents import Document
from semsort_gui.corpus.sources.entry import Entry
from semsort_gui.corpus.sources.limits import too_long
from semsort_gui.corpus.sources.markup import one_line, substitute, unescape
from semsort_gui.corpus.sources.streams import split_records

_OPENING = re.compile(
    rb'\s*+<doc\s[^\r\n]*?\btitle="([^\r\n]*?)"(?: \w+="[^"]*+")*+>\s*+([^\r\n]*+)'
)
_OPENING_BYTES = 4096
_LEFTOVER_TAG = re.compile(
    rb"</?(?:a|b|i|br|div|span|ref|dl|dfn|poem|math|table|section|nowiki|templatestyles|onlyinclude)"
    rb"(?:[ /][^<>\n]*+)?>"
)


def read_extracted(entry: Entry) -> Iterator[Document]:
    category_path = entry.place.category_path()
    records = split_records(entry.stream, b"</doc>")
    for number, (record, is_closed) in enumerate(records, 1):
        if record is None:
            entry.report(f"document {number}", too_long())
        elif not is_closed:
            if record.strip():
                raise EOFError
        elif opening := _OPENING.match(record, 0, _OPENING_BYTES):
            title = one_line(opening[1])
            repeats_title = opening[2] == opening[1] or one_line(opening[2]) == title
            start = opening.end() if repeats_title else opening.start(2)
            yield Document(title, category_path, record[start:], strip_extracted)
        else:
            entry.report(f"document {number}", "no <doc> line with a title. Extract it again.")


def strip_extracted(data: bytes) -> bytes:
    data = substitute(unescape(data), b"<", _LEFTOVER_TAG, _gap)
    if b"\r" in data:
        data = b"\n".join(data.splitlines())
    return data.replace(b"\n", b"\n\n").strip()


def _gap(tag: bytes) -> bytes:
    return b"" if tag.startswith((b"<a ", b"</a>")) else b" "
