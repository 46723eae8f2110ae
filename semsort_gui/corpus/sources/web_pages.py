"""HTML pages, without their scripts, styles and navigation."""

import re
from collections import defaultdict
from collections.abc import Iterator

from semsort_gui.corpus.documents import Document
from semsort_gui.corpus.sources.entry import Entry
from semsort_gui.corpus.sources.gutenberg import is_book, split_books
from semsort_gui.corpus.sources.markup import join_paragraphs, one_line, unescape
from semsort_gui.corpus.sources.streams import read_whole
from semsort_gui.files import decode

# Whatever is left open runs to the end of the page, so that no byte is scanned twice.
_TOKEN = re.compile(
    rb"<(?:!--(?P<noindex>/?)htdig_noindex-->|!--.*?(?:-->|\Z)"
    rb"|(?P<raw>script|style|title|textarea)(?=[\s>])[^>]*+(?<!/).*?(?:</(?P=raw)\s*+>|\Z)"
    rb"|(?P<slash>/?)(?P<name>[a-z][^\s/>]*+)"
    rb"""(?P<attributes>(?:[^>=]++|=\s*+"[^"]*+"|=\s*+'[^']*+'|=)*+)>?"""
    rb"|[!?][^>]*+>?)",
    re.IGNORECASE | re.DOTALL,
)
_TITLE = re.compile(rb"<title(?:\s[^<>]*+)?>([^<]{0,1000})", re.IGNORECASE)
_BLOCKS = set(
    b"address article aside blockquote body caption center dd details div dl dt fieldset "
    b"figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section "
    b"summary table tr ul".split()
)
_GAPS = {b"br", b"td", b"th", b"img"}
_FURNITURE = set(b"aside button footer iframe math nav noscript select svg template".split())
_CONTAINERS = {b"div", b"span", b"section", b"table", b"ul", b"ol", b"sup", b"a", b"header"}
_FURNITURE_ATTRIBUTE = re.compile(
    rb"""\s(?:class|id|role)\s*+=\s*+(?:["'](?:[^"']*?\s)?)?"""
    rb"(?:nav|navbar|navigation|menu|sidebar|breadcrumbs?|footer|toc|contentinfo|navbox|infobox"
    rb"|catlinks|references?|mw-ref|mw-editsection|subpages|pagenum|pg-boilerplate)(?![\w-])"
    rb"|\shidden(?:=|\s*+$)",
    re.IGNORECASE,
)
_BREAK = b"\0"
_BLANK_LINE = re.compile(rb"\n[ \t\r]*+\n")
_LINE_BREAKS = re.compile(rb"(?:<br ?/?>\s*+){2,}", re.IGNORECASE)


def read_web_page(entry: Entry) -> Iterator[Document]:
    page = decode(read_whole(entry.stream), entry.name).encode()
    title = one_line(match[1]) if (match := _TITLE.search(page)) else ""
    yield Document(title or entry.title, entry.place.category_path(), page, strip_web_page)


def strip_web_page(page: bytes) -> bytes:
    text = strip_html(page).decode(errors="replace")
    if is_book(text):
        text = "\n\n".join(book for _, book in split_books([text]))
    return text.encode()


def strip_html(page: bytes) -> bytes:
    page = _LINE_BREAKS.sub(b"<p>", page.replace(_BREAK, b""))
    parts: list[bytes] = []
    # For each open element, where its text starts if that is to go. It goes when the element
    # closes, so that one left open does not take the rest of the page with it.
    opened: defaultdict[bytes, list[int | None]] = defaultdict(list)
    position = 0
    for token in _TOKEN.finditer(page):
        text, position = page[position : token.start()], token.end()
        parts.append(_BLANK_LINE.sub(_BREAK, text) if opened[b"pre"] else text)
        noindex, _, slash, name, attributes = token.groups()
        if noindex is not None:  # Kiwix puts its licence footer between such comments
            slash, name, attributes = noindex, b"footer", b""
        if not name:
            continue
        name = name.lower()
        if not slash:
            is_banner = name == b"header" and not (opened[b"article"] or opened[b"main"])
            goes = is_banner or _is_furniture(name, attributes)
            opened[name].append(len(parts) if goes else None)
        elif opened[name] and (start := opened[name].pop()) is not None:
            del parts[start:]
        parts.append(_BREAK if name in _BLOCKS else b" " if name in _GAPS else b"")
    parts.append(page[position:])
    return join_paragraphs(unescape(b"".join(parts)).split(_BREAK))


def _is_furniture(name: bytes, attributes: bytes) -> bool:
    return name in _FURNITURE or (
        name in _CONTAINERS and bool(_FURNITURE_ATTRIBUTE.search(attributes))
    )
