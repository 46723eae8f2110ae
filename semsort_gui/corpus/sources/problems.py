"""What could not be read, and why."""

import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from semsort_gui.corpus.sources.limits import Refusal
from semsort_gui.errors import SemsortError

PROBLEMS_KEPT = 1000
_DAMAGE = (OSError, lzma.LZMAError, zlib.error, zipfile.BadZipFile, tarfile.TarError)


@dataclass(frozen=True)
class Problem:
    source: str
    """The file, and the place in it."""
    cause: str
    """What is wrong, and the remedy."""

    def __str__(self) -> str:
        # A file's name may hold line breaks, or bytes that are no characters.
        return "".join(c if c.isprintable() else " " for c in f"{self.source}: {self.cause}")


class ProblemLog:
    def __init__(self) -> None:
        self.kept: list[Problem] = []
        self.count = 0
        self._last_error: Exception | None = None

    def add(self, source: str, cause: str) -> None:
        self.count += 1
        if len(self.kept) < PROBLEMS_KEPT:
            self.kept.append(Problem(source, cause))

    @contextmanager
    def catching(self, source: str) -> Iterator[None]:
        """Note a failure to read `source`, and go on after the block."""
        try:
            yield
        except (Refusal, SemsortError, EOFError, UnicodeError, *_DAMAGE) as error:
            # A broken stream fails its member, and then again the archive around that.
            if error is not self._last_error:
                self.add(source, _explain(error, source))
            self._last_error = error


def _explain(error: Exception, source: str) -> str:
    if isinstance(error, Refusal | SemsortError):
        return str(error).removeprefix(source).removeprefix(" is").lstrip(",: ")
    if isinstance(error, EOFError):
        return "cut short; what came before the cut was read. Get a whole copy."
    if isinstance(error, UnicodeError):
        return "not valid Unicode text. Save it as UTF-8."
    if isinstance(error, OSError) and error.strerror:
        return f"cannot be read ({error.strerror}). Check the path and its permissions."
    return f"damaged ({error}). Get a new copy."
