"""Whom a window compares: the open study, and the files added to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from semsort_gui.errors import SemsortError
from semsort_gui.files import is_same_file
from semsort_gui.study.people.comparison import Comparison
from semsort_gui.study.people.group import Group
from semsort_gui.study.people.person import Person, given_index, holds_model, read_person_file
from semsort_gui.study.people.phrasing import NO_ANSWERS_IN_A_MODEL, TOO_FEW_FOR_A_GROUP, TWO_KINDS
from semsort_gui.study.state import State
from semsort_gui.study.wording import listed


@dataclass(frozen=True)
class Roster:
    own: Person | None
    """The open study."""
    added: Sequence[Person]
    people: Sequence[Person]
    """All of these, the open study first and only once."""
    comparison: Comparison | None
    problems: Mapping[Path, SemsortError]

    @property
    def left_out(self) -> str:
        """Who can be no part of a group, and why."""
        models = [person.name for person in self.people if not person.sheet]
        return f"Left out: {listed(models, 5)}. {NO_ANSWERS_IN_A_MODEL}" * bool(models)

    def group(self) -> Group:
        """On the first member's index, and word model."""
        members = {person.sheet: person for person in self.people if person.sheet}
        if len(members) < 2:
            raise SemsortError(f"{TOO_FEW_FOR_A_GROUP} {self.left_out}")
        first = next(iter(members.values()))
        return Group(list(members), first.model.index, first.word_model)


def gather(
    state: State | None, added: Sequence[Person], files: Mapping[Path, Path | None]
) -> Roster:
    """Add `files`, each with its index's folder if one was given. A known file is read anew."""
    own = [Person.of(state)] if state else []
    added, problems = list(added), {}
    for path in sorted(files, key=holds_model, reverse=True):
        try:
            read = read_person_file(path, given_index(files[path]), [*own, *added])
            added = [*_not_from(path, added), *read]
        except SemsortError as error:
            problems[path] = error
    people = [*own, *_not_from(state.path, added)] if state else added
    for person in [p for p in people if p.is_of_sentences != people[0].is_of_sentences]:
        problems[person.path] = SemsortError(f"Left out: {person.path.name}. {TWO_KINDS}")
        added, people = _not_from(person.path, added), _not_from(person.path, people)
    comparison = Comparison(people) if len(people) > 1 else None
    return Roster(own[0] if own else None, added, people, comparison, problems)


def _not_from(path: Path, people: Sequence[Person]) -> list[Person]:
    return [person for person in people if not is_same_file(person.path, path)]
