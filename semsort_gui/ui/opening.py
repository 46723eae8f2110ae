"""Files that the desktop hands to the app, as on a double click."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFileOpenEvent

from semsort_gui.errors import SemsortError
from semsort_gui.files.endings import MODEL, true_ending

if TYPE_CHECKING:
    from semsort_gui.ui.window import Window


def is_model(path: Path) -> bool:
    return true_ending(path) == MODEL


def show_model(window: "Window", path: Path, index_folder: Path | None = None) -> None:
    """On the Compare page, beside the open study."""
    from semsort_gui.ui.pages.compare import ComparePage

    if window.worker.is_busy:  # perhaps with a study, which will turn to the Answer page
        once = Qt.ConnectionType.SingleShotConnection
        window.worker.idle.connect(lambda: show_model(window, path, index_folder), once)
    elif isinstance(page := window.view.pages.open("Compare"), ComparePage):
        page.add([path], index_folder)
    else:
        window.show_failure(
            SemsortError(
                f"{path.name} is a model, and this study hides results. "
                "Open another study, and add the model on the Compare page."
            )
        )


class FileOpenings(QObject):
    """macOS names no file on the command line, and sends the application an event."""

    def __init__(self, application: QObject, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent) or not event.file():
            return False
        if is_model(path := Path(event.file())):
            show_model(self._window, path)
        else:
            self._window.commands.open_study(path)
        return True
