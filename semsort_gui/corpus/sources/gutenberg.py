"""Project Gutenberg's books, without what surrounds them."""

import re
from collections.abc import Iterable, Iterator

_HEADER_CHARACTERS = 40_000
_CREDITS_CHARACTERS = 3_000
_CREDITS_PARAGRAPHS = 6

# Starting with a line break, in the place of ^, lets the search skip from line to line.
_MARKER = re.compile(
    r"\n[ *]{0,9}+(?=[SE])(?:"
    r"(?P<start>START OF (?:THE|THIS) (?:COPYRIGHTED )?PROJECT GUTENBERG(?:[^*]{0,300}\*\*\*)?"
    r"|END[* ]{1,3}THE SMALL PRINT)"
    r"|(?:END OF|End of) (?i:(?:the |this )?(?:copyrighted )?Project Gutenberg)"
    r")[^\n]*"
)
_TITLES = (
    re.compile(r"^Title: *+(.+(?:\n +\S.*)*)", re.MULTILINE),
    re.compile(
        r"Project Gutenberg(?:'s)? E-?(?:text|book)(?: of|,) (.{1,300}?)(?:,? by |\*|\n)", re.I
    ),
)
_PARAGRAPH = re.compile(r"\s*+(?:.*\S.*\n?)+")
_CREDIT = re.compile(
    r"^\W*(?:(?:this )?e-?(?:text|book) (?:was )?)?"
    r"(?:produced|prepared|transcribed|scanned|digiti[sz]ed|typed|proofread) (?:by|from)\b"
    r"|project\s+gutenberg|gutenberg\.org|pgdp\.net|distributed\s+proofread|\be-?text\b",
    re.IGNORECASE,
)
_TRANSCRIBERS_NOTE = re.compile(r"\W*+transcriber.?s note.*?\n{4}", re.IGNORECASE | re.DOTALL)


def is_book(text: str) -> bool:
    header = text[:_HEADER_CHARACTERS]
    return "GUTENBERG" in header.upper() and bool(_MARKER.search("\n" + _unix_lines(header)))


def split_books(pieces: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Titles and texts, from the pieces of a file that holds one book or several in a row."""
    title, header, is_inside = "", "", None
    for piece in pieces:
        text, position = "\n" + _unix_lines(piece), 0
        for marker in _MARKER.finditer(text):
            before, position = text[position : marker.start()], marker.end()
            # Some books have their header twice.
            if marker["start"] and (not is_inside or len(before) < _CREDITS_CHARACTERS):
                title = _find_title(header + before) or (title if is_inside else "")
                position = _skip_credits(text, position)
            elif is_inside is not False:
                yield title, before.strip("\n")
            header, is_inside = "", bool(marker["start"])
        if is_inside:
            yield title, text[position:].strip("\n")
        else:
            header = text[position:][-_HEADER_CHARACTERS:]


def _unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _find_title(header: str) -> str:
    matches = (pattern.search(header[-_HEADER_CHARACTERS:]) for pattern in _TITLES)
    return next((" ".join(match[1].split()) for match in matches if match), "")


def _skip_credits(text: str, position: int) -> int:
    limit = position + _CREDITS_CHARACTERS
    for _ in range(_CREDITS_PARAGRAPHS):
        if note := _TRANSCRIBERS_NOTE.match(text, position, limit):
            position = note.end() - 1
        paragraph = _PARAGRAPH.match(text, position, limit)
        if not paragraph or paragraph.end() == limit or not _CREDIT.search(paragraph[0]):
            break
        position = paragraph.end() - 1  # a marker starts with the line break
    return position
