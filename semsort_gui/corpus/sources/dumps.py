"""MediaWiki XML dumps.

MediaWiki escapes every < in content, so tags can be found as bytes. That is several times as fast
as parsing, confines damage to one page, and expands no entities.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from semsort_gui.corpus.documents import Document
from semsort_gui.corpus.sources.category_graph import CategoryGraph
from semsort_gui.corpus.sources.entry import Entry
from semsort_gui.corpus.sources.limits import Refusal, too_long
from semsort_gui.corpus.sources.markup import one_line
from semsort_gui.corpus.sources.namespaces import ARTICLES, CATEGORIES, Namespaces
from semsort_gui.corpus.sources.streams import split_records

_TITLE = re.compile(rb"<title>([^<]*+)</title>(?:\s*+<ns>(-?\d{1,9})</ns>)?")
_TEXT_TAG = re.compile(rb"<text\b[^<>]*+>")
_OTHER_MODEL = re.compile(rb"<model>(?!wikitext<)")
_REDIRECT = re.compile(rb"\s*+#redirect", re.IGNORECASE)
_HIDDEN = re.compile(
    rb"__HIDDENCAT__|\{\{\s*+(?:hidden ?cat|(?:tracking|maintenance|wikipedia|stub) category)",
    re.IGNORECASE,
)


class _Page(NamedTuple):
    title: str
    namespace: int
    namespaces: Namespaces
    text: bytes = b""


def read_dump(entry: Entry, graph: CategoryGraph) -> Iterator[Document]:
    from semsort_gui.corpus.sources.wikitext import strip_wikitext  # loads numba

    if b"<!DOCTYPE" in entry.stream.head().partition(b"<mediawiki")[0]:
        raise Refusal("declares XML entities, as no real dump does. Export it again.")
    for title, namespace, namespaces, text in _pages(entry):
        if not text or _REDIRECT.match(text):
            continue
        if namespace == CATEGORIES:
            name = title.partition(":")[2]
            graph.add_category(name, namespaces.categories_of(text), bool(_HIDDEN.search(text)))
        elif namespace == ARTICLES:
            own_path = graph.add_article(namespaces.categories_of(text))
            strip = partial(strip_wikitext, unseen_prefixes=namespaces.unseen_prefixes)
            yield Document(title, own_path, text, strip)


def _pages(entry: Entry) -> Iterator[_Page]:
    """Each page that is no redirect, with its last revision."""
    namespaces = Namespaces(b"")
    page: _Page | None = None
    try:
        # A page with its history may not fit in memory, but a revision does.
        for record, is_closed in split_records(entry.stream, b"</revision>"):
            if record is None:
                entry.report(_after(page), f"a page is {too_long()}")
                if page:
                    yield page
                page = None  # the revisions that follow may be another page's
                continue
            if not is_closed:
                if b"</mediawiki>" not in record:
                    raise EOFError
                break
            tag = _TEXT_TAG.search(record)
            header = record[: tag.start()] if tag else record
            if b"<siteinfo>" in header:
                namespaces = Namespaces(header)
            if (start := header.rfind(b"<page>")) >= 0:
                position = _after(page)
                if page:
                    yield page
                page = _start_page(header[start:], namespaces)
                if not page and b"<redirect" not in header:
                    entry.report(position, "a page has no title. Get a new copy.")
            if page and tag and not _OTHER_MODEL.search(header):
                end = record.rfind(b"</text>", tag.end())
                if end < 0 and not tag[0].endswith(b"/>"):
                    entry.report(f'page "{page.title}"', "its text is damaged. Get a new copy.")
                page = page._replace(text=record[tag.end() : max(end, 0)])
    except Exception:
        if page:  # it was whole before the cut
            yield page
        raise
    if page:
        yield page


def _start_page(header: bytes, namespaces: Namespaces) -> _Page | None:
    match = _TITLE.search(header)
    if not match or b"<redirect" in header:
        return None
    title = one_line(match[1])
    # Dumps from before 2012 have no <ns>.
    return _Page(title, int(match[2]) if match[2] else namespaces.of_title(title), namespaces)


def _after(page: _Page | None) -> str:
    return f'after the page "{page.title}"' if page else "between pages"
