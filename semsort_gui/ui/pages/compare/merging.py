"""Who has how much say in a group, and where to save it."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import Signal

from semsort_gui.study.people import phrasing
from semsort_gui.study.wording import corpus_name
from semsort_gui.ui.dialogs import files
from semsort_gui.ui.dialogs.base import Dialog
from semsort_gui.ui.failures import explain
from semsort_gui.ui.widgets import Button, label
from semsort_gui.ui.widgets.table import Column, Table

if TYPE_CHECKING:
    from semsort_gui.study.people.group import Group
    from semsort_gui.ui.window import Window


class MergeDialog(Dialog):
    opening = Signal()
    """The group's study is about to open in the window."""

    def __init__(self, window: "Window", group: "Group", left_out: str) -> None:
        super().__init__(window, "Merge into a Group")
        self.resize(600, 420)
        self._group, given = group, group.contributions
        corpus = corpus_name(group.index.name, group.index.folder)
        heading = label(f"{phrasing.describe_group(group)}, on “{corpus}”", "heading", wrap=True)
        self.table, self._problem = Table("Each person's answers"), label(wrap=True)
        columns = [
            Column("Person", lambda row: given[row].name),
            Column("Gives", lambda row: phrasing.describe_contribution(given[row])),
        ]
        self.table.show_records(columns, np.arange(len(given)))
        remark = label(f"{phrasing.WEIGHTING} {left_out}", "muted", wrap=True)
        for part in (heading, self.table, remark, self._problem):
            self.column.addWidget(part, part is self.table)
        as_model = Button("Save as Model…", partial(self._save, ".semmodel"))
        self.buttons.addWidget(as_model)
        as_study = self.add_main_button("Open as Study…", partial(self._save, ".semsort"))
        self._savers = as_model, as_study
        self._problem.hide()

    def _save(self, suffix: str) -> None:
        if path := files.choose_target(self, "Save Group", "Group", suffix):
            group = self._group
            self._wait()
            self.main.scout.ask(
                self, lambda _: group.save(path), lambda _: self._finish(path), self._fail
            )

    def _finish(self, path: Path) -> None:
        message = f"Saved {path}: {phrasing.describe_group(self._group)}."
        self.accept()
        if path.suffix.lower() == ".semsort":
            self.opening.emit()
            self.main.load(lambda workspace: replace(workspace.open(path), message=message))
        else:
            show = files.offer_folder_of(path)
            self.main.view.notes.show_note(f"{message} {self._group.model.disclosure()}", show)

    def _fail(self, error: BaseException) -> None:
        self._wait(False)
        self._problem.setText(explain(error))
        self._problem.show()

    def _wait(self, is_waiting: bool = True) -> None:
        self._problem.hide()
        for button in self._savers:
            button.setEnabled(not is_waiting)
