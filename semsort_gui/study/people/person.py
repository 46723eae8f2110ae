"""A person to compare: a model, and the answers behind it if they are known."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.opening import open_index
from semsort_gui.errors import MissingIndexError, SemsortError
from semsort_gui.files import PathLike, is_same_file
from semsort_gui.files.endings import MODEL, STUDY, true_ending
from semsort_gui.model.lesson import AnyModel
from semsort_gui.model.loading import load_model
from semsort_gui.model.model import Model
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.study.people.sheets import AnswerSheet, table_sheets
from semsort_gui.study.state import State
from semsort_gui.study.study import Study
from semsort_gui.vocabulary import Pair, pair_key


@dataclass(frozen=True, eq=False)
class Person:
    path: Path
    model: AnyModel
    sheet: AnswerSheet | None = None
    """A model file has none."""

    @classmethod
    def of(cls, state: State) -> Self:
        sheet = AnswerSheet.of_study(state.path, state.description, state.deck, state.entries)
        return cls(state.path, state.lesson.model, sheet)

    @property
    def name(self) -> str:
        return self.sheet.name if self.sheet else self.path.stem

    @property
    def word_model(self) -> Model | None:
        """The one that their sentences build on."""
        return self.model.words if isinstance(self.model, SentenceModel) else None

    @property
    def is_of_sentences(self) -> bool:
        return self.word_model is not None

    @cached_property
    def deck(self) -> dict[Pair, Pair]:
        """By key. Of its deck, a model file knows only the pairs asked."""
        pairs = self.sheet.deck if self.sheet else self.model.asked_pairs
        return {pair_key(pair): pair for pair in pairs}

    @cached_property
    def asked(self) -> set[Pair]:
        """The keys of the pairs that some answer names."""
        if self.sheet:
            return {key for question in self.sheet.verdicts for key in question}
        return set(self.deck)


def read_person_file(path: Path, index: Index | None, known: Sequence[Person] = ()) -> list[Person]:
    """A table is learned on `index`, or else as the first person `known` was."""
    if not holds_model(path):
        index = index or (known[0].model.index if known else open_index())
        is_on_their_index = known and known[0].model.index.fingerprint == index.fingerprint
        words = known[0].word_model if is_on_their_index else None
        return [Person(path, sheet.learn(index, words), sheet) for sheet in table_sheets(path)]
    if index:
        # The index may be meant for another of the files.
        with suppress(MissingIndexError):
            return [_read_saved(path, index)]
    return [_read_saved(path, None)]


def read_people(files: Iterable[PathLike], index: Index | PathLike | None) -> list[Person]:
    """In the order given."""
    paths, index = distinct_files(files), given_index(index)
    people: list[Person] = []
    for path in sorted(paths, key=holds_model, reverse=True):
        people += read_person_file(path, index, people)
    return sorted(people, key=lambda person: paths.index(person.path))


def read_word_model(path: Path) -> Model:
    """From a study or a model file."""
    model = _read_saved(path, None).model
    if isinstance(model, SentenceModel):
        raise SemsortError(f"{path} is about sentences. Choose a study or a model of words.")
    return model


def given_index(index: Index | PathLike | None) -> Index | None:
    return index if index is None or isinstance(index, Index) else open_index(index)


def holds_model(path: Path) -> bool:
    return true_ending(path) in (STUDY, MODEL)


def distinct_files(files: Iterable[PathLike]) -> list[Path]:
    if isinstance(files, str):
        raise TypeError(f"files are a list of paths, not the one string {files!r}")
    distinct: list[Path] = []
    for path in map(Path, files):
        if not any(is_same_file(path, other) for other in distinct):
            distinct.append(path)
    return distinct


def _read_saved(path: Path, index: Index | None) -> Person:
    if true_ending(path) == MODEL:
        return Person(path, load_model(path, index))
    with Study.open(path, index) as study:
        return Person.of(State.of(study))
