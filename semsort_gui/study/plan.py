"""What the person asks for in a study. Light to import, so that the window may use it."""

from dataclasses import dataclass
from pathlib import Path

WORDINGS = {
    "related": "Which pair is more related?",
    "similar": "Which pair is more similar?",
    "meaning": "Which pair is closer in meaning?",
}
MOST_PARTICIPANTS = 1000
_MOST_QUESTIONS = 5000


@dataclass(frozen=True)
class StudyPlan:
    """With no table, pasted list or term, the deck comes from the corpus."""

    index_folder: Path | None = None
    table: Path | None = None
    pasted: str | None = None
    around: str | None = None
    is_only_pairs: bool = False
    """Whatever else the table holds is passed over, unless it is a table of answers."""
    as_sentences: bool | None = None
    """By default the list is taken for what it looks like."""
    word_model: Path | None = None
    """The study or model file that sentences build on. Its corpus takes the place of the index."""


def most_questions(deck_size: int) -> int:
    """That a participant can be given."""
    return min(_MOST_QUESTIONS, deck_size * (deck_size - 1) // 2)
