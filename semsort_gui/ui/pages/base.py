"""What the pages share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from semsort_gui.ui.theme import Theme, Themed, spread_theme

if TYPE_CHECKING:
    from semsort_gui.study.state import State
    from semsort_gui.ui.window import Window

Result = TypeVar("Result")


class Page(Themed, QWidget):
    def __init__(self, window: "Window") -> None:
        super().__init__()
        self.main = window

    def show_state(self, state: "State") -> None:
        """Called when the study has changed and the page is in front, or comes there."""

    def apply_theme(self, theme: Theme) -> None:
        self.theme = theme
        spread_theme(theme, self)

    def stop(self) -> None:
        """The window is closing."""

    def compute(
        self, part: QObject, job: Callable[[], Result], on_result: Callable[[Result], object]
    ) -> None:
        """Off the window's thread. A newer job for the same `part` takes the older one's place."""
        self.main.scout.ask(part, lambda _: job(), on_result, self.main.show_failure)
