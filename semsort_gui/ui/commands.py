"""Starting, opening, saving and exporting: ask the person, then hand the work to the worker."""

import secrets
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from semsort_gui.errors import MissingIndexError
from semsort_gui.ui import dialogs
from semsort_gui.ui.dialogs import NewStudyDialog, StudyPlan
from semsort_gui.ui.widgets import Actions

if TYPE_CHECKING:
    from semsort_gui.ui.window import Window


class Commands:
    def __init__(self, window: "Window") -> None:
        self._window = window

    def new_study(self) -> None:
        dialog = NewStudyDialog(self._window)
        dialog.accepted.connect(lambda: self.start_study(dialog.plan()))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def start_study(self, plan: StudyPlan, path: Path | None = None) -> None:
        self._window.load(lambda workspace: workspace.start(_fresh_seed(), path, **vars(plan)))

    def choose_study(self) -> None:
        folder = next((path.parent for path in self._window.settings.recent_studies()), None)
        if path := dialogs.choose_file(self._window, "Open Study", dialogs.STUDIES, folder):
            self.open_study(path)

    def open_study(self, path: Path, index_folder: Path | None = None) -> None:
        self._window.load(
            lambda workspace: workspace.open(path, index_folder),
            partial(self._remedies, path, index_folder),
        )

    def resume_study(self, path: Path, index_folder: Path | None) -> None:
        self._window.load(
            lambda workspace: workspace.resume(path, _fresh_seed(), index_folder),
            partial(self._remedies, path, index_folder),
        )

    def save_as(self) -> None:
        if path := self._choose_target("Save Study As", ".semsort"):
            self._window.run(lambda workspace: workspace.save_as(path))

    def export_model(self) -> None:
        self._window.run(lambda workspace: workspace.export_model())

    def export_model_as(self) -> None:
        if path := self._choose_target("Export Model", ".semmodel"):
            self._window.run(lambda workspace: workspace.export_model(path))

    def export_answers(self, of_study: Path | None = None) -> None:
        if path := self._choose_target("Export Answers", ".csv", of_study):
            self._window.run(lambda workspace: workspace.export_answers(path, of_study))

    def choose_ratings(self) -> None:
        if path := dialogs.choose_file(self._window, "Compare with Ratings", dialogs.TABLES):
            self.compare_with(path)

    def compare_with(self, ratings: Path | None) -> None:
        self._window.run(lambda workspace: workspace.compare_with(ratings))

    def _choose_target(self, title: str, suffix: str, study: Path | None = None) -> Path | None:
        snapshot = self._window.snapshot
        name = study.stem if study else snapshot.path.stem if snapshot else "study"
        return dialogs.choose_target(self._window, title, name, suffix)

    def _remedies(self, study: Path, index_folder: Path | None, error: BaseException) -> Actions:
        def locate_index() -> None:
            if folder := dialogs.choose_index(self._window):
                self.open_study(study, folder)

        if isinstance(error, MissingIndexError):
            export = partial(self.export_answers, study)
            return {"Locate Index…": locate_index, "Export Answers…": export}
        if not study.exists():
            return {"Start It There": partial(self.start_study, StudyPlan(index_folder), study)}
        return {}


def _fresh_seed() -> int:
    return secrets.randbelow(10**9)
