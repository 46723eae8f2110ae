"""A study's answers as the History page lists them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self, get_args

import numpy as np

from semsort_gui.study.consistency import Consistency, find_repeats
from semsort_gui.study.contradictions import Contradiction, find_contradictions
from semsort_gui.study.entry import Entry
from semsort_gui.vocabulary import Choice, Floats, Ints

CHOICE_NAMES = {"first": "← Left", "second": "Right →", "tie": "Same", "skip": "Skipped"}
KINDS = ("All answers", "Skipped", "Checks", "Repeats", "Edited")


@dataclass(frozen=True)
class History:
    entries: Sequence[Entry]
    choices: Ints
    seconds: Floats
    kinds: dict[str, Ints]
    """The positions of the answers of each kind, the latest first."""
    repeats: dict[int, int]
    consistency: Consistency | None
    contradictions: list[Contradiction]

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> Self:
        answers, repeats = [entry.answer for entry in entries], find_repeats(entries)
        flags = (
            [True] * len(entries),
            [answer.choice == "skip" for answer in answers],
            [answer.question.is_check for answer in answers],
            [position in repeats for position in range(len(entries))],
            [entry.original_choice is not None for entry in entries],
        )
        return cls(
            entries,
            np.array([get_args(Choice).index(answer.choice) for answer in answers]),
            np.array([entry.response_seconds for entry in entries], float),
            {kind: np.flatnonzero(flag)[::-1] for kind, flag in zip(KINDS, flags, strict=True)},
            repeats,
            Consistency.of(entries),
            find_contradictions(answers),
        )

    def time(self, position: int) -> str:
        """Local time. An imported one may be in any form, and is then shown as it is."""
        written = self.entries[position].answered_at
        try:
            time = datetime.fromisoformat(written).astimezone()
        except (ValueError, OverflowError, OSError):
            return written
        is_this_year = time.year == datetime.now().year
        return f"{time.day} {time:%b %H:%M}" if is_this_year else f"{time.day} {time:%b %Y}"

    def notes(self, position: int) -> str:
        entry = self.entries[position]
        notes = ["✓ check"] if entry.answer.question.is_check else []
        if position in self.repeats:
            notes.append(f"repeats {self.repeats[position] + 1:,}")
        if entry.original_choice:
            notes.append("edited")
        if entry.is_imported:
            notes.append(entry.participant or "imported")
        return ", ".join(notes)
