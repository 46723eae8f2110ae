"""Telling a study or a model from any other file, whatever it is called."""

import re
from contextlib import suppress
from pathlib import Path

STUDY, MODEL = ".semsort", ".semmodel"
SIGNATURES = {STUDY: r"(?s)^SQLite format 3\x00.{52}SSRT", MODEL: r"(?s)^PK.{28}model\.json"}
_HEAD_BYTES = 1000


def true_ending(path: Path) -> str:
    """In lower case. For a study or a model under another name, the one that it should have."""
    if (given := path.suffix.lower()) not in SIGNATURES:
        with suppress(OSError):  # whoever reads the file says what is wrong
            head = head_of(path)
            return next((e for e, start in SIGNATURES.items() if re.search(start, head)), given)
    return given


def head_of(path: Path) -> str:
    """A file's start, as Latin-1. Empty for a pipe, which can be read only once."""
    if not path.is_file():
        return ""
    with path.open("rb") as file:
        return file.read(_HEAD_BYTES).decode("latin-1")
