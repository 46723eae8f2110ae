"""The window's content: it shows snapshots, and decides nothing."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from semsort_gui.study.wording import corpus_name, counted
from semsort_gui.ui.pages.answer import AnswerPage
from semsort_gui.ui.pages.stack import Pages
from semsort_gui.ui.widgets import Button, label
from semsort_gui.ui.widgets.note_bar import NoteBar

if TYPE_CHECKING:
    from semsort_gui.study.snapshot import Snapshot
    from semsort_gui.ui.window import Window

_ANSWERS_BEFORE_ADVICE = 10
_FIRST_HINT = "Go by your first impression; there are no wrong answers. Each is saved at once."
_WITHOUT_STUDY = ("Start", "Demo")


class View(QWidget):
    def __init__(self, window: "Window") -> None:
        super().__init__()
        self.title, self.status = label("", "heading"), label(style="muted")
        self.corpus = label(style="muted")
        self.new_study = Button("New Study…", window.commands.new_study)
        self.export = Button("Export Model", window.commands.export_model, "primary")
        self.answer = AnswerPage(window)
        self.pages = Pages(window, self.answer)
        self.notes, self.building = NoteBar(), NoteBar()
        self._about_study, self._hides_results = QWidget(), False
        self._lay_out()
        self.pages.turned.connect(self._suit_page)

    def suit(self, snapshot: "Snapshot") -> None:
        """For a participant, put away all but the question."""
        self._hides_results = snapshot.hides_results
        self.pages.confine(snapshot.hides_results)
        self.answer.suit(snapshot)
        self._suit_page()

    def show_progress(self, snapshot: "Snapshot") -> None:
        name = snapshot.state.description.participant
        about = [f"Participant: {name}"] if name else []
        if not snapshot.hides_results:
            about.append(f"Corpus: {corpus_name(snapshot.index_name, snapshot.index_folder)}")
        self.title.setText(snapshot.path.stem)
        self.corpus.setText("  ·  ".join(about))
        self.status.setText(_progress(snapshot) if snapshot.hides_results else _status(snapshot))
        self.answer.show_progress(snapshot)
        self.pages.show_state(snapshot.state)

    def dismiss_message(self) -> None:
        if self.notes.isVisible():
            self.notes.hide()
        elif not self.building.progress.isVisible():
            self.building.hide()

    def _suit_page(self) -> None:
        is_about_study = self.pages.name not in _WITHOUT_STUDY
        self._about_study.setVisible(is_about_study)
        self.export.setVisible(is_about_study and not self._hides_results)
        self.new_study.setVisible(not self._hides_results)

    def _lay_out(self) -> None:
        header, about = QHBoxLayout(), QHBoxLayout(self._about_study)
        header.addWidget(self.pages.tabs)
        header.addStretch()
        header.addWidget(self.new_study)
        header.addWidget(self.export)
        about.setContentsMargins(0, 0, 0, 0)
        about.setSpacing(12)
        self.corpus.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for text in (self.title, self.corpus, self.status):
            text.setMinimumWidth(1)  # a long name is cut off, and does not widen the window
            about.addWidget(text, text is self.corpus)

        column = QVBoxLayout(self)
        column.setContentsMargins(20, 2, 20, 16)
        column.setSpacing(10)
        column.addLayout(header)
        column.addWidget(self._about_study)
        column.addWidget(self.pages, 1)
        column.addWidget(self.notes)
        column.addWidget(self.building)


def _progress(snapshot: "Snapshot") -> str:
    count, length = snapshot.answer_count, snapshot.state.description.script.length
    if length and snapshot.question:
        progress = f"Question {count + 1:,} of {length:,}"
        return progress if count else f"{_FIRST_HINT}  ·  {progress}"
    return f"{counted(count, 'answer')} saved" if count else _FIRST_HINT


def _status(snapshot: "Snapshot") -> str:
    if snapshot.revisits_left:
        return f"Revisiting: {counted(snapshot.revisits_left, 'question')} left"
    count, advice = snapshot.answer_count, snapshot.advice
    imported = snapshot.imported_count
    if not count and not imported:
        return _FIRST_HINT
    parts = [f"{counted(count, 'answer')} saved" + f", {imported:,} imported" * (imported > 0)]
    if count + imported >= _ANSWERS_BEFORE_ADVICE and snapshot.question:
        parts.append(f"estimated agreement {advice.agreement:.0%}")
        if advice.may_stop:
            parts.append("20 more would add little, so you may stop")
        else:
            parts.append(f"20 more would add about {100 * advice.gain:.1f} points")
    return "  ·  ".join(parts)
