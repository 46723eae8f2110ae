"""What one run of the experiments is to use."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from paper_experiments.corpora import Corpora
from semsort_gui.corpus.index import Index
from semsort_gui.model.learners import make_learner
from semsort_gui.model.lesson import Learner
from semsort_gui.model.paper_learner import PaperLearner
from semsort_gui.model.semantic_sort import Schedule
from semsort_gui.vocabulary import Pair


@dataclass(frozen=True)
class Plan:
    corpora: Corpora
    learners: Sequence[str]
    schedule: Schedule
    seeds: int
    sizes: Sequence[int]
    """Numbers of preferences over the dictionary, rising. Section 7 takes the last."""
    words: int
    """The dictionary's size."""
    plots: Path | None

    def learner(self, name: str, index: Index, deck: Sequence[Pair]) -> Learner:
        if name == "paper":
            return PaperLearner(index, deck, self.schedule)
        return make_learner(name, index, deck)
