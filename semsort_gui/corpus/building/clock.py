"""Progress through a build, and the time left."""

import math
import time
from collections.abc import Callable

from semsort_gui.corpus.reports import Progress

READING, SORTING, VECTORS, TOPICS = (
    "Reading", "Sorting the terms", "Computing vectors", "Finding topics",
)  # fmt: skip
_SECONDS_BEFORE_GUESSING = 1.0


class Clock:
    """The running step is extrapolated. Later ones are guessed from the amount of text."""

    def __init__(self, report: Callable[[Progress], None], steps: list[str]) -> None:
        self._report, self._later = report, list(steps)
        self._step, self._share, self._megabytes = READING, 0.0, 0.0
        self._began = self._step_began = time.monotonic()
        self._shown = 0.0

    def begin(self, step: str) -> None:
        self._step, self._step_began = step, time.monotonic()
        self._later = self._later[self._later.index(step) + 1 :]
        self.advance(0)

    def advance(self, share: float, bytes_so_far: int | None = None) -> None:
        self._share = share
        if bytes_so_far and share:
            self._megabytes = bytes_so_far / share / 1e6
        self.tick()

    def tick(self) -> None:
        now, left = time.monotonic(), None
        if self._megabytes and now - self._began >= _SECONDS_BEFORE_GUESSING:
            left = sum(map(self._usual_seconds, self._later))
            if self._step == READING or self._share > 0.1:
                left += (now - self._step_began) * (1 - self._share) / max(self._share, 1e-6)
            else:
                left += self._usual_seconds(self._step)
            self._shown = max(self._shown, (now - self._began) / (now - self._began + left))
        self._report(Progress(self._step, self._shown, left))

    def _usual_seconds(self, step: str) -> float:
        size = self._megabytes
        return {SORTING: size / 200, VECTORS: math.sqrt(min(size, 400)) / 1.5}.get(step, size / 100)
