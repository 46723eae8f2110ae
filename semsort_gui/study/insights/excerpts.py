"""The part of a context's text in which terms occur."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from semsort_gui.corpus.terms import Analyser, split_tokens
from semsort_gui.vocabulary import normalised

_REACH = 70
_CHARACTERS_SEARCHED = 100_000
_Span = tuple[int, int]


class Piece(NamedTuple):
    text: str
    is_term: bool = False


def excerpt(text: str, terms: Sequence[str], analyser: Analyser) -> list[Piece]:
    """The text around the place where two terms come closest, in any of their forms."""
    text = " ".join(normalised(text[:_CHARACTERS_SEARCHED]).split())
    marks = _occurrences(text, terms, analyser)
    meetings = [(a, b) for (a, one), (b, other) in pairwise(marks) if one != other]
    closest = min(meetings, key=lambda spans: spans[1][0] - spans[0][1], default=None)
    anchors = closest or [marks[0][0] if marks else (0, _REACH)]
    windows = [_widened(text, span) for span in anchors]
    if windows[-1][0] <= windows[0][1]:
        windows = [(windows[0][0], max(end for _, end in windows))]

    pieces = []
    for at, end in windows:
        pieces.append(Piece(" … " if at else ""))
        for (start, stop), _ in marks:
            if at <= start and stop <= end:
                pieces += [Piece(text[at:start]), Piece(text[start:stop], True)]
                at = stop
        pieces.append(Piece(text[at:end]))
    pieces.append(Piece(" …" if windows[-1][1] < len(text) else ""))
    return [piece for piece in pieces if piece.text]


def _occurrences(text: str, terms: Sequence[str], analyser: Analyser) -> list[tuple[_Span, str]]:
    tokens, spans, at = split_tokens(text), [], 0
    for token in tokens:
        # A token differs from the text only by an invisible character, and then goes unmarked.
        start = text.find(token, at)
        spans.append((start, at := start + len(token)) if start >= 0 else (at, at))
    stems, found = analyser.stems(tokens), []
    for term in terms:
        key = analyser.key(term).split()
        for first in range(len(stems) if key else 0):
            if stems[first : first + len(key)] == key:
                found.append(((spans[first][0], spans[first + len(key) - 1][1]), term))
    return sorted(found)


def _widened(text: str, span: _Span) -> _Span:
    """By some words on each side."""
    start, end = max(span[0] - _REACH, 0), min(span[1] + _REACH, len(text))
    if start and (space := text.find(" ", start, span[0])) >= 0:
        start = space + 1
    if end < len(text) and (space := text.rfind(" ", span[1], end)) >= 0:
        end = space
    return start, end
