"""Cutting a document's text into contexts."""

import re

_BLANK_LINE = re.compile(r"\n\s*\n")
# Not after an initial or a title such as "Dr.", and not before a small letter.
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St|vs)\.)(?<!\bMrs\.)[\"'”’)]*\s+(?![a-z\s])"
)
_WIDEST_WRAPPED_LINE = 160


def split_contexts(text: str, kind: str) -> list[str]:
    """`kind` is "sentence", "paragraph" or "document"."""
    if kind == "document":
        return [text]
    paragraphs = _split_paragraphs(text)
    if kind == "paragraph":
        return paragraphs
    return [sentence for paragraph in paragraphs for sentence in _SENTENCE_END.split(paragraph)]


def _split_paragraphs(text: str) -> list[str]:
    blocks = _BLANK_LINE.split("\n".join(text.strip().splitlines()))
    paragraphs: list[str] = []
    for block in blocks:
        lines = block.split("\n")
        is_wrapped = len(blocks) > 1 and max(map(len, lines)) <= _WIDEST_WRAPPED_LINE
        paragraphs.extend([block] if is_wrapped else lines)
    return paragraphs
