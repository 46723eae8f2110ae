"""Finding a term to look at: completion, and suggestions."""

from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.offensive import is_offensive
from semsort_gui.study.state import State
from semsort_gui.vocabulary import Ints, plain

_BLOCK = 20_000
_AMBIGUOUS = ("play", "pitch", "record", "club", "bank")
_PAIRS_SUGGESTING = 20


class Completer:
    """Searches the words a block at a time, so that a common prefix never reads the rare ones."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self._blocks: dict[int, str] = {}

    def complete(self, prefix: str, count: int = 8) -> list[str]:
        """Commonest first."""
        found = self._starting_with(plain(prefix)) if prefix.strip() else iter(())
        return list(islice((w for w in found if not is_offensive(w, self.index.analyser)), count))

    def _starting_with(self, prefix: str) -> Iterator[str]:
        index = self.index
        for first in range(0, index.term_count, _BLOCK):
            if first not in self._blocks:
                words = map(index.word, range(first, min(first + _BLOCK, index.term_count)))
                self._blocks[first] = "\n".join(["", *words]).casefold()
            block, at = self._blocks[first], -1
            while (at := block.find(f"\n{prefix}", at + 1)) >= 0:
                yield index.word(first + block.count("\n", 0, at))


def familiar_terms(index: Index) -> Ints:
    """In a corpus too small to have any, the commonest."""
    enough = len(index.familiar_terms) >= 20
    return index.familiar_terms if enough else np.arange(min(index.term_count, 1000))


def suggestions(state: State, count: int = 5) -> list[str]:
    """From the pairs that rose most, the person's own deck, ambiguous words, and the corpus."""
    index = state.index
    with np.errstate(invalid="ignore"):
        gains = state.lesson.scores - state.untrained.scores
    # An asked pair rises by its own answers, which seldom changes its terms' neighbours.
    gains[state.asked_places] = 0
    risen = [p for p in np.argsort(-gains, kind="stable")[:_PAIRS_SUGGESTING] if gains[p] > 0]
    own = [] if state.description.settings.seeks_outlook else state.deck[:_PAIRS_SUGGESTING]
    candidates = chain(
        (state.deck[place][0] for place in risen),
        (one for one, _ in own),
        _AMBIGUOUS,
        map(index.word, familiar_terms(index)[:_PAIRS_SUGGESTING]),
    )
    usable = (t for t in candidates if t in index and not is_offensive(t, index.analyser))
    return list(dict.fromkeys(usable))[:count]
