"""Markdown files, without their markup, link targets, code and front matter."""

import re
from collections.abc import Iterator

from semsort_gui.corpus.documents import Document
from semsort_gui.corpus.sources.entry import Entry
from semsort_gui.corpus.sources.streams import read_whole
from semsort_gui.corpus.sources.web_pages import strip_html
from semsort_gui.files import decode

_FRONT_MATTER = re.compile(
    rb"\s*+(---|\+\+\+) *+\n(?=#|[\w-]++ *+[:=]).*?\n(?:\1|\.\.\.) *+$", re.S | re.M
)
_FENCE = re.compile(rb"(`{3,}+(?=[^`]*+$)|~{3,}+|\$\$$)")
_NO_TEXT = re.compile(rb"[-=*_|:+\s]*+$|\[[^\]^]++\]: *+\S++(?: ++[\"'(].*)?$")
_HEADING = re.compile(rb"#{1,6} +")
_ITEM = re.compile(rb"(?:[-*+]|\d{1,3}[.)])\s++(?:\[[ xX]\] )?|\[\^[^\]]++\]:")
_TARGET = rb"(?:\((?:[^()\n]|\([^()\n]*+\))*+\)|\[[^\[\]\n]*+\])"
_TAG_NAMES = (
    rb"a|abbr|b|blockquote|br|center|code|d[dlt]|del|details|div|em|figcaption|figure|font|h[1-6r]"
    rb"|i|iframe|img|kbd|li|mark|nav|[ou]l|p|picture|pre|s|script|section|small|source|span|strong"
    rb"|style|su[bp]|summary|svg|table|tbody|t[dhr]|thead|u|video"
)
_INLINE = (
    (re.compile(rb"!\[[^\[\]]*+\]" + _TARGET + rb"|\[\^[^\[\]]++\]|\{#[\w-]++\}"), b""),
    (re.compile(rb"\[\[(?:[^\[\]|]*+\|)?([^\[\]]*+)\]\]"), rb"\1"),
    (re.compile(rb"\[([^\[\]]*+)\]" + _TARGET), rb"\1"),
    (re.compile(rb"<?https?://[^\s<>]++>?"), b""),
    (re.compile(rb"(?<!\S)\*(?!\S)"), b"&ast;"),
    (re.compile(rb"\*++|~~|(?<![\w\x80-\xff])_++|(?<!_)_++(?![\w\x80-\xff])"), b""),
    # As in "a<b" and "<filename>", which open no tag.
    (re.compile(rb"<(?!!--|/?(?:%s)(?:\s[^<>]*+)?/?>)" % _TAG_NAMES, re.IGNORECASE), b"&lt;"),
)
_LITERAL = re.compile(rb"\\([!-/:-@\[-`{-~])|(?<!`)`++([^`\n]++)`++")
_PUNCTUATION = re.compile(rb"[<&*_~\[\]]")


def read_markdown(entry: Entry) -> Iterator[Document]:
    text = decode(read_whole(entry.stream), entry.name)
    yield Document(entry.title, entry.place.category_path(), text, strip_markdown)


def strip_markdown(data: bytes) -> bytes:
    data = b"\n".join(data.splitlines())
    if front_matter := _FRONT_MATTER.match(data):
        data = data[front_matter.end() :]
    data = _LITERAL.sub(_as_entities, b"\n".join(_prose_lines(data)))
    for pattern, replacement in _INLINE:
        data = pattern.sub(replacement, data)
    # Prose may mention these, and HTML would drop all that follows one never closed.
    for name in (b"script", b"style"):
        end = data.lower().rfind(b"</" + name) + 1
        data = data[:end] + re.sub(rb"(?i)<(?=%s)" % name, b"&lt;", data[end:])
    return strip_html(data)


def _as_entities(literal: re.Match[bytes]) -> bytes:
    return _PUNCTUATION.sub(lambda mark: b"&#%d;" % ord(mark[0]), literal[1] or literal[2])


def _prose_lines(data: bytes) -> Iterator[bytes]:
    """The lines without their marks, and with a <p> wherever a paragraph starts."""
    fence = b""
    for whole_line in data.split(b"\n"):
        line = whole_line.lstrip(b"> \t").rstrip()
        if fence:
            fence = b"" if line.startswith(fence) and not line.strip(fence) else fence
        elif opening := _FENCE.match(line):
            fence = opening[1]
            yield b"<p>"
        elif _NO_TEXT.match(line):
            yield b"<p>"
        elif heading := _HEADING.match(line):
            yield b"<p>" + line[heading.end() :].rstrip(b"# ") + b"<p>"
        elif item := _ITEM.match(line):
            yield b"<p>" + line[item.end() :]
        elif line.startswith(b"|"):
            yield b"<p>" + line.replace(b"|", b" ")
        else:
            yield line.removesuffix(b"\\")
