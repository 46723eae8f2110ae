"""Opening an index, and finding the one that a study or model was made with."""

import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from semsort_gui.corpus import storage
from semsort_gui.corpus.checks import damaged, remedy
from semsort_gui.corpus.index import Index
from semsort_gui.corpus.known_indexes import remember_folder, remembered_folders
from semsort_gui.corpus.model_zip import carries_index
from semsort_gui.errors import MissingIndexError
from semsort_gui.files import PathLike, is_file
from semsort_gui.locations import STARTER_INDEX

_ADVICE = "Give an index's folder, or build one with `semsort index`."


def open_index(folder: PathLike | None = None) -> Index:
    """Open the index in `folder`, or the one that a model file carries, or the starter."""
    if folder is None or folder == STARTER_INDEX:
        return _starter()
    index = open_unnoted(Path(folder).resolve())
    remember(index)
    return index


def find_index(
    fingerprint: str, name: str, needed_by: Path, given: Index | PathLike | None
) -> Index:
    """The very index that a study or model was made with: the given one, or one seen before."""
    if isinstance(given, Index):
        index = given
    elif given is not None or fingerprint == _starter_fingerprint():
        index = open_index(given)
    else:
        index = _seen_before(fingerprint, name, needed_by)
    if index.fingerprint != fingerprint:
        raise MissingIndexError(
            f"{needed_by} was made with the index “{name}”, and {index.folder} holds another. "
            "Give the folder of the original (--index on the command line)."
        )
    return index


def open_unnoted(place: Path) -> Index:
    """Writes nothing, so studies and models will not find it by themselves."""
    try:
        if carries_index(place) if is_file(place) else is_file(place / storage.MANIFEST):
            return Index(place)
    except PermissionError as error:
        raise MissingIndexError(f"Cannot read the index {place}. Check its permissions.") from error
    except (OSError, *storage.DAMAGE) as error:
        raise damaged(place, error) from error
    advice = remedy(place) if place == STARTER_INDEX else _ADVICE
    raise MissingIndexError(
        f"There is no index at {place} ({storage.MANIFEST} is missing). {advice}"
    )


@lru_cache(maxsize=1)
def _starter() -> Index:
    return open_unnoted(STARTER_INDEX)


def _starter_fingerprint() -> object:
    """Without opening it, which takes a tenth of a second; unless that must say what is wrong."""
    with suppress(OSError, *storage.DAMAGE):
        return storage.read_json(STARTER_INDEX, "index")["fingerprint"]
    return _starter().fingerprint


def remember(index: Index) -> None:
    if index.folder != STARTER_INDEX:
        remember_folder(index.fingerprint, index.folder)


def _seen_before(fingerprint: str, name: str, needed_by: Path) -> Index:
    """Any copy will do. If none does, what is wrong with the latest is told."""
    places = remembered_folders(fingerprint)
    # Anyone can make a carried index with another's fingerprint, so folders come first.
    present = sorted(filter(os.path.exists, places), key=os.path.isfile)
    if not present:
        raise MissingIndexError(
            f"{needed_by} needs the index “{name}”"
            + (f", which is no longer at {places[0]}" if places else "")
            + ". Give the folder where it is now (--index on the command line)."
        )
    for place in present:
        with suppress(MissingIndexError):
            if (index := open_unnoted(place)).fingerprint == fingerprint:
                return index
    return open_unnoted(present[0])
