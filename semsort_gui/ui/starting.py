"""Starting Qt, which aborts the process when it lacks a library or a display."""

import ctypes
import os
import sys

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from semsort_gui.qt_needs import QtLoadError, plugin_file


def start_on_screen() -> QApplication:
    """Where that cannot be done, tells why and ends the process."""
    remarks: list[str] = []

    def hear(kind: QtMsgType, _: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            error = QtLoadError(message.partition("\n")[0], for_window=True)
            print(f"semsort: {error}", file=sys.stderr, flush=True)
            os._exit(1)  # no exception gets past Qt, which aborts as soon as this returns
        remarks.append(message)

    if sys.platform != "linux":
        return QApplication(sys.argv[:1])
    qInstallMessageHandler(hear)
    application = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    sys.stderr.writelines(f"{remark}\n" for remark in remarks)
    return application


def start_offscreen() -> QApplication:
    """Tries the plugin first, since this may be someone's script, which must go on."""
    plugin = plugin_file("offscreen")
    if plugin.exists():  # on Linux, unless Qt is the system's own
        try:
            ctypes.CDLL(str(plugin))
        except OSError as error:
            raise QtLoadError(str(error)) from error
    return QApplication(["semsort", "-platform", "offscreen"])
