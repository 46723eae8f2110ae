"""Naming the terms that an index lacks, with close spellings."""

import math
from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import chain

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.offensive import is_offensive
from semsort_gui.vocabulary import Pair, plain

_CLOSE = 0.75
_TERMS_NAMED = 10
_WORDS_SEARCHED = 100_000


def close_spellings(index: Index, term: str, count: int = 3) -> list[str]:
    typed = plain(term)
    words = map(index.word, range(min(index.term_count, _WORDS_SEARCHED)))
    matcher, letters, merits = SequenceMatcher(b=typed), sorted(typed), {}
    for rank, word in enumerate(words):
        # difflib is slow, and a slip rarely changes both of the first two letters.
        if abs(len(word) - len(typed)) <= 2 and word[0].lower() in typed[:2]:
            matcher.set_seq1(word.lower())
            if matcher.quick_ratio() >= _CLOSE and (ratio := matcher.ratio()) >= _CLOSE:
                # Swapped letters are the commonest slip, and common words the likeliest meant.
                swapped = sorted(word.lower()) == letters
                merits[word] = ratio + 0.15 * swapped - 0.02 * math.log(rank + 100)
    matches = sorted(merits, key=merits.__getitem__, reverse=True)[: 2 * count]
    return [word for word in matches if not is_offensive(word, index.analyser)][:count]


def unknown_terms(index: Index, pairs: Iterable[Pair]) -> list[str]:
    return [term for term in dict.fromkeys(chain.from_iterable(pairs)) if term not in index]


def describe_unknown(index: Index, terms: list[str]) -> str:
    """Such as: Not in the corpus: “tigre” (close: tiger, tire)."""
    described = []
    for term in terms[:_TERMS_NAMED]:
        if plain(term) in index.analyser.stop_words:
            described.append(f"“{term}” (too common to be indexed)")
        elif close := close_spellings(index, term):
            described.append(f"“{term}” (close: {', '.join(close)})")
        else:
            described.append(f"“{term}”")
    if len(terms) > _TERMS_NAMED:
        described.append("and " + ", ".join(f"“{term}”" for term in terms[_TERMS_NAMED:100]))
    more = f" and {len(terms) - 100:,} more" if len(terms) > 100 else ""
    return f"Not in the corpus: {', '.join(described)}{more}."
