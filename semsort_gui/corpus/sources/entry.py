"""One file or member of an archive, as a format's reader is handed it."""

import io
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from semsort_gui.corpus.sources.limits import check_expansion
from semsort_gui.corpus.sources.places import Place, encodable, split_ending
from semsort_gui.corpus.sources.problems import ProblemLog
from semsort_gui.corpus.sources.streams import Stream
from semsort_gui.files.scratch import private_workshop_in


class MeteredFile(io.FileIO):
    """A file on disk, with a count of what has come out of it."""

    bytes_read = 0
    bytes_unpacked = 0
    bytes_waiting = 0
    """Counted as read, but handed to a library that has not yet got through them."""

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self.bytes_read += len(data)
        return data

    def count_unpacked(self, size: int) -> None:
        self.bytes_unpacked += size
        check_expansion(self.bytes_read, self.bytes_unpacked)


@dataclass(frozen=True)
class Entry:
    name: str
    """For messages: the path, and the members that lead here."""
    place: Place
    stream: Stream
    origin: MeteredFile
    problems: ProblemLog
    is_chosen: bool
    depth: int = 0
    """The layers of packing around it."""
    origin_start: int = 0
    """How much of the origin had been read before it."""

    @property
    def title(self) -> str:
        return split_ending(self.place.file_name)[0]

    @property
    def ending(self) -> str:
        return split_ending(self.place.file_name)[1]

    def title_at(self, position: str) -> str:
        """For a record that has no title."""
        return f"{_last_part(self.name)}, {position}"

    def report(self, position: str, cause: str) -> None:
        self.problems.add(f"{self.name}, {position}", cause)

    @contextmanager
    def on_disk(self) -> Iterator[tuple[Path, Callable[[float], None]]]:
        """A path for a library that needs one, and a function to tell the share read of it."""
        origin = self.origin

        def tell_share(share: float) -> None:
            span = origin.bytes_read - self.origin_start
            origin.bytes_waiting = round(span * (1 - min(share, 1)))

        try:
            if self.depth == 0:
                path = Path(str(origin.name))
                origin.bytes_read = path.stat().st_size
                yield path, tell_share
                return
            with private_workshop_in(Path(tempfile.gettempdir())) as folder:
                path = folder / f"member{self.ending}"
                with path.open("wb") as copy, self.problems.catching(self.name):
                    copy.writelines(self.stream)
                yield path, tell_share
        finally:
            origin.bytes_waiting = 0


@lru_cache(maxsize=1)  # asked for each of a file's records
def _last_part(name: str) -> str:
    return encodable(Path(name).name)
