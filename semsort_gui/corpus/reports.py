"""What indexing tells its caller. Light to import, and safe to send between processes."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


@dataclass(frozen=True)
class Progress:
    step: str
    share: float
    """Of the whole build."""
    seconds_left: float | None

    def __str__(self) -> str:
        if self.seconds_left is None:
            return self.step
        return f"{self.step}: {self.share:.0%}, about {_duration(self.seconds_left)} left"


@dataclass(frozen=True)
class Summary:
    folder: Path
    fingerprint: str
    documents: int
    contexts: int
    terms: int
    categories: list[str]
    language: str
    has_topics: bool
    problems: list[str] = field(default_factory=list)
    """What was left out, and why; at most the first thousand."""
    problem_count: int = 0


class Sample(NamedTuple):
    title: str
    category: str
    text: str


@dataclass(frozen=True)
class Preview:
    contexts: list[Sample]
    categories: list[str]
    """Empty if topics will be found."""
    language: str
    problems: list[str]


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(round(seconds), 1)} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
