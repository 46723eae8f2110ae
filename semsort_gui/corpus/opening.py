"""Opening an index, and finding the one that a study or model was made with."""

from functools import lru_cache
from pathlib import Path

from semsort_gui.corpus import storage
from semsort_gui.corpus.index import Index, damaged, remedy
from semsort_gui.corpus.known_indexes import remember_folder, remembered_folder
from semsort_gui.errors import MissingIndexError
from semsort_gui.files import PathLike
from semsort_gui.locations import STARTER_INDEX


def open_index(folder: PathLike | None = None) -> Index:
    """Open the index in `folder`, or the starter."""
    if folder is None:
        return _starter()
    index = _open(Path(folder).resolve())
    if index.folder != STARTER_INDEX:
        remember_folder(index.fingerprint, index.folder)
    return index


def find_index(
    fingerprint: str, name: str, needed_by: Path, given: Index | PathLike | None
) -> Index:
    """The very index that a study or model was made with: the given one, or one seen before."""
    if given is None and fingerprint != _starter().fingerprint:
        given = remembered_folder(fingerprint)
        if given is None or not given.exists():
            raise MissingIndexError(
                f"{needed_by} needs the index “{name}”"
                + (f", which is no longer at {given}" if given else "")
                + ". Give the folder where it is now (--index on the command line)."
            )
    index = given if isinstance(given, Index) else open_index(given)
    if index.fingerprint != fingerprint:
        raise MissingIndexError(
            f"{needed_by} was made with the index “{name}”, and {index.folder} holds another. "
            "Give the folder of the original (--index on the command line)."
        )
    return index


@lru_cache(maxsize=1)
def _starter() -> Index:
    return _open(STARTER_INDEX)


def _open(folder: Path) -> Index:
    if not (folder / storage.MANIFEST).is_file():
        raise MissingIndexError(
            f"There is no index at {folder} ({storage.MANIFEST} is missing). {remedy(folder)}"
        )
    try:
        return Index(folder)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, EOFError) as error:
        raise damaged(folder, error) from error
