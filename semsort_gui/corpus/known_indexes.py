"""Where each index was last opened, so that studies and models need not carry a path."""

import os
from contextlib import suppress
from pathlib import Path

from semsort_gui.locations import USER_DIRS


def remember_folder(fingerprint: str, folder: Path) -> None:
    # Without the note the user is asked for the folder, so failing to write it stops nothing.
    with suppress(OSError):
        note = _note(fingerprint)
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_bytes(os.fsencode(folder))


def remembered_folder(fingerprint: str) -> Path | None:
    with suppress(OSError):
        return Path(os.fsdecode(_note(fingerprint).read_bytes()))
    return None


def _note(fingerprint: str) -> Path:
    # The fingerprint may come from a stranger's file, and must not steer the path.
    return USER_DIRS.user_data_path / "indexes" / "".join(filter(str.isalnum, fingerprint))
