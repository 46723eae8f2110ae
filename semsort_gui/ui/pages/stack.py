"""The row of tabs, and the page in front."""

from collections.abc import Iterator
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar

from semsort_gui.ui.pages.base import Page
from semsort_gui.ui.theme import LIGHT, Theme
from semsort_gui.ui.widgets import offer_tab

if TYPE_CHECKING:
    from semsort_gui.study.state import State
    from semsort_gui.ui.window import Window

NAMES = ("Start", "Answer", "Explore", "Ranking", "Shifts", "History", "Compare", "Demo")
ONLY_FOR_WORDS = ("Explore", "Shifts")
_NEEDING_STUDY = ("Explore", "Ranking", "Shifts", "History")
_PAUSE_MS = 40


class Pages(QStackedWidget):
    turned = Signal()

    def __init__(self, window: "Window", answer_page: Page) -> None:
        super().__init__()
        self._window, self._theme = window, LIGHT
        self._state: State | None = None
        self._is_confined = False
        self._built = {"Answer": answer_page}
        self._shown: dict[str, State] = {}
        self.addWidget(answer_page)
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for name in NAMES:
            self.tabs.addTab(name)
        self.tabs.setCurrentIndex(NAMES.index("Answer"))
        for name in _NEEDING_STUDY:
            self.tabs.setTabEnabled(NAMES.index(name), False)
        self.tabs.currentChanged.connect(self._turn)

    @property
    def name(self) -> str:
        """Of the page in front."""
        return NAMES[self.tabs.currentIndex()]

    def open(self, name: str) -> Page:
        """Returns the page in front, which stays another if this one is not on offer."""
        place = NAMES.index(name)
        if self.tabs.isTabEnabled(place) and not self._is_confined:
            self.tabs.setCurrentIndex(place)
        return self._built[self.name]

    def confine(self, is_confined: bool) -> None:
        """To the Answer page."""
        if is_confined:
            self.open("Answer")
        self._is_confined = is_confined
        self.tabs.setHidden(is_confined)

    def show_state(self, state: "State") -> None:
        self._state = state
        for name in _NEEDING_STUDY:
            applies = not (state.description.is_of_sentences and name in ONLY_FOR_WORDS)
            self.tabs.setTabEnabled(NAMES.index(name), applies)
            offer_tab(self.tabs, NAMES.index(name), applies)
        self._bring_up_to_date()

    def apply_theme(self, theme: Theme) -> None:
        self._theme = theme
        for page in self._built.values():
            page.apply_theme(theme)

    def stop(self) -> None:
        for page in self._built.values():
            page.stop()

    def prepare(self) -> None:
        """Build the other pages now, in short steps, so that each opens at once."""
        self._window.scout.ask(
            self,
            lambda _: list(map(_module, NAMES)),
            lambda _: self._when_calm(self._building()),
            self._window.show_failure,
        )

    def _building(self) -> Iterator[bool]:
        for name in NAMES:
            if name not in self._built and not self._is_confined:
                page = self._page(name)
                yield True
                self._take_in(page)
                yield True
                page.resize(self.size())
                page.grab()  # the first painting is the slowest
                yield True

    def _when_calm(self, steps: Iterator[bool]) -> None:
        def attempt() -> None:
            window = self._window
            is_busy = window.worker.is_busy or window.scout.is_busy or window.is_drawing
            if is_busy or next(steps, False):
                self._when_calm(steps)

        QTimer.singleShot(_PAUSE_MS, self, attempt)

    def _page(self, name: str) -> Page:
        if name not in self._built:
            self._built[name] = getattr(_module(name), f"{name}Page")(self._window)
        return self._built[name]

    def _take_in(self, page: Page) -> None:
        if self.indexOf(page) < 0:
            page.apply_theme(self._theme)
            self.addWidget(page)

    def _turn(self) -> None:
        page = self._page(self.name)
        self._take_in(page)
        self.setCurrentWidget(page)
        page.setFocus()
        self._bring_up_to_date()
        self.turned.emit()

    def _bring_up_to_date(self) -> None:
        if self._state and self._shown.get(self.name) is not self._state:
            self._shown[self.name] = self._state
            self._built[self.name].show_state(self._state)


def _module(name: str) -> ModuleType:
    return import_module(f"{__package__}.{name.lower()}")
