"""A key held down must answer once.

X11 sends a held key as a release and a press at one instant. On a busy machine Qt fails to mark
many of those as repeats, so turning off an action's auto-repeat is not enough.
"""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent

_SAME_INSTANT_MS = 2


class HeldKeyFilter(QObject):
    """To be installed on a window's handle, which sees keys before shortcuts and widgets do."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released_at: dict[int, int] = {}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not event.timestamp():
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._released_at[event.key()] = event.timestamp()
            return False
        released_at = self._released_at.get(event.key())
        is_repeat = (
            released_at is not None and 0 <= event.timestamp() - released_at < _SAME_INSTANT_MS
        )
        if is_repeat:
            event.accept()
        return is_repeat
