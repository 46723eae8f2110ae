"""The demo's panels: one for each person, and one for each word."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout

from semsort_gui.study.wording import counted, pair_name
from semsort_gui.ui.plots.shift_panel import ShiftPanel
from semsort_gui.ui.widgets import Button, Command, Panel, label, take_given_size
from semsort_gui.ui.widgets.neighbour_list import NeighbourList

if TYPE_CHECKING:
    from semsort_gui.simulation.demo import Portrait


class PersonPanel(ShiftPanel):
    def __init__(self, name: str, on_take_over: Command) -> None:
        super().__init__(f"Simulated {name.lower()}", most_bars=8)
        self.take_over = Button("Take Over", on_take_over)
        self.take_over.setParent(self)
        self.caption.setText("")

    def show_portrait(self, portrait: "Portrait") -> None:
        self.show_shifts(portrait.shifts, portrait.simulated + portrait.given)
        count = counted(portrait.simulated, "simulated answer")
        count += f" and {portrait.given} of yours" * (portrait.given > 0)
        self.caption.setText(f"{count}. Faint bars may be chance.\n{_last_choice(portrait)}")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.take_over.adjustSize()
        self.take_over.move(self.width() - self.take_over.width() - 12, 12)


class WordPanel(Panel):
    """The word's ten nearest for each person. Those that the other lacks stand out."""

    def __init__(self, word: str, names: Sequence[str]) -> None:
        super().__init__(f"“{word}”")
        take_given_size(self)
        self.lists = [NeighbourList(is_numbered=False) for _ in names]
        self.caption.hide()
        grid = QGridLayout()
        for place, name in enumerate(names):
            grid.addWidget(label(name, "muted"), 0, place)
            grid.addWidget(self.lists[place], 1, place)
            grid.setColumnStretch(place, 1)
        self.column.addLayout(grid, 1)

    def show_lists(self, lists: Sequence[list[str]]) -> None:
        for shown, own, other in zip(self.lists, lists, lists[::-1], strict=True):
            shown.show_words(own, emphasised=set(own) - set(other))


def _last_choice(portrait: "Portrait") -> str:
    if not (answer := portrait.last_answer):
        return ""
    first, second = pair_name(answer.question.first), pair_name(answer.question.second)
    return {
        "first": f"Chose {first} over {second}.",
        "second": f"Chose {second} over {first}.",
        "tie": f"Found {first} and {second} about the same.",
        "skip": f"Skipped {first} or {second}.",
    }[answer.choice]
