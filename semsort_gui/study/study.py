"""A study: one person's answers about one deck, and what they teach."""

from collections.abc import Iterable
from dataclasses import asdict
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Self, get_args

from semsort_gui.corpus.index import Index, find_index, open_index
from semsort_gui.corpus.unknown import unknown_terms
from semsort_gui.errors import SemsortError
from semsort_gui.files import PathLike
from semsort_gui.model.model import Model
from semsort_gui.questions.corpus_deck import draw_deck
from semsort_gui.questions.decks import neighbour_deck, own_deck
from semsort_gui.study.advice import Advice, advise, estimate_agreement
from semsort_gui.study.log import Entry, Log, damaged, refuse_existing
from semsort_gui.study.loop import Loop, Settings
from semsort_gui.tables.answers import write_answers
from semsort_gui.vocabulary import Answer, Choice, Floats, Pair, Question, as_pair

_ANSWERS_FOR_AN_OUTLOOK = 100


class Study:
    """Make one with `Study.create` or `Study.open`. Use it from one thread at a time."""

    def __init__(self, log: Log, index: Index | PathLike | None) -> None:
        self._log, self._index = log, index

    @classmethod
    def create(
        cls,
        path: PathLike,
        index: Index | PathLike | None = None,
        pairs: Iterable[Pair] | None = None,
        seed: int = 0,
        *,
        learner: str = "default",
        strategy: str = "sort",
        around: str | None = None,
        top: int | None = None,
    ) -> Self:
        """Start a study in a new file.

        The deck is `pairs`, or the neighbours of the term `around`, or else drawn from the corpus.
        With `top` (10 by default with `around`), questions go to finding that many best pairs.
        """
        path, index = Path(path), index if isinstance(index, Index) else open_index(index)
        refuse_existing(path)
        if top is not None and top < 1:
            raise SemsortError(f"`top` is {top}. It must be 1 or more.")
        if pairs is not None and around is not None:
            raise SemsortError("Give either `pairs` or `around`, not both.")
        if around is not None:
            top = top or 10
            deck = neighbour_deck(index, around, top)
        else:
            deck = draw_deck(index, int(seed) % 2**64) if pairs is None else own_deck(pairs)
        settings = Settings(int(seed), learner, strategy, pairs is None and around is None, top)
        loop = Loop(index, deck, settings)
        description = {
            "settings": asdict(settings),
            "index": {"name": index.name, "fingerprint": index.fingerprint},
        }
        study = cls(Log.create(path, description, deck), index)
        study.loop = loop
        return study

    @classmethod
    def open(cls, path: PathLike, index: Index | PathLike | None = None) -> Self:
        """The answers are there even if the index is gone; it is looked for on first need."""
        return cls(Log(Path(path)), index)

    @cached_property
    def loop(self) -> Loop:
        description = self._log.description
        try:
            needed, settings = description["index"], Settings(**description["settings"])
            index = find_index(needed["fingerprint"], needed["name"], self.path, self._index)
        except (LookupError, TypeError) as error:
            raise damaged(self.path, "its settings are unreadable") from error
        try:
            loop = Loop(index, [as_pair(pair) for pair in self.deck], settings)
            for answer in self.answers:
                loop.add(answer.question, answer.choice)
        except (SemsortError, TypeError) as error:
            raise damaged(self.path, error) from error
        return loop

    @property
    def path(self) -> Path:
        return self._log.path

    @property
    def deck(self) -> list[Pair]:
        return list(self._log.deck)

    @property
    def entries(self) -> list[Entry]:
        """The answers with their times, and what was predicted for each."""
        return list(self._log.entries)

    @property
    def answers(self) -> list[Answer]:
        return [entry.answer for entry in self._log.entries]

    @property
    def model(self) -> Model:
        return self.loop.lesson().model

    @property
    def unknown_terms(self) -> list[str]:
        return unknown_terms(self.loop.index, self.deck)

    def advice(self) -> Advice:
        """The estimated agreement so far, and what 20 more answers would add."""
        # In a large deck any 20 answers add little, which is no reason to stop at the start.
        loop, count = self.loop, len(self._log.entries)
        if loop.settings.seeks_outlook:
            is_found = any(shift.is_supported for shift in self.model.shifts())
            return advise(loop.lesson(), is_found or count >= _ANSWERS_FOR_AN_OUTLOOK)
        return advise(loop.lesson(), count >= len(loop.deck))

    def next_question(self) -> Question | None:
        """The same until it is answered; None when nothing is left to ask."""
        return self.loop.next_question()

    def answer(
        self, question: Question, choice: Choice, response_seconds: float | None = None
    ) -> None:
        """Store an answer, then learn from it."""
        if choice not in get_args(Choice):
            raise SemsortError(f"“{choice}” is no choice. Use first, second, tie or skip.")
        loop = self.loop
        first, second = loop.places(question)
        # Only the question just drawn is a fair test of the model.
        is_check = question.is_check and question == loop.next_question()
        answer = Answer(Question(loop.deck[first], loop.deck[second], is_check), choice)
        self._log.append(
            Entry(
                answer,
                datetime.now(UTC).isoformat(timespec="milliseconds"),
                response_seconds,
                _prediction(loop.lesson().scores, first, second),
                _prediction(loop.untrained.scores, first, second),
                estimate_agreement(loop.lesson()),
            )
        )
        loop.add(question, choice)
        loop.lesson()

    def undo(self) -> Answer | None:
        """Take back the last answer and return it; None if there is none."""
        if not self._log.entries:
            return None
        loop = self.loop
        entry = self._log.pop()
        loop.pop()
        return entry.answer

    def save_as(self, path: PathLike, *, replace: bool = False) -> None:
        """Go on in a copy. The present file stays as it is."""
        path = Path(path)
        if not (path.exists() and self.path.exists() and path.samefile(self.path)):
            if not replace:
                refuse_existing(path)
            self._log.copy_to(path)
            left, self._log = self._log, Log(path)
            left.close()
            if left.entries != self._log.entries:
                vars(self).pop("loop", None)

    def export_answers(self, path: PathLike) -> None:
        """As CSV, which `semsort train` reads."""
        rows = [(e.answer, e.answered_at, e.response_seconds) for e in self._log.entries]
        write_answers(Path(path), rows)

    def close(self) -> None:
        self._log.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _prediction(scores: Floats, first: int, second: int) -> Choice:
    if scores[first] > scores[second]:
        return "first"
    return "second" if scores[second] > scores[first] else "tie"
