"""The list of those being compared."""

from collections.abc import Callable
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QProgressBar, QVBoxLayout, QWidget

from semsort_gui.study.wording import counted
from semsort_gui.ui.pages.compare.parts import Name, scrolling
from semsort_gui.ui.widgets import Button, Command, Panel, flush

if TYPE_CHECKING:
    from semsort_gui.study.people.person import Person
    from semsort_gui.study.people.roster import Roster


class PersonRow(QWidget):
    def __init__(self, on_remove: Callable[["Person"], object]) -> None:
        super().__init__()
        self.person: Person
        self.name, self.detail = Name(), Name(style="muted")
        self.remove = Button("×", lambda: on_remove(self.person))
        self.remove.setFixedSize(26, 26)
        self.remove.setStyleSheet(
            "QPushButton { padding: 0; font-size: 16px; }"
            "QPushButton:!hover:!focus { border-color: transparent; }"
        )
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 6, 0, 6)
        grid.setSpacing(1)
        grid.addWidget(self.name, 0, 0)
        grid.addWidget(self.detail, 1, 0)
        grid.addWidget(self.remove, 0, 1, 2, 1)

    def show_person(self, person: "Person", name: str, is_open: bool) -> None:
        self.person = person
        self.name.setText(name)
        detail = counted(len(person.sheet.answers), "answer") if person.sheet else "a model"
        self.detail.setText(detail + " · open study" * is_open)
        self.setToolTip(f"<p>{escape(name)}<br>{escape(str(person.path))}</p>")
        self.remove.setAccessibleName(f"Remove {name}")


class PeoplePanel(Panel):
    removed = Signal(object)

    def __init__(self, add: Command, include_own: Command, merge: Command) -> None:
        super().__init__("People")
        self.setFixedWidth(226)
        self.caption.setText("Nobody yet.")
        self.rows: list[PersonRow] = []
        self.progress = QProgressBar(maximum=0, textVisible=False)
        self._add, self._own = Button("Add People…", add), Button("Add Open Study", include_own)
        self._merge = Button("Merge into a Group…", merge)
        self._list = flush(QVBoxLayout(content := QWidget()), 0)
        self._list.addStretch()
        self.column.setSpacing(8)
        self.column.setContentsMargins(16, 12, 12, 14)
        self.column.addWidget(scrolling(content), 1)
        for part in (self.progress, self._own, self._add, self._merge):
            self.column.addWidget(part)
            part.hide()

    def show_roster(self, roster: "Roster", lacks_own: bool) -> None:
        people, comparison = roster.people, roster.comparison
        while len(self.rows) < len(people):
            self.rows.append(PersonRow(self.removed.emit))
            self._list.insertWidget(len(self.rows) - 1, self.rows[-1])
        names = comparison.names if comparison else [person.name for person in people]
        for row, person, name in zip(self.rows, people, names, strict=False):
            row.show_person(person, name, person is roster.own)
        for place, row in enumerate(self.rows):
            row.setVisible(place < len(people))
        self.caption.setVisible(not people)
        self.progress.hide()
        self._own.setVisible(lacks_own)
        for button in (self._add, self._merge):
            button.setVisible(comparison is not None)
