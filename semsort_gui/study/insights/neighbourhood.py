"""A term's nearest terms, before and after learning."""

from typing import NamedTuple

from semsort_gui.study.state import State


class Neighbourhood(NamedTuple):
    term: str
    is_known: bool
    before: list[str]
    now: list[str]

    @classmethod
    def of(cls, state: State, term: str) -> "Neighbourhood":
        before, now = (
            [word for word, _ in lesson.model.related(term)]
            for lesson in (state.untrained, state.lesson)
        )
        return cls(term, term in state.index, before, now)
