"""The part of a study that needs no index: its answers, and mending and saving them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Self

from semsort_gui.corpus.index import Index
from semsort_gui.errors import SemsortError
from semsort_gui.files import PathLike, is_same_file
from semsort_gui.model.model import Model
from semsort_gui.study.consistency import Consistency
from semsort_gui.study.contradictions import Contradiction, find_contradictions
from semsort_gui.study.database import refuse_existing
from semsort_gui.study.description import Description
from semsort_gui.study.entry import Entry, check_choice
from semsort_gui.study.exports.answers import write_entries
from semsort_gui.study.log import Log
from semsort_gui.study.revisions import Revisions
from semsort_gui.study.word_models import check_corpus, from_bytes
from semsort_gui.vocabulary import Answer, Choice, Pair


class Record:
    """An answer's `position` is its index in `answers`."""

    def __init__(self, log: Log) -> None:
        self._keep(log)

    @property
    def description(self) -> Description:
        return self._log.description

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
    def builds_on_word_model(self) -> bool:
        return self._log.word_model is not None

    def check_move(self, index: Index) -> None:
        if self.builds_on_word_model:
            check_corpus(self.description.fingerprint, self.description.index_name, index)

    def word_model_on(self, index: Index) -> Model | None:
        """The one that the sentences build on, if any."""
        self.check_move(index)
        stored = self._log.word_model
        return from_bytes(stored, index, self.path) if stored else None

    def edit(self, position: int, choice: Choice) -> None:
        """The learning curve and the consistency go on counting the original choice."""
        check_choice(choice)
        self.revisions.edit(self._checked(position), choice)

    def remove(self, position: int) -> None:
        self.revisions.remove(self._checked(position))

    def redo(self) -> Answer | None:
        """Bring back what was last undone, and return the answer concerned, if there is one."""
        change = self.revisions.redo()
        return change.answer if change else None

    def revisit(self, positions: Iterable[int] | None = None) -> None:
        """Ask these next, by default all that were skipped. The new answers replace the old."""
        if positions is None:
            positions = (n for n, answer in enumerate(self.answers) if answer.choice == "skip")
        self.revisions.revisits = tuple(map(self._checked, positions))

    def configure(
        self,
        *,
        wording: str | None = None,
        repeats: float | None = None,
        participant: str | None = None,
    ) -> None:
        """`wording` is a question, or a key of WORDINGS; `repeats` is a share of questions."""
        self._log.describe(self.description.configured(wording, repeats, participant))
        self._follow(len(self._log.entries))

    def contradictions(self) -> list[Contradiction]:
        """Circles of preferences, the shortest first. Empty only if there is none."""
        return find_contradictions(self.answers)

    def consistency(self) -> Consistency | None:
        """How often a repeated question got the same answer; None before the first."""
        return Consistency.of(self._log.entries)

    def export_answers(self, path: PathLike, *, replace: bool = False) -> None:
        """As CSV, which `semsort train` reads."""
        write_entries(Path(path), self._log.entries, self.description.participant, replace)

    def save_as(self, path: PathLike, *, replace: bool = False) -> None:
        """Go on in a copy. The present file stays as it is."""
        path, left = Path(path), self._log
        if path.exists() and is_same_file(path, self.path):
            if not left.stored_in_full():
                raise SemsortError(f"{path} no longer holds what is here. Choose another name.")
            return
        if not replace:
            refuse_existing(path)
        left.copy_to(path)
        self._keep(Log(path))
        left.close()
        if len(self._log.entries) > len(left.entries):
            self._follow(len(left.entries))

    def close(self) -> None:
        self._log.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _keep(self, log: Log) -> None:
        """From here on; no earlier step can be redone."""
        self._log, self.revisions = log, Revisions(log, self._follow)

    def _follow(self, position: int) -> None:
        """The log has changed, though not in the answers before `position`."""

    def _checked(self, position: int) -> int:
        count = len(self._log.entries)
        if not -count <= position < count:
            raise SemsortError(f"There is no answer {position}. The {count:,} are counted from 0.")
        return int(position) % count
