"""Which reader a file needs."""

import re
from collections.abc import Iterator
from dataclasses import replace

from semsort_gui.corpus.documents import Document
from semsort_gui.corpus.sources.category_graph import CategoryGraph
from semsort_gui.corpus.sources.dumps import read_dump
from semsort_gui.corpus.sources.entry import Entry
from semsort_gui.corpus.sources.extracted import read_extracted
from semsort_gui.corpus.sources.json_records import read_json
from semsort_gui.corpus.sources.limits import Refusal
from semsort_gui.corpus.sources.markdown import read_markdown
from semsort_gui.corpus.sources.plain import read_plain
from semsort_gui.corpus.sources.rows import read_table
from semsort_gui.corpus.sources.streams import without_wide_characters
from semsort_gui.corpus.sources.web_pages import read_web_page
from semsort_gui.corpus.sources.zim import read_zim

_TEXT = {".txt", ".text", ".utf8"}
_MARKDOWN = {".md", ".markdown", ".mdx", ".rmd", ".qmd"}
_HTML = {".html", ".htm", ".xhtml"}
_JSON = {".jsonl", ".ndjson", ".json"}
_TABLES = {".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}

_PROLOGUE = rb"\s*+(?:<\?[^>]*+>\s*+|<!--(?s:.*?)-->\s*+)*+"
_DUMP_START = re.compile(_PROLOGUE + rb"<(!DOCTYPE\s(?s:.*<)?)?mediawiki\b")
_HTML_START = re.compile(_PROLOGUE + rb"<(!doctype\s+)?html\b", re.IGNORECASE)
_EXTRACTED_START = re.compile(rb"\s*<doc\s[^\n]*\btitle=")
_JSON_START = re.compile(rb'\s*(\[\s*)?\{\s*"')
_OTHER_START = re.compile(rb"%PDF-|\{\\rtf|<\?xml|PK\x03\x04|\0\0")


def read_entry(entry: Entry, text_column: str | None, graph: CategoryGraph) -> Iterator[Document]:
    if entry.stream.head().startswith(b"ZIM\x04") or entry.ending == ".zim":
        return read_zim(entry)
    if entry.ending in _TABLES:
        return read_table(entry, text_column)
    entry = replace(entry, stream=without_wide_characters(entry.stream))
    head, ending = entry.stream.head(), entry.ending
    may_be_text = ending in _TEXT or not ending or entry.is_chosen
    if _DUMP_START.match(head):
        return read_dump(entry, graph)
    if _EXTRACTED_START.match(head):
        return read_extracted(entry)
    if ending in _MARKDOWN:
        return read_markdown(entry)
    if ending in _HTML or _HTML_START.match(head):
        return read_web_page(entry)
    if ending in _JSON or (may_be_text and _JSON_START.match(head)):
        return read_json(entry, text_column)
    if may_be_text and not _OTHER_START.match(head):
        return read_plain(entry)
    raise Refusal("not in a format that can be read. If it holds text, save that as .txt.")
