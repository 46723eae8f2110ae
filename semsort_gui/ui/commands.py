"""Starting, opening, saving and exporting: ask the person, then hand the work to the worker."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from semsort_gui.errors import MissingIndexError
from semsort_gui.files.endings import STUDY, true_ending
from semsort_gui.study.plan import StudyPlan
from semsort_gui.study.refusals import DamagedStudyError
from semsort_gui.ui.dialogs import files
from semsort_gui.ui.opening import is_model, show_model
from semsort_gui.ui.widgets import FIRST_PAINTING_MS, Actions

if TYPE_CHECKING:
    from semsort_gui.ui.dialogs.new_study import NewStudyDialog
    from semsort_gui.ui.window import Launch, Window


class Commands:
    def __init__(self, window: "Window") -> None:
        self._window = window

    def begin(self, launch: "Launch") -> None:
        last = self._window.settings.recent_studies()[:1]
        if launch.pairs:
            plan = StudyPlan(launch.index, launch.pairs, is_only_pairs=True)
            self.start_study(plan, launch.study)
        elif launch.study:
            self.open_study(launch.study, launch.index)
        elif last:
            self.resume_study(last[0], launch.index)
        elif launch.index or launch.ratings:
            self.start_study(StudyPlan(launch.index))
        else:
            self._window.view.answer.questions.show_message(
                "No study is open", "Start one, and answer here.", {"New Study…": self.new_study}
            )
            self._window.view.pages.open("Start")
            QTimer.singleShot(FIRST_PAINTING_MS, self._window, self._warm_up)

    def _warm_up(self) -> None:
        if not (self._window.snapshot or self._window.worker.is_busy):
            self._window.run(lambda workspace: workspace.warm_up())

    def new_study(
        self, index_folder: Path | None = None, table: Path | None = None
    ) -> "NewStudyDialog":
        from semsort_gui.ui.dialogs.new_study import NewStudyDialog

        snapshot = self._window.snapshot
        folder = index_folder or (snapshot.index_folder if snapshot else None)
        dialog = NewStudyDialog(self._window, folder, table)
        dialog.open()
        return dialog

    def start_study(self, plan: StudyPlan, path: Path | None = None) -> None:
        self._window.load(lambda workspace: workspace.start(plan, path))

    def move_study(self, study: Path | None = None) -> None:
        from semsort_gui.ui.dialogs.move_study import MoveStudyDialog

        if study:
            MoveStudyDialog(self._window, study, None).open()
        elif snapshot := self._window.snapshot:
            MoveStudyDialog(self._window, snapshot.path, snapshot.index_folder).open()

    def take_dropped(self, paths: list[Path]) -> None:
        """A study or model opens, an index or list starts a study, and all else is a corpus."""
        window, path = self._window, paths[0]

        def offer(plan: StudyPlan | None) -> None:
            if plan:
                self.new_study(plan.index_folder, plan.table)
            else:
                window.corpora.new_corpus(paths)

        if len(paths) > 1:
            offer(None)
        elif true_ending(path) == STUDY:
            self.open_study(path)
        elif is_model(path):
            show_model(window, path)
        else:
            window.scout.ask(
                window, lambda inspector: inspector.plan_for(path), offer, window.show_failure
            )

    def choose_study(self, in_full: bool = False) -> None:
        """`in_full` shows a participant's study with all its plots and pages."""
        folder = next((path.parent for path in self._window.settings.recent_studies()), None)
        if path := files.choose_file(self._window, "Open Study", files.STUDIES, folder):
            self.open_study(path, in_full=in_full)

    def open_study(
        self, path: Path, index_folder: Path | None = None, in_full: bool = False
    ) -> None:
        self._window.load(
            lambda workspace: workspace.open(path, index_folder, in_full),
            partial(self._remedies, path, index_folder, in_full=in_full),
        )

    def resume_study(self, path: Path, index_folder: Path | None) -> None:
        self._window.load(
            lambda workspace: workspace.resume(path, index_folder),
            partial(self._remedies, path, index_folder),
        )

    def save_as(self) -> None:
        if path := self._choose_target("Save Study As", ".semsort"):
            self._window.run(lambda workspace: workspace.save_as(path))

    def hand_out(self) -> None:
        from semsort_gui.ui.dialogs.hand_out import HandOutDialog

        if snapshot := self._window.snapshot:
            HandOutDialog(self._window, snapshot.state).open()

    def set_up_questions(self) -> None:
        from semsort_gui.ui.dialogs.question_settings import QuestionSettingsDialog

        if snapshot := self._window.snapshot:
            QuestionSettingsDialog(self._window, snapshot.state.description).open()

    def export_model(self) -> None:
        self._window.run(lambda workspace: workspace.export_model())

    def export_model_as(self) -> None:
        if path := self._choose_target("Export Model", ".semmodel"):
            self._window.run(lambda workspace: workspace.export_model(path))

    def export_answers(self, of_study: Path | None = None) -> None:
        if path := self._choose_target("Export Answers", ".csv", of_study):
            self._window.run(lambda workspace: workspace.export_answers(path, of_study))

    def export_other(self) -> None:
        from semsort_gui.ui.dialogs.export import ExportDialog

        ExportDialog(self._window).open()

    def choose_ratings(self) -> None:
        if path := files.choose_file(self._window, "Compare with Ratings", files.TABLES):
            self.compare_with(path)

    def compare_with(self, ratings: Path | None) -> None:
        self._window.run(lambda workspace: workspace.compare_with(ratings))

    def _rescue_answers(self, study: Path) -> None:
        name = f"{study.stem} rescued"
        if path := files.choose_target(self._window, "Rescue Answers", name, ".csv"):
            self._window.run(lambda workspace: workspace.rescue_answers(study, path))

    def _choose_target(self, title: str, suffix: str, study: Path | None = None) -> Path | None:
        snapshot = self._window.snapshot
        name = study.stem if study else snapshot.path.stem if snapshot else "study"
        return files.choose_target(self._window, title, name, suffix)

    def _remedies(
        self, study: Path, index_folder: Path | None, error: BaseException, in_full: bool = False
    ) -> Actions:
        def locate_index() -> None:
            if folder := files.choose_folder(self._window, "Locate Index"):
                self.open_study(study, folder, in_full)

        if isinstance(error, MissingIndexError):
            return {
                "Locate Index…": locate_index,
                "Change Corpus…": partial(self.move_study, study),
                "Export Answers…": partial(self.export_answers, study),
            }
        if isinstance(error, DamagedStudyError):
            return {"Rescue Answers…": partial(self._rescue_answers, study)}
        if not os.path.exists(study):  # noqa: PTH110, since Path.exists raises in a closed folder
            return {"Start It There": partial(self.start_study, StudyPlan(index_folder), study)}
        return {}
