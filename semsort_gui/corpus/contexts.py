"""Cutting a document's text, in UTF-8, into contexts."""

import re
from itertools import pairwise

_BLANK_LINE = re.compile(rb"\n\s*\n")
_STOPS = ".!?…।؟\N{ARMENIAN FULL STOP}"
_CLOSERS = "\"'”’»)"
# Not after an initial or a title such as "Dr.".
_SENTENCE_END = re.compile(
    rf"[{_STOPS}](?<!\b[^\W\d]\.)(?<!\b(?:Mr|Ms|Dr|St|vs)\.)(?<!\bMrs\.)[{_CLOSERS}]*\s+(?=(\S))"
)
_NARROWEST_WRAP, _WIDEST_WRAP = 40, 160
_BYTES_A_LETTER = 3
_LINES_A_STANZA, _LINES_A_PARAGRAPH = 14, 60


def split_contexts(text: bytes, kind: str) -> list[bytes]:
    """`kind` is "sentence", "paragraph" or "document"."""
    if b"\r" in text:
        text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if kind == "document":
        return [text]
    paragraphs = _split_paragraphs(text.strip())
    if kind == "paragraph":
        return paragraphs
    return [sentence for paragraph in paragraphs for sentence in _split_sentences(paragraph)]


def _split_paragraphs(text: bytes) -> list[bytes]:
    lines = text.split(b"\n")
    if not any(lines[1::2]):  # as most readers give them
        return lines[::2]
    blocks = _BLANK_LINE.split(text)
    return [paragraph for block in blocks for paragraph in _split_block(block, len(blocks) > 1)]


def _split_block(block: bytes, stands_apart: bool) -> list[bytes]:
    """Lines without a blank one between: a paragraph each, one in all, or several, wrapped."""
    lines = block.split(b"\n")
    longest = max(map(len, lines))
    if len(lines) == 1 or longest > _WIDEST_WRAP * _BYTES_A_LETTER:
        return lines
    is_small = stands_apart and len(lines) <= _LINES_A_STANZA
    if is_small and longest <= _WIDEST_WRAP and not block.count(b".\n"):
        return [block]

    texts = block.decode(errors="replace").split("\n")
    widths = sorted(map(len, texts))
    width = widths[len(widths) * 9 // 10]
    ends_sentence = [text.rstrip(f" {_CLOSERS}").endswith(tuple(_STOPS)) for text in texts[:-1]]
    # A wrapped line ends wherever it is full, which is seldom the end of a sentence.
    is_full = width >= _NARROWEST_WRAP and widths[len(widths) // 2] >= 0.8 * width
    are_sentences = sum(ends_sentence) > 0.75 * len(ends_sentence)
    if width > _WIDEST_WRAP or (are_sentences and (len(lines) > 2 or not is_small)):
        return lines
    is_prose = is_full and (any(ends_sentence) or any(stop in block for stop in (b". ", b", ")))
    if is_small or (is_prose and stands_apart and len(lines) <= _LINES_A_PARAGRAPH):
        return [block]
    if not is_prose:
        return lines
    cuts = [
        place
        for place, (line, following) in enumerate(pairwise(texts), 1)
        if ends_sentence[place - 1]
        and (len(line) < 0.8 * width or (following[:1].isspace() and not line[:1].isspace()))
    ]
    return [b"\n".join(lines[start:end]) for start, end in pairwise([0, *cuts, len(lines)])]


def _split_sentences(paragraph: bytes) -> list[bytes]:
    text = paragraph.decode(errors="replace")
    cuts = [end.end() for end in _SENTENCE_END.finditer(text) if not end[1].islower()]
    return [text[start:end].rstrip().encode() for start, end in pairwise([0, *cuts, len(text)])]
