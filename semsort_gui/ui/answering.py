"""What stands on the cards for a snapshot, and what a choice among them does."""

import time
from typing import TYPE_CHECKING

from semsort_gui.study.wording import pair_name
from semsort_gui.ui.dialogs.files import offer_folder_of
from semsort_gui.vocabulary import Choice

if TYPE_CHECKING:
    from semsort_gui.study.snapshot import Snapshot
    from semsort_gui.ui.window import Window


class Answering:
    def __init__(self, window: "Window") -> None:
        self._window, self._panel = window, window.view.answer.questions
        self._asked_at = 0.0
        self._panel.chosen.connect(self.answer)
        self._panel.undone.connect(window.undo)
        self._panel.named.connect(self._sign)
        # Time spent on another page is no part of a response.
        window.view.pages.turned.connect(self._start_clock)

    def answer(self, choice: Choice) -> None:
        window = self._window
        question = window.snapshot and window.snapshot.question
        # While the worker is busy, a press would land on a question that nobody has seen.
        if question and self._panel.is_asking and not window.worker.is_busy:
            seconds = round(time.monotonic() - self._asked_at, 3)
            window.alter(lambda study: study.answer(question, choice, seconds))

    def show(self, snapshot: "Snapshot") -> None:
        description = snapshot.state.description
        self._panel.prompt.setText(description.wording)
        self._panel.undo.setEnabled(snapshot.can_undo)
        if snapshot.hides_results and not description.participant:
            self._panel.ask_name()
        elif snapshot.question:
            self._panel.show_question(snapshot.question, description.is_of_sentences)
            self._start_clock()
        elif snapshot.hides_results:
            self._thank(snapshot)
        else:
            leaders = ", ".join(map(pair_name, snapshot.leaders))
            whom = description.participant or "you"
            result = f"Most related, for {whom}: {leaders}."
            if description.is_of_sentences:
                result = "The Ranking page has the order."
            self._panel.show_message(
                "All answered" if description.script.length else "All sorted",
                f"Nothing is left to ask. {result}",
                {"Export Model": self._window.commands.export_model, "Undo": self._window.undo},
            )

    def _thank(self, snapshot: "Snapshot") -> None:
        path = snapshot.path.absolute()
        self._panel.show_message(
            "Thank you",
            "That was the last question, and your answers are saved. Please send back this file:"
            f"\n\n{path.name}\n\nIt is in {path.parent}",
            {**offer_folder_of(path), "Undo": self._window.undo},
        )

    def _sign(self, name: str) -> None:
        self._window.alter(lambda study: study.configure(participant=name))

    def _start_clock(self) -> None:
        self._asked_at = time.monotonic()
