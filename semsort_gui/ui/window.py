"""The main window: it passes answers to the worker, and the worker's replies to the view."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QMainWindow

from semsort_gui.ui.answering import Answering
from semsort_gui.ui.commands import Commands
from semsort_gui.ui.corpus_commands import CorpusCommands
from semsort_gui.ui.dialogs.files import offer_folder_of
from semsort_gui.ui.drops import FileDrops
from semsort_gui.ui.failures import explain
from semsort_gui.ui.held_keys import HeldKeyFilter
from semsort_gui.ui.menus import Menus
from semsort_gui.ui.scout import Scout
from semsort_gui.ui.settings import Settings
from semsort_gui.ui.theme import palette, style_sheet, theme_named
from semsort_gui.ui.view import View
from semsort_gui.ui.widgets import Actions
from semsort_gui.ui.worker import Job, Worker
from semsort_gui.vocabulary import Choice, Pair

if TYPE_CHECKING:
    from semsort_gui.study.snapshot import Snapshot
    from semsort_gui.study.study import Study
    from semsort_gui.study.workspace import Reply


@dataclass(frozen=True)
class Launch:
    """What the command line asked for."""

    study: Path | None = None
    index: Path | None = None
    pairs: Path | None = None
    ratings: Path | None = None


class Window(QMainWindow):
    closing = Signal()

    def __init__(self, launch: Launch) -> None:
        super().__init__()
        self.snapshot: Snapshot | None = None
        self._ratings_to_load = launch.ratings
        self._refusal = ""
        self.settings, self.worker, self.commands = Settings(self), Worker(self), Commands(self)
        # An export may take long, and must neither hold up a look-up nor be dropped on closing.
        self.scout, self.writer, self.corpora = Scout(self), Scout(self), CorpusCommands(self)
        self.view = View(self)
        self._questions = self.view.answer.questions
        self.setCentralWidget(self.view)
        self.setWindowTitle("Semantic Sort")
        self.setMinimumSize(1000, 640)
        self.resize(1100, 700)
        self._answering, self.menus = Answering(self), Menus(self)
        self._enable_controls()
        self._apply_theme()

        # The plots follow a moment after the question, which should not wait for their painting.
        self._plot_timer = QTimer(self, singleShot=True, interval=15)
        self._plot_timer.timeout.connect(self._show_progress)
        self.view.pages.turned.connect(self._enable_controls)
        self.worker.replied.connect(self._show_reply)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self.winId()  # makes the window's handle
        self.windowHandle().installEventFilter(HeldKeyFilter(self))
        FileDrops(self, self.commands.take_dropped)
        self.commands.begin(launch)

    @property
    def is_drawing(self) -> bool:
        """The plots and pages have yet to follow the latest question."""
        return self._plot_timer.isActive()

    def answer(self, choice: Choice) -> None:
        self._answering.answer(choice)

    def undo(self) -> None:
        self.change(lambda workspace: workspace.undo())

    def redo(self) -> None:
        self.view.notes.hide()  # it may tell of the undo
        self.alter(lambda study: study.redo())

    def challenge(self, pair: Pair) -> None:
        """Turn to a question about a pair whose score seems wrong."""
        self.view.pages.open("Answer")
        self.alter(lambda study: study.challenge(pair))

    def revisit(self, positions: list[int] | None = None) -> None:
        """Put these answers' questions on the cards again; by default the skipped ones."""
        self.view.pages.open("Answer")
        self.alter(lambda study: study.revisit(positions))

    def alter(self, action: Callable[["Study"], object]) -> None:
        self.change(lambda workspace: workspace.alter(action))

    def run(self, job: Job) -> None:
        """Run a job that leaves the answers as they are."""
        self.worker.submit(job, self.show_failure)

    def load(self, job: Job, remedies: Callable[[BaseException], Actions] = lambda _: {}) -> None:
        """Run a job that puts another study in the window."""

        def on_failure(error: BaseException) -> None:
            if self.snapshot:
                self._answering.show(self.snapshot)
                self.view.notes.show_note(explain(error), remedies(error), is_error=True)
            else:
                others: Actions = {
                    "New Study…": self.commands.new_study,
                    "Open…": self.commands.choose_study,
                }
                self._questions.show_message(
                    "That did not open", explain(error), {**remedies(error), **others}
                )

        self.view.notes.hide()
        self.view.pages.open("Answer")
        self._questions.show_message(
            "Getting ready",
            "The very first start takes a few seconds more, to tune the learner to this computer.",
        )
        self.worker.submit(job, on_failure)

    def show_failure(self, error: BaseException) -> None:
        self.view.notes.show_note(explain(error), is_error=True)

    def choose_theme(self, name: str) -> None:
        self.settings.theme = name
        self._apply_theme()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.hide()
        self.closing.emit()
        self.corpora.builder.stop()
        self.view.pages.stop()
        self.worker.stop()
        self.scout.stop()
        self.writer.stop(finishing=True)
        super().closeEvent(event)

    def change(self, job: Job) -> None:
        """Run a job that alters the open study."""

        def on_failure(error: BaseException) -> None:
            self.show_failure(error)
            self._refusal = self.view.notes.text.text()
            # The answer may be stored although learning failed, so show what the file holds.
            self.worker.submit(lambda workspace: workspace.refresh(), self._show_stuck)

        def on_success() -> None:
            if self.view.notes.text.text() == self._refusal:  # it is no longer true
                self.view.notes.hide()

        self.worker.submit(job, on_failure, on_success)

    def _show_stuck(self, error: BaseException) -> None:
        remedies: Actions = {
            "Try Again": lambda: self.change(lambda workspace: workspace.refresh()),
            "Undo": self.undo,
            "Export Answers…": self.commands.export_answers,
        }
        self._questions.show_message("Learning failed", explain(error), remedies)

    def _show_reply(self, reply: "Reply") -> None:
        if snapshot := reply.snapshot:
            if not self.snapshot or self.snapshot.path != snapshot.path:
                self.settings.add_recent_study(snapshot.path)
                self.view.pages.open("Answer")
                self.setWindowTitle(f"{snapshot.path.stem} – Semantic Sort")
            self.snapshot = snapshot
            self.view.suit(snapshot)
            self._answering.show(snapshot)
            self._enable_controls()
            self._plot_timer.start()
            if ratings := self._ratings_to_load:
                self._ratings_to_load = None
                self.commands.compare_with(ratings)
        if reply.message:
            actions = offer_folder_of(reply.written) if reply.written else {}
            self.view.notes.show_note(reply.message, actions)

    def _show_progress(self) -> None:
        if self.snapshot:
            self.view.show_progress(self.snapshot)

    def _enable_controls(self) -> None:
        self.menus.suit(self.snapshot, self.view.pages.name)
        self.view.export.setEnabled(self.snapshot is not None)

    def _apply_theme(self) -> None:
        theme = theme_named(self.settings.theme)
        QApplication.setPalette(palette(theme))
        self.setStyleSheet(style_sheet(theme))
        self.view.pages.apply_theme(theme)
