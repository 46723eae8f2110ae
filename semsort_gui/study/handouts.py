"""Copies of a study for participants: its deck and settings, and none of its answers."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from semsort_gui.errors import SemsortError
from semsort_gui.files import endings, explaining, unused_path
from semsort_gui.questions.script import Script
from semsort_gui.study.description import Description
from semsort_gui.study.log import Log
from semsort_gui.study.loop import Loop
from semsort_gui.study.plan import MOST_PARTICIPANTS, most_questions
from semsort_gui.study.wording import file_name, one_line
from semsort_gui.vocabulary import plain


def description_for(
    own: Description, loop: Loop, length: int | None, is_fixed: bool
) -> Description:
    most = most_questions(len(loop.deck))
    if (is_fixed or length is not None) and not 1 <= (length or 0) <= most:
        raise SemsortError(f"Give a number of questions, from 1 to {most:,} for this deck.")
    script = Script(own.script.repeat_share, length)
    if is_fixed:
        script = script.fixed_in_advance(loop.fresh_situation(), loop.untrained)
    return Description(
        own.settings,
        own.index_name,
        own.fingerprint,
        script=script,
        wording=own.wording,
        is_handout=True,
    )


def participant_names(participants: Iterable[str] | int | None) -> list[str]:
    """An empty name is asked for on opening."""
    if participants is None:
        return [""]
    if isinstance(participants, str):
        raise TypeError(f"participants are a list of names, not the one string {participants!r}")
    if isinstance(participants, int):
        numbers = range(1, min(participants, MOST_PARTICIPANTS + 1) + 1)
        participants = (f"P{number:0{max(2, len(str(len(numbers))))}}" for number in numbers)
    names: dict[str, str] = {}
    for name in filter(None, map(one_line, participants)):
        if plain(name) in names:
            raise SemsortError(f"“{name}” is listed twice. Give each participant another name.")
        names[plain(name)] = name
    if not 1 <= len(names) <= MOST_PARTICIPANTS:
        raise SemsortError(f"Give from 1 to {MOST_PARTICIPANTS:,} participants.")
    return list(names.values())


def write(folder: Path, names: list[str], description: Description, own: Log) -> list[Path]:
    """All of them or none, and never over an earlier file."""
    with explaining("create", folder):
        folder.mkdir(parents=True, exist_ok=True)
    written: list[Path] = []
    try:
        for name in names:
            stem = f"{file_name(own.path.stem)} - {file_name(name) or 'participant'}"
            path = unused_path(folder, stem, endings.STUDY)
            named = replace(description, participant=name)
            Log.create(path, named, own.deck, [], own.word_model).close()
            written.append(path)
    except BaseException:
        for path in written:
            path.unlink(missing_ok=True)
        raise
    return written
