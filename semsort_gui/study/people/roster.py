"""Whom a window compares: the open study, and the files added to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from semsort_gui.errors import SemsortError
from semsort_gui.study.people.comparison import Comparison
from semsort_gui.study.people.person import (
    Person,
    given_index,
    holds_model,
    is_same_file,
    read_person_file,
)
from semsort_gui.study.state import State


@dataclass(frozen=True)
class Roster:
    own: Person | None
    """The open study."""
    added: Sequence[Person]
    people: Sequence[Person]
    """All of these, the open study first and only once."""
    comparison: Comparison | None
    problems: Mapping[Path, SemsortError]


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
    comparison = Comparison(people) if len(people) > 1 else None
    return Roster(own[0] if own else None, added, people, comparison, problems)


def _not_from(path: Path, people: Sequence[Person]) -> list[Person]:
    return [person for person in people if not is_same_file(person.path, path)]
