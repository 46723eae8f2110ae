"""Several people's answers, learned as one person's. Every answer counts the same."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.opening import find_index, open_index
from semsort_gui.errors import SemsortError
from semsort_gui.files import PathLike, check_writable
from semsort_gui.files.endings import MODEL, STUDY, true_ending
from semsort_gui.model.lesson import AnyModel
from semsort_gui.model.model import Model
from semsort_gui.questions.decks import own_deck
from semsort_gui.study.database import refuse_existing
from semsort_gui.study.people.person import distinct_files, given_index
from semsort_gui.study.people.phrasing import (
    NO_ANSWERS_IN_A_MODEL,
    TOO_FEW_FOR_A_GROUP,
    TWO_KINDS,
    distinct_names,
)
from semsort_gui.study.people.sheets import AnswerSheet, table_sheets, verdict
from semsort_gui.study.study import Study
from semsort_gui.tables.answers import TimedAnswer

_MILLISECONDS = re.compile(r":\d\d\.(?!000)\d{3}")


class Contribution(NamedTuple):
    name: str
    answers: int
    """Those that count: no skips, and none that an earlier file holds too."""
    share: float
    repeated: int
    """Those left out because an earlier file holds them, as a study's copy or export does."""


class Group:
    def __init__(
        self, sheets: Sequence[AnswerSheet], index: Index, word_model: Model | None = None
    ) -> None:
        """Answers about sentences build on `word_model`, if there is one."""
        if len({sheet.is_of_sentences for sheet in sheets}) > 1:
            raise SemsortError(f"{TWO_KINDS} Merge one kind.")
        sheets = [own for sheet in sheets for own in _by_person(sheet)]
        own = _without_copies(sheets)
        if sum(map(bool, own)) < 2:
            raise SemsortError(TOO_FEW_FOR_A_GROUP)
        self.index, self._word_model = index, word_model
        self.is_of_sentences = sheets[0].is_of_sentences
        self.deck = own_deck(chain.from_iterable(sheet.deck for sheet in sheets))
        names = distinct_names(sheet.name for sheet in sheets)
        self.answers = [
            timed._replace(participant=timed.participant or name)
            for name, answers in zip(names, own, strict=True)
            for timed in answers
        ]
        self.contributions = [
            Contribution(name, len(new), len(new) / len(self.answers), len(s.answers) - len(new))
            for name, new, s in zip(names, own, sheets, strict=True)
        ]

    @cached_property
    def model(self) -> AnyModel:
        sheet = AnswerSheet("", self.deck, self.answers, self.is_of_sentences)
        return sheet.learn(self.index, self._word_model)

    def save(self, path: PathLike) -> None:
        """By its ending, as a model or as a new study."""
        check_group_target(path := Path(path))
        if path.suffix.lower() == MODEL:
            self.model.save(path)
            return
        pairs, sentences = (None, self.deck) if self.is_of_sentences else (self.deck, None)
        Study.create(
            path,
            self.index,
            pairs,
            sentences=sentences,
            word_model=self._word_model,
            answers=self.answers,
        ).close()


def check_group_target(path: Path) -> None:
    """Refuse a path that no group could be saved to."""
    if (ending := path.suffix.lower()) not in (MODEL, STUDY):
        raise SemsortError(f"Cannot tell what {path} is. End it in {MODEL} or {STUDY}.")
    if ending == STUDY:
        refuse_existing(path)
    check_writable(path, ending)


def merge(files: Iterable[PathLike], index: Index | PathLike | None = None) -> Group:
    """Join studies and tables of answers, on `index` or else on the first study's."""
    index = given_index(index)
    sheets: list[AnswerSheet] = []
    word_model = None
    for path in distinct_files(files):
        if (ending := true_ending(path)) == MODEL:
            raise SemsortError(f"Cannot merge {path}. {NO_ANSWERS_IN_A_MODEL}")
        if ending != STUDY:
            sheets += table_sheets(path)
            continue
        with Study.open(path) as study:
            about = study.description
            sheets.append(AnswerSheet.of_study(path, about, study.deck, study.entries))
            index = index or find_index(about.fingerprint, about.index_name, path, None)
            word_model = word_model or study.word_model_on(index)
    return Group(sheets, index or open_index(), word_model)


def _by_person(sheet: AnswerSheet) -> list[AnswerSheet]:
    """A group's study holds the answers of several."""
    answers: dict[str, list[TimedAnswer]] = {}
    for timed in sheet.answers:
        answers.setdefault(timed.participant or sheet.name, []).append(timed)
    return [replace(sheet, name=name, answers=own) for name, own in answers.items()] or [sheet]


def _without_copies(sheets: Sequence[AnswerSheet]) -> list[list[TimedAnswer]]:
    """Two people may answer alike, and even in the same second, but not in the same millisecond."""
    seen: set[object] = set()
    own = []
    for sheet in sheets:
        marks = [(verdict(timed.answer), timed.time) for timed in sheet.answers]
        own.append([t for t, mark in zip(sheet.answers, marks, strict=True) if mark not in seen])
        seen.update(mark for mark in marks if _MILLISECONDS.search(mark[1]))
    return own
