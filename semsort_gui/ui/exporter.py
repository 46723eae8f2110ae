"""One export from the window, which goes on answering meanwhile."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from semsort_gui.study.exports.kinds import Request, plots_needed
from semsort_gui.ui.dialogs.files import offer_folder_of
from semsort_gui.ui.plots.pictures import Picture, plot_sheet

if TYPE_CHECKING:
    from semsort_gui.study.snapshot import Snapshot
    from semsort_gui.ui.window import Window

_PAUSE_MS = 30


class Exporter(QObject):
    """Draws the plots in short steps between other events, and has a thread do the rest."""

    def __init__(
        self, window: "Window", snapshot: "Snapshot", request: Request, path: Path
    ) -> None:
        super().__init__(window)
        self._window, self._snapshot, self._request, self._path = window, snapshot, request, path
        self._pictures: dict[str, Picture] = {}
        window.view.notes.show_note(f"Writing {path.name}… You can go on answering.")
        self._steps = self._draw_and_write()
        window.closing.connect(self._hurry)
        self._later()

    def _hurry(self) -> None:
        """Take the remaining steps at once, since the window is closing."""
        for _ in self._steps:
            pass

    def _later(self) -> None:
        QTimer.singleShot(_PAUSE_MS, self, self._step)

    def _step(self) -> None:
        with suppress(StopIteration):
            next(self._steps)
            self._later()

    def _draw_and_write(self) -> Iterator[None]:
        shot = self._snapshot
        for plot in plots_needed(self._request.what, bool(shot.ratings_curve), bool(shot.shifts)):
            sheet = plot_sheet(shot, plot)
            yield
            self._pictures[plot] = sheet.draw(self._path.suffix)
            yield
        self._window.writer.ask(self, lambda _: self._write(), self._tell, self._fail)

    def _write(self) -> str:
        from semsort_gui.study.exports.subject import Subject
        from semsort_gui.study.exports.writing import write

        pictures = {name: encode() for name, encode in self._pictures.items()}
        return write(self._path, Subject(self._snapshot), self._request, pictures)

    def _tell(self, message: str) -> None:
        self._window.view.notes.show_note(message, offer_folder_of(self._path))
        self.deleteLater()

    def _fail(self, error: BaseException) -> None:
        self._window.show_failure(error)
        self.deleteLater()
