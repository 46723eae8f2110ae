"""The languages that have a stemmer, and telling which one a text is in."""

import re
from collections import Counter

from semsort_gui.errors import SemsortError
from semsort_gui.locations import RESOURCES
from semsort_gui.vocabulary import normalised

NO_LANGUAGE = "none"
"""Words are matched as written, apart from their case."""

_LISTS = normalised((RESOURCES / "stop-words.txt").read_text("utf-8"))
STOP_WORDS: dict[str, list[str]] = {
    language: words.casefold().split()
    for language, words in re.findall(r"^(\w+): (.*(?:\n  .*)*)", _LISTS, re.MULTILINE)
} | {NO_LANGUAGE: []}
LANGUAGES = list(STOP_WORDS)

_EXCERPTS, _EXCERPT_BYTES = 100, 1000
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u4e00-\u9fff]")
_LEAST_SHARE = 0.04
_LEAST_VARIETY = 4


def language_named(name: str) -> str:
    if name.lower() not in LANGUAGES:
        raise SemsortError(f"There is no language “{name}”. Choose from {', '.join(LANGUAGES)}.")
    return name.lower()


def guess_language(text: bytes) -> str:
    """The one whose stop words fill most of the text. Without any, plain letters are English."""
    step = max(len(text) // _EXCERPTS, _EXCERPT_BYTES)
    sample = b"".join(text[at : at + _EXCERPT_BYTES] for at in range(0, len(text), step))
    uses = Counter(normalised(sample.decode(errors="ignore")).casefold().split())
    if 2 * sum(uses[word] for word in uses if _UNSPACED.search(word)) > uses.total():
        raise SemsortError(
            "The text is in a script that does not separate its words, such as Chinese. "
            "Put spaces between the words first, and choose the language “none”."
        )
    shares = {
        language: sum(uses[word] for word in words) / uses.total()
        for language, words in STOP_WORDS.items()
        if sum(word in uses for word in words) >= _LEAST_VARIETY
    }
    if shares and max(shares.values()) >= _LEAST_SHARE:
        return max(shares, key=shares.__getitem__)
    return "english" if 2 * sum(map(str.isascii, uses)) >= len(uses) else NO_LANGUAGE
