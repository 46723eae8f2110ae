"""Listing and building corpora, and the strip that tells how a build is going."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from semsort_gui.study.wording import counted
from semsort_gui.ui.builder import Builder
from semsort_gui.ui.failures import explain
from semsort_gui.ui.widgets import Command

if TYPE_CHECKING:
    from semsort_gui.corpus.recipe import Recipe
    from semsort_gui.corpus.reports import Progress, Summary
    from semsort_gui.ui.dialogs.new_corpus import NewCorpusDialog
    from semsort_gui.ui.window import Window

_PROBLEMS_NAMED = 2


class CorpusCommands:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._name = ""
        self._recipe: Recipe
        self.builder = Builder(window)
        self.builder.progressed.connect(self._show_progress)
        self.builder.built.connect(self._show_summary)
        self.builder.failed.connect(self._show_failure)
        self.builder.cancelled.connect(self._show_cancelled)

    def show_list(self) -> None:
        from semsort_gui.ui.dialogs.corpora import CorporaDialog

        CorporaDialog(self._window).open()

    def new_corpus(self, sources: Sequence[Path] = (), over: QWidget | None = None) -> None:
        self._dialog(over).open_with(sources)

    def build(self, recipe: "Recipe", folder: Path) -> None:
        self.builder.start(recipe, folder)
        self._name, self._recipe = folder.name, recipe
        self._window.view.building.show_work(f"Building “{self._name}”", self._cancel)

    def _dialog(self, over: QWidget | None = None) -> "NewCorpusDialog":
        from semsort_gui.ui.dialogs.new_corpus import NewCorpusDialog

        return NewCorpusDialog(self._window, over)

    def _cancel(self) -> None:
        self.builder.cancel()
        self._window.view.building.text.setText(f"Cancelling “{self._name}”…")

    def _show_progress(self, progress: "Progress") -> None:
        text = f"Building “{self._name}”  ·  {progress}"
        self._window.view.building.advance(text, progress.share)

    def _show_cancelled(self) -> None:
        self._window.view.building.show_note(f"“{self._name}” was cancelled, and nothing was kept.")

    def _show_failure(self, error: Exception) -> None:
        again = partial(self._reopen, self._recipe, self._name)
        text = f"“{self._name}” was not built. {explain(error)}"
        self._window.view.building.show_note(text, {"Try Again…": again}, is_error=True)

    def _reopen(self, recipe: "Recipe", name: str) -> None:
        self._dialog().open_as(recipe, name)

    def _show_summary(self, summary: "Summary") -> None:
        kinds = ("topic", "topics") if summary.has_topics else ("category", "categories")
        categories = counted(len(summary.categories), *kinds)
        text = (
            f"“{self._name}” is ready: {counted(summary.contexts, 'context')} from "
            f"{counted(summary.documents, 'document')}, in {categories}."
        )
        actions: dict[str, Command] = {
            "Start a Study…": partial(self._window.commands.new_study, summary.folder)
        }
        if summary.problems:
            first = " ".join(f"{p.rstrip('.')}." for p in summary.problems[:_PROBLEMS_NAMED])
            text += f" {counted(summary.problem_count, 'problem')}: {first}"
            actions["Show Problems"] = partial(self._list_problems, summary)
        self._window.view.building.show_note(text, actions)

    def _list_problems(self, summary: "Summary") -> None:
        from semsort_gui.ui.dialogs.problems import ProblemsDialog

        ProblemsDialog(self._window, summary).open()
