"""The user's indexes: where each has been opened, and what it holds, told without opening it."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np

from semsort_gui.corpus.storage import MANIFEST
from semsort_gui.errors import SemsortError
from semsort_gui.files import explaining, replacing
from semsort_gui.files.scratch import is_in_scratch, workshop_beside
from semsort_gui.locations import STARTER_INDEX, USER_DIRS

_COPIES_NOTED = 10


@dataclass(frozen=True)
class KnownIndex:
    folder: Path
    name: str
    language: str
    categories: list[str]
    context_count: int
    byte_count: int
    is_own: bool
    """It lies in the app's own folder, so the app may delete it."""

    @property
    def is_starter(self) -> bool:
        return self.folder == STARTER_INDEX


def own_folder() -> Path:
    """Where the window builds indexes."""
    return (USER_DIRS.user_data_path / "corpora").resolve()


def known_indexes() -> list[KnownIndex]:
    """The starter, then the rest by name. One that is out of reach is left out for now."""
    built = (folder.resolve() for folder in own_folder().glob("[!.]*"))
    folders = {*built, *chain.from_iterable(map(_read_note, _notes().glob("*")))}
    found = []
    for folder in {STARTER_INDEX, *folders}:
        with suppress(OSError, ValueError, LookupError, TypeError, EOFError):
            found.append(_describe(folder))
    return sorted(found, key=lambda one: (not one.is_starter, one.name.casefold(), one.folder))


def remove_index(index: KnownIndex) -> None:
    """Take it off the list. Its files are deleted only if they are the app's own."""
    with explaining("remove", index.folder):
        if index.is_own:
            # Moved first, so that a deletion cut short leaves no damaged index on the list.
            with workshop_beside(index.folder) as workshop:
                index.folder.rename(workshop / "removed")
        elif index.is_starter:
            raise SemsortError("The starter comes with the app, and cannot be removed.")
        for note in _notes().glob("*"):
            if index.folder in (places := _read_note(note)):
                _write_note(note, [place for place in places if place != index.folder])


def remember_folder(fingerprint: str, folder: Path) -> None:
    """Studies and models carry no path, and find their index by this note."""
    earlier = remembered_folders(fingerprint)
    if is_in_scratch(folder) or earlier[:1] == [folder]:
        return
    # Without the note the user is asked for the folder, so failing to write it stops nothing.
    with suppress(OSError, SemsortError):
        _write_note(_note(fingerprint), list(dict.fromkeys([folder, *earlier]))[:_COPIES_NOTED])


def remembered_folders(fingerprint: str) -> list[Path]:
    """The latest first."""
    return _read_note(_note(fingerprint))


def _describe(folder: Path) -> KnownIndex:
    manifest = json.loads((folder / MANIFEST).read_bytes())
    contexts = manifest["context_count"] if "context_count" in manifest else _count_contexts(folder)
    return KnownIndex(
        folder,
        str(manifest["name"]),
        str(manifest["stemmer"]),
        [str(category) for category in manifest["categories"]],
        int(contexts),
        sum(path.stat().st_size for path in folder.iterdir()),
        folder.parent == own_folder(),
    )


def _count_contexts(folder: Path) -> int:
    return len(np.load(folder / "context_sizes.npy", mmap_mode="r"))


def _notes() -> Path:
    return USER_DIRS.user_data_path / "indexes"


def _note(fingerprint: str) -> Path:
    # The fingerprint may come from a stranger's file, and must not steer the path.
    return _notes() / "".join(filter(str.isalnum, fingerprint))


def _read_note(note: Path) -> list[Path]:
    with suppress(OSError):
        return [Path(os.fsdecode(place)) for place in note.read_bytes().split(b"\0") if place]
    return []


def _write_note(note: Path, places: list[Path]) -> None:
    note.parent.mkdir(parents=True, exist_ok=True)
    with replacing(note, "") as scratch:
        scratch.write_bytes(b"\0".join(map(os.fsencode, places)))
