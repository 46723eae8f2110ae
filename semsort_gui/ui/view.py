"""The window's content: it shows snapshots, and decides nothing."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from semsort_gui.study.status import status_line
from semsort_gui.study.wording import corpus_name
from semsort_gui.ui.pages.answer import AnswerPage
from semsort_gui.ui.pages.stack import Pages
from semsort_gui.ui.widgets import Button, flush, label, take_given_width
from semsort_gui.ui.widgets.note_bar import NoteBar

if TYPE_CHECKING:
    from semsort_gui.study.snapshot import Snapshot
    from semsort_gui.ui.window import Window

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
        self.status.setText(status_line(snapshot))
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
        header, about = QHBoxLayout(), flush(QHBoxLayout(self._about_study), 12)
        header.addWidget(self.pages.tabs)
        header.addStretch()
        header.addWidget(self.new_study)
        header.addWidget(self.export)
        take_given_width(self.corpus)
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
