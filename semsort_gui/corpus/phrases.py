"""Finding the contexts that hold a phrase, from the stored word order."""

from dataclasses import dataclass

import numpy as np

from semsort_gui.corpus.large_array import LargeArray
from semsort_gui.corpus.lists import Lists
from semsort_gui.jit import kernel
from semsort_gui.vocabulary import Ints


@dataclass(frozen=True)
class WordOrder:
    """Each context's words in order: term numbers, and negative codes for what is no term."""

    starts: Ints
    codes: LargeArray

    def readable_at(self, contexts: Ints) -> Lists:
        """Every context's codes, of which only those of `contexts` may be read."""
        codes = self.codes.checked_within(self.starts[contexts], self.starts[contexts + 1])
        return Lists(self.starts, codes)

    def holding(self, phrase: list[int], candidates: Ints) -> Ints:
        """Those of the contexts in which the codes stand side by side."""
        holds = np.zeros(len(candidates), np.bool_)
        _mark_holders(np.array(phrase, np.int32), candidates, *self.readable_at(candidates), holds)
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
