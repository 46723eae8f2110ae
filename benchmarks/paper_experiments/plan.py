"""What one run of the experiments is to use."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from paper_experiments.corpora import Corpora


@dataclass(frozen=True)
class Plan:
    corpora: Corpora
    learners: Sequence[str]
    seeds: int
    sizes: Sequence[int]
    """Numbers of preferences over the dictionary, rising. Section 7 takes the last."""
    words: int
    """The dictionary's size."""
    plots: Path | None
