"""Playing, pausing and taking over."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QStackedWidget,
    QVBoxLayout,
)

from semsort_gui.ui.pages.base import Page
from semsort_gui.ui.pages.demo.panels import PersonPanel, WordPanel
from semsort_gui.ui.widgets import (
    FIRST_PAINTING_MS,
    Button,
    flush,
    label,
    take_given_size,
    take_given_width,
)
from semsort_gui.ui.widgets.question_panel import QuestionPanel
from semsort_gui.vocabulary import Choice

if TYPE_CHECKING:
    from semsort_gui.simulation.demo import Demo, Portrait
    from semsort_gui.ui.window import Window

PEOPLE = ("Musician", "Sports fan")
WORDS = ("play", "pitch", "record", "club")
ANSWERS_PLAYED = 100
_MILLISECONDS_A_STEP = {"Slow": 1500, "Normal": 550, "Fast": 0}
_KEYS: dict[int, Choice] = {
    Qt.Key.Key_Left: "first", Qt.Key.Key_Right: "second",
    Qt.Key.Key_Down: "tie", Qt.Key.Key_Equal: "tie", Qt.Key.Key_S: "skip",
}  # fmt: skip
_PREPARING = "Setting half of the corpus aside for the two to read. The first time takes a moment."
_EXPLANATION = (
    "Both judge from a half of the corpus that the learner lacks. "
    "Words in blue are near for only one of them."
)


class DemoPage(Page):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self.portraits: Sequence[Portrait] = ()
        self.is_playing = self._is_computing = False
        self._demo: Demo | None = None
        self._taken_over: int | None = None
        self.status = label(style="muted")
        self.play = Button("Pause", lambda: self._set_playing(not self.is_playing), "primary")
        self.speed = QComboBox()
        self.speed.setAccessibleName("Speed")
        self.speed.addItems(list(_MILLISECONDS_A_STEP))
        self.speed.setCurrentText("Normal")
        self.people = [
            PersonPanel(name, partial(self._take_over, n)) for n, name in enumerate(PEOPLE)
        ]
        self.words = [WordPanel(word, PEOPLE) for word in WORDS]
        self.questions = QuestionPanel()
        self.questions.undo.hide()
        self.questions.chosen.connect(self._answer_yourself)
        self._places = [QStackedWidget() for _ in PEOPLE]
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        self._lay_out()

    def showEvent(self, event: QShowEvent) -> None:
        def begin() -> None:
            if self.isVisible() and self._demo is None and not self._is_computing:
                self._start_again()

        QTimer.singleShot(FIRST_PAINTING_MS, self, begin)

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_playing(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Left to the layout, the wrapped captions above would take all the height.
        for word in self.words:
            word.setFixedHeight(round(0.45 * self.height()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.play.click()
        elif event.key() in _KEYS and not event.isAutoRepeat():
            self._answer_yourself(_KEYS[event.key()])
        else:
            super().keyPressEvent(event)

    def _start_again(self) -> None:
        def prepare() -> None:
            from semsort_gui.simulation.demo import Demo  # numba, which must not stall the window

            self._demo = Demo(secrets.randbelow(10**9))

        self.status.setText(_PREPARING)
        self.portraits = ()
        self._run(prepare)
        self._set_playing(True)

    def _set_playing(self, is_playing: bool) -> None:
        self.is_playing = is_playing
        self.play.setText("Pause" if is_playing else "Play")
        if is_playing:
            self._seat(None)
            self._step()

    def _step(self) -> None:
        if self.is_playing and not (self._is_computing or self._timer.isActive()) and self._demo:
            self._timer.start(_MILLISECONDS_A_STEP[self.speed.currentText()])
            self._run(self._demo.answer_both)

    def _take_over(self, person: int) -> None:
        self._set_playing(False)
        self._seat(person)
        self.status.setText(self._explanation())
        self.setFocus()

    def _seat(self, person: int | None) -> None:
        """The cards cover the other person, so that one's own bars stay in sight."""
        self._taken_over = person
        for place, panel in zip(self._places, self.people, strict=True):
            place.setCurrentWidget(panel)
        if person is not None:
            self._places[1 - person].addWidget(self.questions)
            self._places[1 - person].setCurrentWidget(self.questions)
            self._show_question()

    def _answer_yourself(self, choice: Choice) -> None:
        if self._taken_over is not None and self._demo and not self._is_computing:
            self._run(partial(self._demo.answer_for, self._taken_over, choice))

    def _run(self, change: Callable[[], None]) -> None:
        def job() -> "Sequence[Portrait]":
            change()
            return self._demo.portraits(WORDS) if self._demo else ()

        self._is_computing = True
        self.main.scout.ask(self, lambda _: job(), self._show, self._show_failure)

    def _show_failure(self, error: BaseException) -> None:
        self._is_computing = False
        self._set_playing(False)
        self.status.setText("The demo has stopped. Press Start Again for another try.")
        self.main.show_failure(error)

    def _show(self, portraits: "Sequence[Portrait]") -> None:
        has_moved_on = bool(self.portraits) and portraits[0].simulated > self.portraits[0].simulated
        self._is_computing, self.portraits = False, portraits
        self.status.setText(self._explanation())
        for person, portrait in zip(self.people, portraits, strict=True):
            person.show_portrait(portrait)
        for place, word in enumerate(self.words):
            word.show_lists([portrait.neighbours[place] for portrait in portraits])
        self._show_question()
        if has_moved_on and portraits[0].simulated == ANSWERS_PLAYED:
            self._set_playing(False)
        self._step()

    def _explanation(self) -> str:
        if self._taken_over is None:
            return _EXPLANATION
        return f"You answer for the {PEOPLE[self._taken_over].lower()}. Press Play to hand back."

    def _show_question(self) -> None:
        if self._taken_over is not None and self.portraits:
            if question := self.portraits[self._taken_over].question:
                self.questions.show_question(question)
            self.setFocus()

    def _lay_out(self) -> None:
        controls, grid = QHBoxLayout(), QGridLayout()
        take_given_width(self.status)
        self.play.setFixedWidth(84)
        controls.addWidget(self.status, 1)
        for control in (self.speed, Button("Start Again", self._start_again), self.play):
            controls.addWidget(control)
        for number, place in enumerate(self._places):
            place.addWidget(self.people[number])
            take_given_size(place)
            grid.addWidget(place, 0, 2 * number, 1, 2)
        self._places[0].addWidget(self.questions)  # out of sight, where the theme reaches it
        for number, word in enumerate(self.words):
            grid.addWidget(word, 1, number)
            grid.setColumnStretch(number, 1)
        column = flush(QVBoxLayout(self), 12)
        column.addLayout(controls)
        column.addLayout(grid, 1)
