"""A study: one person's answers about one deck, and what they teach."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Self

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.opening import find_index
from semsort_gui.corpus.unknown import unknown_terms
from semsort_gui.errors import MissingIndexError, SemsortError
from semsort_gui.files import PathLike
from semsort_gui.model.lesson import AnyModel, of_words
from semsort_gui.model.model import Model
from semsort_gui.questions.decks import own_deck
from semsort_gui.study import handouts, word_models
from semsort_gui.study.advice import Advice, advise
from semsort_gui.study.database import refuse_existing
from semsort_gui.study.description import Description
from semsort_gui.study.entry import check_choice
from semsort_gui.study.log import Log
from semsort_gui.study.loop import Loop, Settings
from semsort_gui.study.material import NEIGHBOURS_SOUGHT, Material
from semsort_gui.study.record import Record
from semsort_gui.study.refusals import damaged
from semsort_gui.tables.answers import TimedAnswer
from semsort_gui.tables.ratings import Ratings
from semsort_gui.vocabulary import Answer, Choice, Pair, Question, as_pair, pair_key

_ANSWERS_FOR_AN_OUTLOOK = 100


class Study(Record):
    """Make one with `Study.create` or `Study.open`. Use it from one thread at a time."""

    def __init__(self, log: Log, index: Index | PathLike | None) -> None:
        super().__init__(log)
        self._index = index

    @classmethod
    def create(
        cls,
        path: PathLike,
        index: Index | PathLike | None = None,
        pairs: Iterable[Pair] | None = None,
        seed: int = 0,
        *,
        words: Iterable[str] | None = None,
        ratings: Ratings | None = None,
        around: str | None = None,
        answers: Iterable[Answer | TimedAnswer] | None = None,
        sentences: Iterable[Pair] | None = None,
        word_model: Model | None = None,
        top: int | None = None,
        learner: str = "default",
        strategy: str = "sort",
    ) -> Self:
        """Start a study in a new file.

        The deck is `pairs`, pairs of `words`, those of `ratings`, the neighbours of the term
        `around`, pairs of `sentences` (which may build on a `word_model`), or else drawn from the
        corpus. `answers` are imported, and add their pairs.
        With `top` (10 by default with `around`), questions go to finding that many best pairs.
        """
        path, index = Path(path), word_models.index_for(index, word_model)
        refuse_existing(path)
        if top is not None and top < 1:
            raise SemsortError(f"`top` is {top}. It must be 1 or more.")
        top = top or (None if around is None else NEIGHBOURS_SOUGHT)
        answers = None if answers is None else [*answers]
        material = Material(pairs, words, ratings, around, answers, sentences)
        learner = material.learner(learner, word_model is not None)
        settings = Settings(int(seed), learner, strategy, material.seeks_outlook, top)
        deck = material.deck(index, settings.seed, top)
        loop = Loop(index, deck, settings, word_model=word_model)
        entries = list(map(loop.imported_entry, material.usable_answers))
        loop.replay(entry.answer for entry in entries)
        description = Description.new(settings, index, ratings)
        stored = word_models.to_bytes(word_model) if word_model else None
        study = cls(Log.create(path, description, deck, entries, stored), index)
        study.loop = loop
        return study

    @classmethod
    def open(cls, path: PathLike, index: Index | PathLike | None = None) -> Self:
        """The answers are there even if the index is gone; it is looked for on first need."""
        return cls(Log(Path(path)), index)

    @cached_property
    def loop(self) -> Loop:
        needed = self.description
        return self._loop_on(
            find_index(needed.fingerprint, needed.index_name, self.path, self._index)
        )

    @property
    def model(self) -> AnyModel:
        return self.loop.lesson().model

    @property
    def unknown_terms(self) -> list[str]:
        return unknown_terms(self.loop.index, [] if self.description.is_of_sentences else self.deck)

    def advice(self) -> Advice:
        """The estimated agreement so far, and what 20 more answers would add."""
        # In a large deck any 20 answers add little, which is no reason to stop at the start.
        loop, count = self.loop, len(self._log.entries)
        if loop.settings.seeks_outlook:
            is_found = any(shift.is_supported for shift in of_words(self.model).shifts())
            return advise(loop.lesson(), is_found or count >= _ANSWERS_FOR_AN_OUTLOOK)
        return advise(loop.lesson(), count >= len(loop.deck))

    def next_question(self) -> Question | None:
        """The same until it is answered; None when nothing is left to ask."""
        if entry := self.revisions.revisited:
            return replace(entry.answer.question, is_check=False)
        return self.loop.next_question()

    def answer(
        self, question: Question, choice: Choice, response_seconds: float | None = None
    ) -> None:
        """Store an answer, then learn from it."""
        check_choice(choice)
        self.revisions.add(self.loop.entry_for(question, choice, response_seconds))
        self.loop.lesson()

    def undo(self) -> Answer | None:
        """Take back the last answer, edit or removal, and return the answer concerned.

        None if there is nothing to take back. Imported answers stay.
        """
        loop, change = self.loop, self.revisions.undo()
        if change and change.new is None:
            loop.ask_again(change.answer.question)
        return change.answer if change else None

    def challenge(self, pair: Pair) -> None:
        """Ask next about a pair whose score seems wrong. It joins the deck if it is new."""
        pair, index = as_pair(pair), self.loop.index
        if len(set(pair_key(pair))) == 1:
            raise SemsortError("A term beside itself is nothing to ask about. Give two terms.")
        if len(own_deck([*self.deck, pair])) > len(self.deck):
            self._log.add_pair(pair)
            del self.loop
            self._index = index
        self.loop.challenge(pair)
        self.revisit([])

    def hand_out(
        self,
        folder: PathLike,
        participants: Iterable[str] | int | None = None,
        *,
        questions: int | None = None,
        fixed: bool = False,
        wording: str | None = None,
        repeats: float | None = None,
    ) -> list[Path]:
        """Write a file for each name or number, or else one that asks for the name."""
        names = handouts.participant_names(participants)
        own = self.description.configured(wording, repeats)
        description = handouts.description_for(own, self.loop, questions, fixed)
        return handouts.write(Path(folder), names, description, self._log)

    def move_to(self, index: Index | PathLike | None) -> None:
        """Keep the deck and the answers, and learn on another index. The old one is not needed."""
        index = word_models.index_for(index)
        self.check_move(index)
        loop = self._loop_on(index)
        loop.lesson()
        if index.fingerprint != self.description.fingerprint:
            count = len(self._log.entries)
            self._log.describe(self.description.moved(index.name, index.fingerprint, count))
            self._keep(self._log)
        self._index, self.loop = index, loop

    def _follow(self, position: int) -> None:
        if "loop" in vars(self):
            self.loop.follow(self.description.script)
            self.loop.rewind(position)
            self.loop.replay(entry.answer for entry in self._log.entries[position:])

    def _loop_on(self, index: Index) -> Loop:
        word_model = self.word_model_on(index)
        try:
            deck = list(map(as_pair, self.deck))
            loop = Loop(index, deck, self.description.settings, word_model=word_model)
            loop.follow(self.description.script)
            loop.replay(self.answers)
        except MissingIndexError:
            raise
        except (SemsortError, TypeError) as error:
            raise damaged(self.path, error) from error
        return loop
