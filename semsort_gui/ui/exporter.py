"""One export from the window, which goes on answering meanwhile."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from semsort_gui.study.exports.kinds import Request, plots_needed
from semsort_gui.ui.dialogs.files import show_folder
from semsort_gui.ui.pictures import Picture, draw_plot

if TYPE_CHECKING:
    from semsort_gui.study.snapshot import Snapshot
    from semsort_gui.ui.window import Window

_PAUSE_MS = 10


class Exporter(QObject):
    """Draws the plots one at a time between other events, and has the scout do the rest."""

    def __init__(
        self, window: "Window", snapshot: "Snapshot", request: Request, path: Path
    ) -> None:
        super().__init__(window)
        self._window, self._snapshot, self._request, self._path = window, snapshot, request, path
        self._undrawn = plots_needed(request.what, bool(snapshot.ratings_curve))
        self._pictures: dict[str, Picture] = {}
        window.view.notes.show_note(f"Writing {path.name}… You can go on answering.")
        QTimer.singleShot(_PAUSE_MS, self, self._proceed)

    def _proceed(self) -> None:
        if self._undrawn:
            name = self._undrawn.pop(0)
            self._pictures[name] = draw_plot(self._snapshot, name, self._path.suffix)
            QTimer.singleShot(_PAUSE_MS, self, self._proceed)
        else:
            self._window.scout.ask(self, lambda _: self._write(), self._tell, self._fail)

    def _write(self) -> str:
        from semsort_gui.study.exports.writing import Subject, write

        pictures = {name: encode() for name, encode in self._pictures.items()}
        return write(self._path, Subject(self._snapshot), self._request, pictures)

    def _tell(self, message: str) -> None:
        actions = {"Show Folder": partial(show_folder, self._path.parent)}
        self._window.view.notes.show_note(message, actions)
        self.deleteLater()

    def _fail(self, error: BaseException) -> None:
        self._window.show_failure(error)
        self.deleteLater()
