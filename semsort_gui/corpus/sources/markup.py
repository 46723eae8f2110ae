"""What the strippers of markup share. All of it is linear in time."""

import html
import re
from collections.abc import Callable, Iterable
from functools import lru_cache

_ENTITY = re.compile(rb"&(?:[A-Za-z][A-Za-z\d]{1,30}|#\d{1,7}|#[xX][\dA-Fa-f]{1,6});")


def substitute(
    data: bytes, first: bytes, pattern: re.Pattern[bytes], replace: Callable[[bytes], bytes]
) -> bytes:
    """Like `pattern.sub` for matches that start with the byte `first`; faster where it is rare."""
    parts: list[bytes | memoryview] = []
    view, done, position = memoryview(data), 0, -1
    while (position := data.find(first, position + 1)) >= 0:
        if match := pattern.match(data, position):
            parts += (view[done:position], replace(match[0]))
            done = match.end()
            position = done - 1
    return b"".join([*parts, view[done:]]) if parts else data


def unescape(data: bytes) -> bytes:
    return substitute(data, b"&", _ENTITY, _character)


@lru_cache(maxsize=4096)
def _character(entity: bytes) -> bytes:
    text = html.unescape(entity.decode()).replace("\xad", "")
    return b" " if text.isspace() else text.encode()


def one_line(data: bytes) -> str:
    """A title or name, from its markup."""
    return " ".join(unescape(data).decode(errors="replace").split())


def join_paragraphs(paragraphs: Iterable[bytes]) -> bytes:
    return b"\n\n".join(filter(None, (b" ".join(paragraph.split()) for paragraph in paragraphs)))
