"""Finding the contexts that hold a phrase, from the stored word order."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from semsort_gui.jit import kernel
from semsort_gui.vocabulary import Ints


@dataclass(frozen=True)
class WordOrder:
    """Each context's words in order: term numbers, and negative codes for what is no term."""

    starts: Ints
    codes: Ints
    term_numbers: Mapping[str, int]
    filler_codes: Mapping[str, int]
    posting_starts: Ints
    postings: Ints

    def contexts_of(self, key: str) -> Ints:
        """Where the stems of `key` stand side by side."""
        found = [self.term_numbers.get(stem, self.filler_codes.get(stem)) for stem in key.split()]
        phrase = [code for code in found if code is not None]
        terms = [code for code in phrase if code >= 0]
        if len(phrase) < len(found) or not terms:
            return np.empty(0, np.int32)
        spans = (self.postings[self.posting_starts[t] : self.posting_starts[t + 1]] for t in terms)
        candidates = min(spans, key=len)
        holds = np.zeros(len(candidates), np.bool_)
        _mark_holders(np.array(phrase, np.int32), candidates, self.starts, self.codes, holds)
        return candidates[holds]


@kernel
def _mark_holders(
    phrase: Ints, candidates: Ints, starts: Ints, codes: Ints, holds: np.ndarray
) -> None:
    for place in range(len(candidates)):
        context = candidates[place]
        for start in range(starts[context], starts[context + 1] - len(phrase) + 1):
            matched = 0
            while matched < len(phrase) and codes[start + matched] == phrase[matched]:
                matched += 1
            if matched == len(phrase):
                holds[place] = True
                break
