"""Wikitext's nested brackets: templates, tables and links."""

import numpy as np
from numpy.typing import NDArray

from semsort_gui.jit import kernel

Bytes = NDArray[np.uint8]

_TEMPLATE, _TABLE, _TARGET, _LABEL, _UNSEEN, _WEB_LINK = range(6)
_OPEN_BRACE, _CLOSE_BRACE, _OPEN_SQUARE, _CLOSE_SQUARE, _BAR, _COLON, _DOT, _HYPHEN = b"{}[]|:.-"
_SPACE, _NEWLINE, _SLASH, _LOWER_A, _LOWER_Z, _UPPER_A, _UPPER_Z = b" \n/azAZ"
_PICTURE_ENDINGS = np.frombuffer(b"jpg:jpeg:png:svg:gif:tif:tiff:ogg:ogv:webm:webp:", np.uint8)
_ADDRESS_ENDS = (_CLOSE_SQUARE, _OPEN_BRACE, _CLOSE_BRACE)
_MAX_DEPTH = 256
_MAX_TARGET_BYTES = 300


@kernel
def strip_brackets(text: Bytes, unseen_prefixes: Bytes) -> Bytes:
    """Keep what links show, and nothing of templates, tables, pictures and categories.

    All is copied, and taken back when its bracket closes: one pass, in which a bracket that never
    closes loses no text. `unseen_prefixes` are in lower case, each followed by a colon.
    """
    kept = np.empty(len(text), np.uint8)
    kinds, starts = np.empty(_MAX_DEPTH, np.int64), np.empty(_MAX_DEPTH, np.int64)
    position = size = depth = 0
    starts_line = True
    while position < len(text):
        byte = text[position]
        following = text[position + 1] if position + 1 < len(text) else _NEWLINE
        third = text[position + 2] if position + 2 < len(text) else _NEWLINE
        inner = kinds[depth - 1] if depth else -1
        opens, closes, step = -1, -1, 2
        if byte == _OPEN_BRACE and following == _OPEN_BRACE:
            opens = _TEMPLATE
        elif byte == _OPEN_BRACE and following == _BAR and starts_line:
            opens = _TABLE
        elif byte == _OPEN_SQUARE and following == _OPEN_SQUARE:
            # A colon first makes an ordinary link of a picture or category.
            opens, step = (_LABEL, 3) if third == _COLON else (_TARGET, 2)
        elif byte == _OPEN_SQUARE and _address_length(text, position + 1) > 0:
            opens, step = _WEB_LINK, 1 + _address_length(text, position + 1)
        elif byte == _CLOSE_BRACE and following == _CLOSE_BRACE:
            closes = _innermost(kinds, depth, _TEMPLATE)
            # A parameter, as in {{{1}}}, was taken for a template that starts with a brace.
            if closes >= 0 and starts[closes] < size and kept[starts[closes]] == _OPEN_BRACE:
                step += third == _CLOSE_BRACE
        elif byte == _BAR and following == _CLOSE_BRACE and starts_line and inner != _TEMPLATE:
            closes = _innermost(kinds, depth, _TABLE)
        elif byte == _CLOSE_SQUARE and inner == _WEB_LINK:
            closes, step = depth - 1, 1
        elif byte == _CLOSE_SQUARE and following == _CLOSE_SQUARE:
            closes = depth - 1 if _TARGET <= inner <= _UNSEEN else -1
        elif byte == _BAR and inner in (_TARGET, _LABEL):
            target = kept[starts[depth - 1] : size]
            if inner == _TARGET:
                kinds[depth - 1] = _UNSEEN if _is_unseen(target, unseen_prefixes) else _LABEL
            step = 1
            if following != _CLOSE_SQUARE:
                size = starts[depth - 1]
        else:
            if byte == _NEWLINE and inner == _WEB_LINK:
                depth -= 1
            kept[size], size, step = byte, size + 1, 1
        if opens >= 0 and depth < _MAX_DEPTH:
            kinds[depth], starts[depth], depth = opens, size, depth + 1
        elif closes >= 0:
            depth, kind, content = closes, kinds[closes], kept[starts[closes] : size]
            if kind in (_TEMPLATE, _TABLE, _UNSEEN) or (
                kind == _TARGET and (_is_unseen(content, unseen_prefixes) or _is_language(content))
            ):
                size = starts[closes]
        starts_line = byte == _NEWLINE or (starts_line and byte in (_SPACE, _COLON))
        position += step
    return kept[:size]


@kernel
def _innermost(kinds: NDArray[np.int64], depth: int, kind: int) -> int:
    for level in range(depth - 1, -1, -1):
        if kinds[level] == kind:
            return level
    return -1


@kernel
def _address_length(text: Bytes, start: int) -> int:
    """Of the web address that starts here, if one does."""
    end = start
    while end < min(start + 6, len(text)) and (_is_lower(text[end]) or text[end] == _COLON):
        end += 1
    if end + 1 >= len(text) or text[end] != _SLASH or text[end + 1] != _SLASH:
        return 0
    while end < len(text) and text[end] > _SPACE and text[end] not in _ADDRESS_ENDS:
        end += 1
    return end - start


@kernel
def _is_unseen(target: Bytes, prefixes: Bytes) -> bool:
    """A dump does not list a namespace's aliases, so a picture is also known by its ending."""
    if len(target) > _MAX_TARGET_BYTES:
        return False
    colon = dot = -1
    for position in range(len(target)):
        if target[position] == _COLON and colon < 0:
            colon = position
        elif target[position] == _DOT:
            dot = position
    return colon > 0 and (
        _is_listed(target[:colon], prefixes) or _is_listed(target[dot + 1 :], _PICTURE_ENDINGS)
    )


@kernel
def _is_language(target: Bytes) -> bool:
    """As in "de:Hund" or "zh-yue:狗", which link to the article in another language."""
    first_hyphen = 0
    for position in range(min(len(target), 14)):
        if target[position] == _COLON:
            return 2 <= (first_hyphen or position) <= 3
        if target[position] == _HYPHEN:
            first_hyphen = first_hyphen or position
        elif not _is_lower(target[position]):
            break
    return False


@kernel
def _is_listed(word: Bytes, listed: Bytes) -> bool:
    """Whether the word, without its case and the spaces around it, is in the list."""
    while len(word) and word[0] == _SPACE:
        word = word[1:]
    while len(word) and word[-1] == _SPACE:
        word = word[:-1]
    matched = 0
    for byte in listed:
        if byte == _COLON:
            if matched == len(word):
                return True
            matched = 0
        elif 0 <= matched < len(word) and _lower(word[matched]) == byte:
            matched += 1
        else:
            matched = -1
    return False


@kernel
def _is_lower(byte: int) -> bool:
    return _LOWER_A <= byte <= _LOWER_Z


@kernel
def _lower(byte: int) -> int:
    return byte + _LOWER_A - _UPPER_A if _UPPER_A <= byte <= _UPPER_Z else byte
