"""The table of answers, and the commands that change them."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QVBoxLayout

from semsort_gui.study.history import CHOICE_NAMES, KINDS, History
from semsort_gui.study.insights.alignment import alignments
from semsort_gui.study.wording import counted
from semsort_gui.ui.pages.base import Page
from semsort_gui.ui.pages.history.panels import ConsistencyPanel, ContradictionPanel
from semsort_gui.ui.widgets import AnswerButton, Button, flush, label
from semsort_gui.ui.widgets.alignment_panel import AlignmentPanel
from semsort_gui.ui.widgets.table import Column, Table
from semsort_gui.vocabulary import Choice

if TYPE_CHECKING:
    from semsort_gui.study.state import State
    from semsort_gui.study.study import Study
    from semsort_gui.ui.window import Window

_CHOICE_KEYS: dict[Choice, str] = {"first": "Left", "second": "Right", "tie": "=", "skip": "S"}


class HistoryPage(Page):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._state: State | None = None
        self._history = History.of([])
        self.table, self.kind, self.count = Table("Answers"), QComboBox(), label(style="muted")
        self.kind.setAccessibleName("Show")
        self.kind.addItems(KINDS)
        self.consistency, self.contradictions = ConsistencyPanel(), ContradictionPanel()
        self.alignments = AlignmentPanel("The left and the right pair", "Select an answer above.")
        self.back = Button("Back", self.contradictions.list.clearSelection)
        self.revisit = Button("Revisit Skipped", window.revisit)
        self.undo, self.redo = Button("Undo", window.undo), Button("Redo", window.redo)
        self._hint = label(style="muted")
        self._edits = [
            self._command(CHOICE_NAMES[choice], key, partial(_edit, choice))
            for choice, key in _CHOICE_KEYS.items()
        ]
        self._edits.append(self._command("Remove", "Del", lambda study, n: study.remove(n)))
        self._lay_out()
        self.setFocusProxy(self.table)
        self.kind.currentIndexChanged.connect(self._list_answers)
        self.contradictions.list.itemSelectionChanged.connect(self._list_answers)
        self.table.chosen.connect(self._enable_edits)
        self.table.chosen.connect(self._align)
        self.table.opened.connect(self._ask_again)
        self._list_answers()

    def show_state(self, state: "State") -> None:
        self.compute(self, lambda: History.of(state.entries), partial(self._show, state))

    @property
    def _is_current(self) -> bool:
        """After a removal, the rows in sight are numbered wrongly until the new ones arrive."""
        snapshot = self.main.snapshot
        return bool(snapshot and snapshot.state is self._state) and not self.main.worker.is_busy

    def _show(self, state: "State", history: History) -> None:
        keeps_selection = len(history.entries) == len(self._history.entries)
        selected = self.table.selected if keeps_selection else None
        self._state, self._history = state, history
        self.alignments.setVisible(state.description.is_of_sentences)
        has_repeats = state.description.script.repeat_share > 0
        self.consistency.show_consistency(history.consistency, has_repeats)
        self.contradictions.show_contradictions(history.contradictions)
        self.revisit.setEnabled(len(history.kinds["Skipped"]) > 0)
        if snapshot := self.main.snapshot:
            self.undo.setEnabled(snapshot.can_undo)
            self.redo.setEnabled(snapshot.can_redo)
        self._list_answers()
        if selected is not None:
            self.table.select(selected)

    def _list_answers(self) -> None:
        history, circle = self._history, self.contradictions.selected
        shown = np.array(circle.positions) if circle else history.kinds[self.kind.currentText()]
        self.table.show_records(_columns(history), shown)
        self.alignments.show_alignments([])
        self.kind.setVisible(not circle)
        self.back.setVisible(bool(circle))
        total = counted(len(history.entries), "answer")
        if circle:
            self.count.setText(f"The {len(shown):,} answers of this contradiction")
        else:
            is_all = self.kind.currentIndex() == 0
            self.count.setText(total if is_all else f"{len(shown):,} of {total}")
        self._enable_edits()

    def _enable_edits(self) -> None:
        selected = self.table.selected
        for button in self._edits:
            button.setEnabled(selected is not None)
        if selected is None:
            self._hint.setText("Select an answer to change it")
        else:
            self._hint.setText(f"Change answer {selected + 1:,} to")

    def _align(self, position: int) -> None:
        if state := self._state:
            question = state.entries[position].answer.question
            job = partial(alignments, state.lesson.model, [question.first, question.second])
            self.compute(self.alignments, job, self.alignments.show_alignments)

    def _ask_again(self, position: int) -> None:
        if self._is_current:
            self.main.revisit([position])

    def _command(self, text: str, key: str, action: Callable[["Study", int], None]) -> Button:
        def act() -> None:
            if (position := self.table.selected) is not None and self._is_current:
                self.main.alter(lambda study: action(study, position))

        shortcut = QShortcut(QKeySequence(key), self.table, act)
        shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        shortcut.setAutoRepeat(False)
        button = AnswerButton(text, act)
        button.setToolTip(f"Key: {key}")
        return button

    def _lay_out(self) -> None:
        above, below, answers = QHBoxLayout(), QHBoxLayout(), QFrame()
        above.addWidget(self.kind)
        above.addWidget(self.back)
        above.addWidget(self.count, 1)
        for button in (self.revisit, self.undo, self.redo):
            above.addWidget(button)
        below.addWidget(self._hint, 1, Qt.AlignmentFlag.AlignRight)
        for button in self._edits:
            below.addWidget(button)
        below.insertSpacing(below.count() - 1, 16)
        answers.setObjectName("panel")
        column, aside, body = QVBoxLayout(answers), QVBoxLayout(), flush(QHBoxLayout(self), 14)
        column.setContentsMargins(12, 12, 12, 12)
        column.setSpacing(8)
        column.addLayout(above)
        column.addWidget(self.table, 1)
        column.addLayout(below)
        for panel in (self.consistency, self.contradictions):
            panel.setFixedWidth(248)
            aside.addWidget(panel, panel is self.contradictions)
        left = QVBoxLayout()
        left.addWidget(answers, 1)
        self.alignments.setFixedHeight(220)
        left.addWidget(self.alignments)
        body.addLayout(left, 1)
        body.addLayout(aside)


def _edit(choice: Choice, study: "Study", position: int) -> None:
    study.edit(position, choice)


def _columns(history: History) -> list[Column]:
    entries, seconds = history.entries, history.seconds
    order = np.arange(len(entries))

    def response(position: int) -> str:
        return "" if np.isnan(seconds[position]) else f"{seconds[position]:,.1f} s"

    return [
        Column("No.", lambda n: f"{n + 1:,}", order, 62, is_numeric=True),
        Column("Left pair", lambda n: "–".join(entries[n].answer.question.first)),
        Column("Choice", lambda n: CHOICE_NAMES[entries[n].answer.choice], history.choices, 80),
        Column("Right pair", lambda n: "–".join(entries[n].answer.question.second)),
        Column("Time", history.time, width=106),
        Column("Took", response, seconds, 68, is_numeric=True),
        Column("Notes", history.notes, width=116),
    ]
