"""The ways to begin."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from semsort_gui.locations import READY_DECKS
from semsort_gui.study.plan import StudyPlan
from semsort_gui.ui.pages.base import Page
from semsort_gui.ui.widgets import Button, ButtonRow, Command, is_enter, label, literal

if TYPE_CHECKING:
    from semsort_gui.ui.window import Window

_RECENT_SHOWN = 3
_LONGEST_NAME = 28


class Tile(Button):
    def __init__(self, title: str, detail: str, on_click: Command) -> None:
        super().__init__("", on_click, "tile")
        self.setAccessibleName(title)
        self.setAccessibleDescription(detail)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(100)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 16, 20, 12)
        for text in (label(title, "tileTitle"), label(detail, "tileDetail", wrap=True)):
            text.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            column.addWidget(text)
        column.addStretch()


class StartPage(Page):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        commands = window.commands
        self.outlook = Tile(
            "Find my outlook",
            "Familiar words in their different senses. Some fifty quick answers show which fields "
            "you lean towards.",
            partial(commands.start_study, StudyPlan()),
        )
        self.demo = Tile(
            "Watch the demo",
            "A simulated musician and a simulated sports fan answer for a minute, and their words "
            "drift apart.",
            lambda: window.view.pages.open("Demo"),
        )
        self.own_list = Tile(
            "Sort my own list",
            "Paste or import words, pairs of words or of sentences, ratings or earlier answers.",
            lambda: commands.new_study().own_list.click(),
        )
        self.neighbours = Tile(
            "Rank one word's neighbours",
            "Choose a word, and find the ten that are closest to it for you.",
            lambda: commands.new_study().neighbours.click(),
        )
        self._recent = ButtonRow()
        self._lay_out()

    def showEvent(self, event: QShowEvent) -> None:
        commands, recent = self.main.commands, self.main.settings.recent_studies()
        # Reversed, so that the latest of two with one name wins.
        opening = {
            literal(_shortened(path.stem)): partial(commands.open_study, path)
            for path in reversed(recent[:_RECENT_SHOWN])
        }
        self._recent.offer(dict(reversed(opening.items())) | {"Open…": commands.choose_study})

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            focused = self.focusWidget()
            (focused if isinstance(focused, Button) else self.outlook).click()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        commands, corpora = self.main.commands, self.main.corpora
        tiles, rows = QGridLayout(), QGridLayout()
        tiles.setSpacing(14)
        for place, tile in enumerate([self.outlook, self.demo, self.own_list, self.neighbours]):
            tiles.addWidget(tile, *divmod(place, 2))
        decks, texts = ButtonRow(), ButtonRow()
        decks.offer(
            {
                path.stem: partial(commands.start_study, StudyPlan(table=path))
                for path in sorted(READY_DECKS.glob("*.csv"))
            }
        )
        texts.offer({"New Corpus…": corpora.new_corpus, "Corpora…": corpora.show_list})
        rows.setSpacing(12)
        rows.setColumnStretch(1, 1)
        named = {"Ready decks": decks, "Your studies": self._recent, "Your own texts": texts}
        for row, (name, buttons) in enumerate(named.items()):
            rows.addWidget(label(name, "muted"), row, 0)
            rows.addWidget(buttons, row, 1, Qt.AlignmentFlag.AlignLeft)

        middle = QWidget()
        middle.setFixedWidth(860)
        column = QVBoxLayout(middle)
        column.setSpacing(6)
        column.addStretch(2)
        column.addWidget(label("Which words belong together, for you?", "prompt"))
        promise = (
            "You choose the more related of two pairs, and it learns. Nothing leaves this computer."
        )
        column.addWidget(label(promise, "tileDetail"))
        for part in (tiles, rows):
            column.addSpacing(16)
            column.addLayout(part)
        column.addStretch(3)
        QHBoxLayout(self).addWidget(middle)


def _shortened(name: str) -> str:
    """From the middle, as the date and number at the end tell studies apart."""
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[: half - 1]}…{name[-half:]}"
