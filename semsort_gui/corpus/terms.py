"""How text becomes terms. Indexing and look-up both go through here, so they always agree."""

import re
import threading
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

import Stemmer

from semsort_gui.corpus.languages import NO_LANGUAGE, STOP_WORDS
from semsort_gui.vocabulary import normalised

BREAK = "."
"""Stands for any punctuation that a phrase cannot run across unless it is written with it."""
PUNCTUATION = ".,;:!?()[]{}|/—،؛؟।॥\N{ARMENIAN FULL STOP}"
JOINERS = "'+#"
"""Besides letters and digits, the only ASCII characters that a word can hold."""
MAX_WORD_LENGTH = 100

# Soft hyphens and the joiners of Persian and Indic writing shape a word, and do not end it.
_INVISIBLE = re.compile("[\u00ad\u200c\u200d]")
_LATIN_ACCENT = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_ELISION = re.compile(r"^(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu|un|(?:a|d[ae]|ne|su)ll)'")
_ELIDING = ("french", "italian", "catalan")


def split_tokens(text: str) -> list[str]:
    """Words and punctuation as written."""
    is_ascii = text.isascii()
    if not is_ascii:
        text = normalised(_INVISIBLE.sub("", text))
    return token_pattern(is_ascii).findall(text)


@cache
def token_pattern(is_ascii: bool) -> re.Pattern[str]:
    word = r"[^\W_]+"
    if not is_ascii:
        # Indic vowels and Arabic points are marks, which \w does not match.
        characters = map(chr, range(0x300, 0xFE00))
        marks = "".join(c for c in characters if unicodedata.category(c) in ("Mn", "Mc"))
        word += rf"(?:[{marks}]+[^\W_]*)*"
    return re.compile(rf"{word}(?:['’]{word})*(?:\+\+|#)?|[{re.escape(PUNCTUATION)}]")


class Analyser:
    """Maps tokens to stems. Stop words and punctuation keep a place, for phrases."""

    def __init__(self, language: str = "english", stop_words: Iterable[str] | None = None) -> None:
        self.language = language
        self.stop_words = sorted(set(STOP_WORDS[language] if stop_words is None else stop_words))
        # The underscore keeps the stop word "be" apart from the stem of "beings".
        fillers = {word: f"_{word}" for word in self.stop_words}
        self.filler_codes = {
            stem: -1 - place for place, stem in enumerate([BREAK, *fillers.values()])
        }
        self._fillers = fillers | dict.fromkeys(PUNCTUATION, BREAK)
        self._stemmer = None if language == NO_LANGUAGE else Stemmer.Stemmer(language, 0)
        self._stemmer_lock = threading.Lock()
        self.key = lru_cache(maxsize=50_000)(self._key)

    def stems(self, tokens: Sequence[str]) -> list[str]:
        if self.language == "turkish":
            tokens = [token.replace("I", "\N{LATIN SMALL LETTER DOTLESS I}") for token in tokens]
        words = [token.lower() if token.isascii() else self._fold(token) for token in tokens]
        if self.language in _ELIDING:
            words = [_ELISION.sub("", word) if "'" in word else word for word in words]
        if max(map(len, words), default=0) > MAX_WORD_LENGTH:
            words = [word if len(word) <= MAX_WORD_LENGTH else BREAK for word in words]
        with self._stemmer_lock:
            stems = self._stemmer.stemWords(words) if self._stemmer else words
        if "" in stems:
            stems = [stem or word for word, stem in zip(words, stems, strict=True)]
        return list(map(self._fillers.get, words, stems))

    def _key(self, term: str) -> str:
        """The stems of a word or phrase, joined by spaces."""
        return " ".join(self.stems(split_tokens(term))).strip(f"{BREAK} ")

    def _fold(self, token: str) -> str:
        word = token.replace("İ", "i").casefold().replace("’", "'")
        # English writes café and cafe alike. Elsewhere accents tell words apart.
        if self.language == "english":
            word = _LATIN_ACCENT.sub("", unicodedata.normalize("NFD", word))
        return unicodedata.normalize("NFC", word)
