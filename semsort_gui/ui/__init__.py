"""The window and its plots: the only part that knows Qt."""

# pyqtgraph binds to whichever Qt is already imported.
import PySide6.QtWidgets  # noqa: F401
