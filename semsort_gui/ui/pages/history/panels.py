"""How far a person's answers agree with each other, and where they do not."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

from semsort_gui.study.contradictions import MOST_CONTRADICTIONS
from semsort_gui.study.wording import counted
from semsort_gui.ui.widgets import Panel

if TYPE_CHECKING:
    from semsort_gui.study.consistency import Consistency
    from semsort_gui.study.contradictions import Contradiction


class ConsistencyPanel(Panel):
    def __init__(self) -> None:
        super().__init__("Consistency")

    def show_consistency(self, found: "Consistency | None", has_repeats: bool) -> None:
        if found:
            self.caption.setText(
                f"{found.share:.0%} (95% interval: {found.low:.0%} to {found.high:.0%}). "
                f"The answer was the same in {found.same:,} of {counted(found.repeats, 'repeat')}."
            )
        elif has_repeats:
            self.caption.setText("No question has been answered twice yet.")
        else:
            self.caption.setText("To measure it, turn on repeats in Answer ▸ Question Settings.")


class ContradictionPanel(Panel):
    def __init__(self) -> None:
        super().__init__("Contradictions")
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setAccessibleName("Contradictions")
        self.list.setStyleSheet("QListWidget { border: none; padding: 0; }")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.column.addWidget(self.list, 1)
        self._found: list[Contradiction] = []

    @property
    def selected(self) -> "Contradiction | None":
        rows = self.list.selectedIndexes()
        return self._found[rows[0].row()] if rows else None

    def show_contradictions(self, found: list["Contradiction"]) -> None:
        if found != self._found:
            self.list.clearSelection()
            self.list.clear()
            self._found = found
            self.list.addItems(list(map(str, found)))
        count = f"{len(found)} or more" if len(found) == MOST_CONTRADICTIONS else len(found)
        self.caption.setText(
            f"{count} found. A few are normal, and the model allows for them. "
            "Select one to see its answers."
            if found
            else "None: one order of the pairs fits every preference."
        )
