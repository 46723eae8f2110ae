"""The demo: two simulated people teach the real learner, as in section 7 of the paper.

The starter is split. The people have read one part, and the learner gets an index of the other.
"""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.opening import open_index
from semsort_gui.errors import MissingIndexError
from semsort_gui.locations import USER_DIRS
from semsort_gui.model.learners import make_learner
from semsort_gui.model.lesson import of_words
from semsort_gui.model.model import Shift
from semsort_gui.questions.corpus_deck import draw_deck
from semsort_gui.simulation.raters import Rater, specialist_scores
from semsort_gui.study.loop import Loop, Settings
from semsort_gui.vocabulary import Answer, Choice, Flags, Question

FIELDS = ("Music", "Sports")
_SHARE_READ = 0.5
_RECIPE = 1
"""Part of the cache's key: raise it after changing the split."""


@dataclass(frozen=True)
class Portrait:
    """What the learner makes of one person so far."""

    simulated: int
    given: int
    """Answers from whoever took over."""
    last_answer: Answer | None
    question: Question | None
    shifts: list[Shift]
    neighbours: list[list[str]]


class Demo:
    def __init__(self, seed: int) -> None:
        starter = open_index()
        has_read = np.random.default_rng(0).random(starter.context_count) < _SHARE_READ
        index = _learners_index(starter, ~has_read)
        deck = draw_deck(index, seed)
        learner = make_learner("default", index, deck)
        settings = Settings(seed, seeks_outlook=True)
        self._loops = [Loop(index, deck, settings, learner) for _ in FIELDS]
        self._raters = [Rater(deck, specialist_scores(starter, f, deck, has_read)) for f in FIELDS]
        self._given = [0 for _ in FIELDS]

    def answer_both(self) -> None:
        for loop, rater in zip(self._loops, self._raters, strict=True):
            if question := loop.next_question():
                loop.add(question, rater(question))

    def answer_for(self, person: int, choice: Choice) -> None:
        if question := self._loops[person].next_question():
            self._loops[person].add(question, choice)
            self._given[person] += 1

    def portraits(self, words: Sequence[str]) -> list[Portrait]:
        return [_portrait(*person, words) for person in zip(self._loops, self._given, strict=True)]


def _portrait(loop: Loop, given: int, words: Sequence[str]) -> Portrait:
    history, model, last = loop.situation.history, of_words(loop.lesson().model), None
    for first, second, choice in history[-1:]:
        last = Answer(Question(loop.deck[first], loop.deck[second]), choice)
    neighbours = [[neighbour for neighbour, _ in model.related(word)] for word in words]
    return Portrait(
        len(history) - given, given, last, loop.next_question(), model.shifts(), neighbours
    )


def _learners_index(starter: Index, is_kept: Flags) -> Index:
    """Its vectors take some seconds to find, so it is kept for the next time."""
    folder = USER_DIRS.user_cache_path / "demo" / f"{starter.fingerprint}-{_RECIPE}"
    try:
        return Index(folder)
    except (OSError, ValueError, MissingIndexError):
        from semsort_gui.corpus.building.excerpt import write_excerpt

        shutil.rmtree(folder, ignore_errors=True)
        write_excerpt(starter, folder, is_kept, set(map(starter.word, starter.familiar_terms)))
        return Index(folder)
