"""A frozen picture of a study, safe to hand to another thread."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from semsort_gui.model.model import Model, Shift
from semsort_gui.study.advice import Advice
from semsort_gui.study.curves import CheckCurve, RatingsCurve
from semsort_gui.study.insights.alignment import Alignment, alignments
from semsort_gui.study.state import State
from semsort_gui.study.study import Study
from semsort_gui.vocabulary import Floats, Pair, Question

_LEADERS = 10


@dataclass(frozen=True)
class Snapshot:
    path: Path
    question: Question | None
    answer_count: int
    """Of those given in this study, which are all that the curves count."""
    imported_count: int
    index_name: str
    index_folder: Path
    moves: list[int]
    """The answer counts at which the corpus changed."""
    leaders: list[Pair]
    """The deck's most related pairs so far."""
    seeks_top: bool
    advice: Advice
    estimates: Floats
    """The model's estimate of its agreement, after 0, 1, 2... answers."""
    checks: CheckCurve
    shifts: list[Shift]
    alignments: list[Alignment]
    """Of the pairs last answered, in a study of sentences; it has no shifts."""
    ratings_name: str
    ratings_curve: tuple[list[int], list[float]] | None
    state: State
    can_undo: bool
    can_redo: bool
    revisits_left: int
    hides_results: bool
    """A participant is answering, whom nothing must sway."""

    @classmethod
    def of(
        cls, study: Study, ratings: RatingsCurve | None = None, hides_results: bool = False
    ) -> "Snapshot":
        advice, loop, model = study.advice(), study.loop, study.model
        question = study.next_question()
        entries = [entry for entry in study.entries if not entry.is_imported]
        imported = len(loop.situation.history) - len(entries)
        moves = [move - imported for move in study.description.moved_after if move > imported]
        removed = [(n - imported, credits) for n, credits in study.description.removed_checks]
        best = np.argsort(-loop.lesson().scores, kind="stable")
        return cls(
            study.path,
            question,
            len(entries),
            imported,
            loop.index.name,
            loop.index.folder,
            moves,
            [loop.deck[place] for place in best[: loop.settings.top or _LEADERS]],
            loop.settings.top is not None,
            advice,
            np.array([*(entry.estimated_agreement for entry in entries), advice.agreement]),
            CheckCurve.of(entries, moves, removed),
            model.shifts() if isinstance(model, Model) else [],
            alignments(model, [] if hides_results else _just_answered(study, question)),
            ratings.ratings.name if ratings else "",
            ratings.update() if ratings else None,
            State.of(study),
            study.revisions.next_undo is not None,
            study.revisions.next_redo is not None,
            len(study.revisions.revisits),
            hides_results,
        )


def _just_answered(study: Study, question: Question | None) -> list[Pair]:
    """Without any that are on the cards again, where a score would sway the answer."""
    on_cards = (question.first, question.second) if question else ()
    last = (entry.answer.question for entry in study.entries[-1:])
    return [pair for q in last for pair in (q.first, q.second) if pair not in on_cards]
