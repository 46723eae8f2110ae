"""What the person asks for in a new study. Light to import, so that the window may hold one."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class StudyPlan:
    """With no table, pasted list or term, the deck comes from the corpus."""

    index_folder: Path | None = None
    table: Path | None = None
    pasted: str | None = None
    around: str | None = None
    is_only_pairs: bool = False
    """Whatever else the table holds is passed over."""
