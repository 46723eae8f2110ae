"""Changes to a log's answers, each of which can be undone and redone."""

from collections.abc import Callable
from typing import NamedTuple

from semsort_gui.study.description import Description
from semsort_gui.study.entry import Entry
from semsort_gui.study.log import Log
from semsort_gui.vocabulary import Answer, Choice


class Change(NamedTuple):
    """Puts `new` in the place of `old`. One of the two may be missing."""

    position: int
    old: Entry | None
    new: Entry | None
    marks: Description
    """Only its places in the log count, since those shift with the answers."""
    revisits: tuple[int, ...] = ()

    @property
    def answer(self) -> Answer:
        entry = self.new or self.old
        assert entry
        return entry.answer


class Revisions:
    """The steps are kept while the study is open. Before them, undo takes back answers."""

    def __init__(self, log: Log, on_change: Callable[[int], None]) -> None:
        """`on_change` is told the position of the first answer that differs."""
        self._log, self._on_change = log, on_change
        self._undos: list[Change] = []
        self._redos: list[Change] = []
        self.revisits: tuple[int, ...] = ()
        """The positions of the answers that are to be given anew, in turn."""

    @property
    def next_undo(self) -> Change | None:
        entries = self._log.entries
        if self._undos:
            return self._undos[-1]
        if not entries or entries[-1].is_imported:
            return None
        last = len(entries) - 1
        return Change(last, entries[last], None, self._log.description.undone_to(last))

    @property
    def next_redo(self) -> Change | None:
        return self._redos[-1] if self._redos else None

    @property
    def revisited(self) -> Entry | None:
        return self._log.entries[self.revisits[0]] if self.revisits else None

    def add(self, entry: Entry) -> None:
        old, marks = self.revisited, self._log.description
        if old and old.answer.question == entry.answer.question:
            self._make(Change(self.revisits[0], old, old.redone(entry), marks, self.revisits[1:]))
        else:
            self._make(Change(len(self._log.entries), None, entry, marks))

    def edit(self, position: int, choice: Choice) -> None:
        old = self._log.entries[position]
        if choice != old.answer.choice:
            self._make(Change(position, old, old.edited(choice), self._log.description))

    def remove(self, position: int) -> None:
        old = self._log.entries[position]
        self._make(
            Change(position, old, None, self._log.description.without(position, old.credits))
        )

    def undo(self) -> Change | None:
        if change := self.next_undo:
            self._redos.append(self._apply(change))
            del self._undos[-1:]
        return change

    def redo(self) -> Change | None:
        if change := self.next_redo:
            self._undos.append(self._apply(change))
            self._redos.pop()
        return change

    def _make(self, change: Change) -> None:
        self._undos.append(self._apply(change))
        self._redos.clear()

    def _apply(self, change: Change) -> Change:
        """Returns the change that reverses it."""
        log, (position, old, new, marks, revisits) = self._log, change
        reverse = Change(position, new, old, log.description, self.revisits)
        later = log.entries[position + (old is not None) :]
        log.rewrite(position, [new, *later] if new else later, log.description.marked_as(marks))
        self.revisits = revisits
        self._on_change(position)
        return reverse
