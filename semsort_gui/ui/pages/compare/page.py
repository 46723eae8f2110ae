"""The people on the left, and on the right how they compare."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QHBoxLayout

from semsort_gui.errors import MissingIndexError
from semsort_gui.ui.dialogs import files
from semsort_gui.ui.drops import FileDrops
from semsort_gui.ui.failures import explain
from semsort_gui.ui.pages.base import Page
from semsort_gui.ui.pages.compare.invitation import Invitation
from semsort_gui.ui.pages.compare.people import PeoplePanel
from semsort_gui.ui.theme import spread_theme
from semsort_gui.ui.widgets import flush

if TYPE_CHECKING:
    from semsort_gui.study.people.group import Group
    from semsort_gui.study.people.person import Person
    from semsort_gui.study.people.roster import Roster
    from semsort_gui.study.state import State
    from semsort_gui.ui.pages.compare.results import Results
    from semsort_gui.ui.window import Window


class ComparePage(Page):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self.roster: Roster | None = None
        self._state: State | None = None
        self._has_own = True
        self._added: list[Person] = []
        self._unread: dict[Path, Path | None] = {}
        self.people = PeoplePanel(self.choose_files, self._include_own, self._merge)
        self.people.removed.connect(self._remove)
        self.invitation = Invitation(self.choose_files)
        self.results: Results | None = None
        self._row = row = flush(QHBoxLayout(self), 14)
        row.addWidget(self.people)
        row.addWidget(self.invitation, 1)
        FileDrops(self, self.add)

    def show_state(self, state: "State") -> None:
        earlier, self._state = self._state, state
        if earlier and earlier.path != state.path:
            self._has_own = True
            if any(person.path == earlier.path for person in self._added):
                self._unread[earlier.path] = None  # it may have gained answers while it was open
        self._refresh()

    def choose_files(self) -> None:
        self.add(files.choose_files(self, "Add Studies, Models or Tables of Answers"))

    def add(self, paths: list[Path], index_folder: Path | None = None) -> None:
        if paths:
            self.main.view.notes.hide()
            self.results = self.results or self._build_results()
            self._unread |= dict.fromkeys(paths, index_folder)
            self._refresh()

    def _remove(self, person: "Person") -> None:
        self._added = [other for other in self._added if other is not person]
        if self.roster and person is self.roster.own:
            self._added = [other for other in self._added if other in self.roster.people]
            self._has_own = False
        self._refresh()

    def _include_own(self) -> None:
        self._has_own = True
        self._refresh()

    def _refresh(self) -> None:
        inputs = self._state if self._has_own else None, self._added, dict(self._unread)

        def job(_: object) -> "Roster":
            from semsort_gui.study.people.roster import gather

            return gather(*inputs)

        self.people.progress.show()
        self.main.scout.ask(self, job, self._show, self._show_failure)

    def _show(self, roster: "Roster") -> None:
        self.roster, self._added, self._unread = roster, list(roster.added), {}
        self.people.show_roster(roster, lacks_own=not self._has_own)
        self.invitation.show_company(roster.people[0].name if roster.people else "")
        self.invitation.setVisible(roster.comparison is None)
        if self.results:
            if roster.comparison:
                self.results.show_comparison(roster.comparison)
            self.results.setVisible(roster.comparison is not None)
        if problems := roster.problems:
            lost = [path for path, why in problems.items() if isinstance(why, MissingIndexError)]
            remedies = {"Locate Index…": partial(self._locate_index, lost)} if lost else {}
            text = " ".join(map(explain, problems.values()))
            self.main.view.notes.show_note(text, remedies, is_error=True)

    def _build_results(self) -> "Results":
        """With the first file, so that neither opening the page nor showing them takes long."""
        from semsort_gui.ui.pages.compare.results import Results

        results = Results(self)
        results.hide()
        spread_theme(self.theme, results)
        self._row.addWidget(results, 1)
        return results

    def _show_failure(self, error: BaseException) -> None:
        self._unread = {}
        self.people.progress.hide()
        self.main.show_failure(error)

    def _locate_index(self, paths: list[Path]) -> None:
        if folder := files.choose_folder(self, "Locate Index"):
            self.add(paths, folder)

    def _merge(self) -> None:
        if roster := self.roster:
            self.compute(self.people, roster.group, partial(self._offer_group, roster))

    def _offer_group(self, roster: "Roster", group: "Group") -> None:
        from semsort_gui.ui.pages.compare.merging import MergeDialog

        dialog = MergeDialog(self.main, group, roster.left_out)
        # The group's study takes the open one's place, and should be seen beside all members.
        dialog.opening.connect(lambda: setattr(self, "_added", list(roster.people)))
        dialog.open()
