"""The files on disk that the sources stand for."""

import os
import stat
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from semsort_gui.corpus.sources.limits import Refusal
from semsort_gui.corpus.sources.places import Place, encodable, is_hidden
from semsort_gui.corpus.sources.problems import ProblemLog
from semsort_gui.corpus.storage import MANIFEST

_MANIFEST_START = b'"format_version"'


@dataclass(frozen=True, slots=True)
class SourceFile:
    path: Path
    size: int
    place: Place
    is_chosen: bool
    """The user named this very file."""


def list_files(sources: Sequence[Path], problems: ProblemLog) -> list[SourceFile]:
    """Each file once, however many names it has: source by source, in the order of paths."""
    seen: set[object] = set()
    files = []
    for source in sources:
        own_name = encodable(source.resolve().name) if len(sources) > 1 and source.is_dir() else ""
        root = Place(encodable(source.name), source_name=own_name)
        for path, size in _walk(source, seen, problems):
            parts = path.parts[len(source.parts) :]
            files.append(SourceFile(path, size, root.inside(parts) if parts else root, not parts))
    return files


def _walk(source: Path, seen: set[object], problems: ProblemLog) -> Iterator[tuple[Path, int]]:
    # Links wait until last, so that a file's own folder gives its category.
    waiting, links = [source], list[Path]()
    while waiting or links:
        path = waiting.pop() if waiting else links.pop(0)
        with problems.catching(str(path)):
            status = path.stat()
            # Some network drives number no files.
            identity = (status.st_dev, status.st_ino) if status.st_ino else path.resolve()
            if identity in seen:
                continue
            seen.add(identity)
            if stat.S_ISREG(status.st_mode):
                yield path, status.st_size
            elif not stat.S_ISDIR(status.st_mode):
                raise Refusal("a pipe or device, not a file. Save its content to a file.")
            elif not _is_index(path):
                with os.scandir(path) as entries:
                    shown = sorted((e.name, e.is_symlink()) for e in entries)
                shown = [(name, is_link) for name, is_link in shown if not is_hidden(name)]
                links += [path / name for name, is_link in shown if is_link]
                waiting += [path / name for name, is_link in reversed(shown) if not is_link]
            elif path == source:
                raise Refusal("an index, not a corpus. Give the texts that it was made from.")


def _is_index(folder: Path) -> bool:
    if not (folder / MANIFEST).is_file():
        return False
    with (folder / MANIFEST).open("rb") as file:
        return _MANIFEST_START in file.read(100) and any(folder.glob("*.npy"))
