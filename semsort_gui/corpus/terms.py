"""How text becomes terms. Indexing and look-up both go through here, so they always agree."""

import re
import threading
import unicodedata
from collections.abc import Iterable

import Stemmer

# Short on purpose: packaged lists also drop words that people rate, such as fire and good.
ENGLISH_STOP_WORDS = """
    a about after all also although am among an and any are as at be because been before being
    between both but by could did do does doing during each either for from had has have having he
    her hers herself him himself his how however i if in into is it its itself me more most my
    neither no nor not of on onto or other our ours shall she should since so some such than that
    the their theirs them themselves then there these they this those though through thus to too
    until upon very was we were what when where whether which while who whom whose why with within
    without would you your yours
    aren't can't couldn't didn't doesn't don't he's i'd i'll i'm i've isn't it's she's that's
    there's they're wasn't we're weren't won't wouldn't you're
"""

BREAK = "."
"""Stands for any punctuation that a phrase cannot run across unless it is written with it."""

_TOKEN = re.compile(r"[^\W_]+(?:['’][^\W_]+)*(?:\+\+|#)?|[.,;:!?()\[\]{}|/—]")
_LATIN_ACCENT = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")


def split_tokens(text: str) -> list[str]:
    """Words and punctuation as written."""
    return _TOKEN.findall(unicodedata.normalize("NFKC", text))


class Analyser:
    """Maps tokens to stems. Stop words and punctuation keep a place, for phrases."""

    def __init__(self, language: str = "english", stop_words: Iterable[str] | None = None) -> None:
        self.language = language
        self.stop_words = sorted(ENGLISH_STOP_WORDS.split() if stop_words is None else stop_words)
        # The underscore keeps the stop word "be" apart from the stem of "beings".
        self._fillers = {word: f"_{word}" for word in self.stop_words}
        self.filler_codes = {
            stem: -1 - place for place, stem in enumerate([BREAK, *self._fillers.values()])
        }
        self._stemmer = Stemmer.Stemmer(language, 0)
        self._stemmer_lock = threading.Lock()

    def stem(self, token: str) -> str:
        if not token[0].isalnum():
            return BREAK
        word = token.casefold()
        if not word.isascii():
            word = _LATIN_ACCENT.sub("", unicodedata.normalize("NFD", word.replace("’", "'")))
            word = unicodedata.normalize("NFC", word)
        if word in self._fillers:
            return self._fillers[word]
        with self._stemmer_lock:
            return str(self._stemmer.stemWord(word))

    def key(self, term: str) -> str:
        """The stems of a word or phrase, joined by spaces."""
        return " ".join(map(self.stem, split_tokens(term))).strip(f"{BREAK} ")
