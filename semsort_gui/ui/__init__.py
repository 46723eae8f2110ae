"""The window and its plots: the only part that knows Qt."""

try:
    # pyqtgraph binds to whichever Qt is already imported.
    import PySide6.QtWidgets  # noqa: F401
except ImportError as error:
    from semsort_gui.qt_needs import QtLoadError

    raise QtLoadError(str(error)) from error
