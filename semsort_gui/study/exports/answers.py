"""A study's answers as CSV. This needs no index, and imports no model."""

import json
from collections.abc import Sequence
from pathlib import Path

from semsort_gui.study import database
from semsort_gui.study.consistency import find_repeats
from semsort_gui.study.entry import Entry
from semsort_gui.study.exports.kinds import REVEALS
from semsort_gui.study.wording import counted
from semsort_gui.tables.answers import write_answers


def write_entries(path: Path, entries: Sequence[Entry], participant: str, replace: bool) -> None:
    repeats = find_repeats(entries)
    rows = (entry.exported(participant, n in repeats) for n, entry in enumerate(entries))
    write_answers(path, rows, replace)


def write_stored_answers(path: Path, study: Path) -> int:
    """Straight from the study's file. Returns how many they are."""
    with database.reading(study):
        stored = database.read(study)
        participant = str(json.loads(stored.description).get("participant", ""))
    write_entries(path, stored.entries, participant, replace=False)
    return len(stored.entries)


def describe_saved(path: Path, answer_count: int) -> str:
    return f"Saved {counted(answer_count, 'answer')} to {path}. {REVEALS['answers']}"
