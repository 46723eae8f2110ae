"""A term's nearest terms, before and after learning."""

from typing import NamedTuple

from semsort_gui.model.lesson import of_words
from semsort_gui.study.state import State
from semsort_gui.vocabulary import plain


class Neighbourhood(NamedTuple):
    term: str
    is_known: bool
    is_stop_word: bool
    before: list[str]
    now: list[str]

    @classmethod
    def of(cls, state: State, term: str, context: str = "") -> "Neighbourhood":
        before, now = (
            [word for word, _ in of_words(lesson.model).related(term, context=context)]
            for lesson in (state.untrained, state.lesson)
        )
        index = state.index
        return cls(term, term in index, plain(term) in index.analyser.stop_words, before, now)
