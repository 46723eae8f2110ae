"""From a dump's wikitext to its paragraphs."""

import re
from collections.abc import Iterator

import numpy as np

from semsort_gui.corpus.sources.brackets import strip_brackets
from semsort_gui.corpus.sources.markup import join_paragraphs, unescape

_XML_ESCAPES = ((b"&lt;", b"<"), (b"&gt;", b">"), (b"&quot;", b'"'), (b"&amp;", b"&"))
# An element's content stops at the next tag of its name, so that unclosed ones cost no rescans.
_NO_PROSE = re.compile(
    rb"<(?:!--.*?(?:-->|\Z)"
    rb"|(ref|references|math|chem|ce|gallery|imagemap|timeline|graph|score|hiero|mapframe|table"
    rb"|source|syntaxhighlight|pre|templatedata|inputbox|includeonly|script|style)"
    rb"(?:\s[^<>]*+)?(?<!/)>(?:[^<]++|<(?!/?\1[\s>]))*+</\1\s*+>)",
    re.IGNORECASE | re.DOTALL,
)
_CLEANING = (
    (re.compile(rb"</?(?i:br|p|div|li|blockquote|td|th)\b[^<>]*+>"), b" "),
    (re.compile(rb"</?[A-Za-z]\w*+(?:[\s/][^<>\n]*+)?>"), b""),
    (re.compile(rb"''++"), b""),
    (re.compile(rb"__[A-Z]++__"), b""),
    (re.compile(rb"https?://[^\s<>]++"), b""),
    # What is left of brackets that held templates.
    (re.compile(rb"\((?:[ ,;]*+\) ?|(?<=(\())[ ,;]++)"), rb"\1"),
)
_APPENDICES = {
    *(b"references", b"notes", b"footnotes", b"citations", b"sources", b"notes and references"),
    *(b"bibliography", b"further reading", b"external links", b"see also"),
}


def strip_wikitext(escaped: bytes, unseen_prefixes: bytes = b"category:file:image") -> bytes:
    """Links that start with one of the prefixes, which colons separate, go with their captions."""
    data = escaped
    for escape, character in _XML_ESCAPES:
        data = data.replace(escape, character)
    text = np.frombuffer(_NO_PROSE.sub(b"", data), np.uint8)
    data = strip_brackets(text, np.frombuffer(unseen_prefixes + b":", np.uint8)).tobytes()
    for pattern, replacement in _CLEANING:
        data = pattern.sub(replacement, data)
    return join_paragraphs(unescape(b"".join(_marked_lines(data))).split(b"\n"))


def _marked_lines(data: bytes) -> Iterator[bytes]:
    """The lines without their marks, with line breaks only between paragraphs."""
    appendix_level = 0
    for line in data.splitlines():
        line = line.rstrip()
        if line.startswith(b"=") and line.endswith(b"="):
            level, heading = len(line) - len(line.lstrip(b"=")), line.strip(b"= ")
            if not appendix_level or level <= appendix_level:
                appendix_level = level if heading.lower() in _APPENDICES else 0
            if not appendix_level:
                yield b"\n" + heading + b"\n"
        elif appendix_level:
            continue
        # The bars are rows of a table that a template opened.
        elif not line or line.startswith((b"|", b"!", b"----")):
            yield b"\n"
        elif line[0] in b"*#:;":
            yield b"\n" + line.lstrip(b"*#:; ") + b"\n"
        else:
            yield line + b" "
