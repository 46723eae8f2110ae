"""Who has how much say in a group, and where to save it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import Signal

from semsort_gui.study.people import sentences
from semsort_gui.study.wording import corpus_name
from semsort_gui.ui.dialogs import files
from semsort_gui.ui.dialogs.base import Dialog
from semsort_gui.ui.failures import explain
from semsort_gui.ui.table import Column, Table
from semsort_gui.ui.widgets import Button, label

if TYPE_CHECKING:
    from semsort_gui.study.people.group import Group
    from semsort_gui.study.people.person import Person
    from semsort_gui.ui.window import Window


class MergeDialog(Dialog):
    opening = Signal()
    """The group's study is about to open in the window."""

    def __init__(self, window: "Window", people: Sequence["Person"]) -> None:
        super().__init__(window, "Merge into a Group")
        self.resize(600, 420)
        self._group: Group
        self._heading, self._problem = label("Counting…", "heading", wrap=True), label(wrap=True)
        self.table = Table("Each person's answers")
        models = [f"“{p.name}” {sentences.HOLDS_NO_ANSWERS}" for p in people if not p.sheet]
        self._remark = label(" ".join([sentences.WEIGHTING, *models[:3]]), "muted", wrap=True)
        for part in (self._heading, self.table, self._remark, self._problem):
            self.column.addWidget(part, part is self.table)
        self.buttons.addWidget(
            as_model := Button("Save as Model…", partial(self._save, ".semmodel"))
        )
        self._savers = (
            as_model,
            self.add_main_button("Open as Study…", partial(self._save, ".semsort")),
        )
        self._wait()

        def job(_: object) -> "Group":
            from semsort_gui.study.people.group import Group

            index = next((person for person in people if person.sheet), people[0]).model.index
            return Group([person.sheet for person in people if person.sheet], index)

        window.scout.ask(self, job, self._show, lambda error: self._heading.setText(explain(error)))

    def _show(self, group: "Group") -> None:
        self._group, given = group, group.contributions
        corpus = corpus_name(group.index.name, group.index.folder)
        self._heading.setText(f"{sentences.describe_group(group)}, on “{corpus}”")
        columns = [
            Column("Person", lambda row: given[row].name),
            Column("Gives", lambda row: sentences.describe_contribution(given[row]), width=360),
        ]
        self.table.show_records(columns, np.arange(len(given)))
        self._wait(False)

    def _save(self, suffix: str) -> None:
        if path := files.choose_target(self, "Save Group", "Group", suffix):
            group = self._group
            self._wait()
            self.main.scout.ask(
                self, lambda _: group.save(path), lambda _: self._finish(path), self._fail
            )

    def _finish(self, path: Path) -> None:
        message = f"Saved {path}: {sentences.describe_group(self._group)}."
        self.accept()
        if path.suffix.lower() == ".semsort":
            self.opening.emit()
            self.main.load(lambda workspace: replace(workspace.open(path), message=message))
        else:
            show = {"Show Folder": partial(files.show_folder, path.parent)}
            self.main.view.notes.show_note(f"{message} {self._group.model.disclosure()}", show)

    def _fail(self, error: BaseException) -> None:
        self._wait(False)
        self._problem.setText(explain(error))
        self._problem.show()

    def _wait(self, is_waiting: bool = True) -> None:
        self._problem.hide()
        for button in self._savers:
            button.setEnabled(not is_waiting)
