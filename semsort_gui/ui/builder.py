"""The corpus that is being built while the person goes on answering."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from semsort_gui.errors import SemsortError

if TYPE_CHECKING:
    from semsort_gui.corpus.recipe import Recipe
    from semsort_gui.corpus.reports import Progress


class Builder(QObject):
    """One build at a time: a thread watches its child process, and reports on the window's."""

    progressed = Signal(object)
    built = Signal(object)
    failed = Signal(object)
    cancelled = Signal()
    _progressed = Signal(object)
    _ended = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread: threading.Thread | None = None
        self._is_unwanted = threading.Event()
        self._progressed.connect(self._pass_on, Qt.ConnectionType.QueuedConnection)
        self._ended.connect(self._end, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._thread is not None

    def start(self, recipe: "Recipe", folder: Path) -> None:
        if self.is_busy:
            raise SemsortError("Another corpus is being built. Wait for it, or cancel it.")
        self._is_unwanted.clear()
        self._thread = threading.Thread(None, self._watch, "semsort-builder", (recipe, folder))
        self._thread.start()

    def cancel(self) -> None:
        self._is_unwanted.set()

    def stop(self) -> None:
        """Cancel, and wait until nothing of the build is left."""
        self.cancel()
        if self._thread:
            self._thread.join()

    def _watch(self, recipe: "Recipe", folder: Path) -> None:
        from semsort_gui.corpus.background import Cancelled, index_in_child

        def report(progress: "Progress") -> None:
            if self._is_unwanted.is_set():
                raise Cancelled
            self._progressed.emit(progress)

        try:
            self._ended.emit(index_in_child(recipe, folder, report))
        except Cancelled:
            self._ended.emit(None)
        except Exception as error:
            self._ended.emit(error)

    def _pass_on(self, progress: "Progress") -> None:
        if not self._is_unwanted.is_set():
            self.progressed.emit(progress)

    def _end(self, outcome: object) -> None:
        self.stop()
        self._thread = None
        if outcome is None:
            self.cancelled.emit()
        else:
            (self.failed if isinstance(outcome, Exception) else self.built).emit(outcome)
