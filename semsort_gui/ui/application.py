"""Starting the desktop app."""

import gc
import logging
import signal
import sys
from contextlib import suppress
from dataclasses import replace
from logging.handlers import RotatingFileHandler

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from semsort_gui.locations import LOG_FILE, RESOURCES
from semsort_gui.ui.opening import FileOpenings, is_model, show_model
from semsort_gui.ui.starting import start_on_screen
from semsort_gui.ui.window import Launch, Window


def prepare_application() -> QApplication:
    existing = QApplication.instance()
    application = existing if isinstance(existing, QApplication) else start_on_screen()
    application.setApplicationName("Semantic Sort")
    application.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    application.setStyle("Fusion")
    # Painting takes the GIL many times a frame, and would wait 5 ms for the worker each time.
    sys.setswitchinterval(0.0002)
    return application


def run_application(launch: Launch) -> int:
    _start_log()
    application = prepare_application()
    window = open_window(launch)
    if sys.platform == "darwin":  # the filter sees every event, so the others are spared it
        FileOpenings(application, window)
    # Loading makes a million lasting objects, and each full collection of them stalls the window.
    gc.disable()
    for once_loaded in (_collect_only_newer, window.view.pages.prepare):
        window.worker.idle.connect(once_loaded, Qt.ConnectionType.SingleShotConnection)
    sys.excepthook = lambda kind, error, trace: window.show_failure(error)
    # Every answer is on disk already, so Ctrl+C in the terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    return application.exec()


def open_window(launch: Launch) -> Window:
    """The file that was named may be a model."""
    if launch.pairs or not launch.study or not is_model(launch.study):
        return Window(launch)
    window = Window(replace(launch, study=None, index=None))
    show_model(window, launch.study, launch.index)
    return window


def _collect_only_newer() -> None:
    gc.freeze()
    gc.enable()


def _start_log() -> None:
    with suppress(OSError):
        LOG_FILE.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(LOG_FILE, "a", 1_000_000, 1, "utf-8", delay=True)
        logging.basicConfig(handlers=[handler], format="%(asctime)s %(levelname)s %(message)s")
