"""New Study: a corpus, a kind of deck, and a look at the result before anything is written."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QGridLayout, QLineEdit, QRadioButton

from semsort_gui.study.plan import StudyPlan
from semsort_gui.ui.dialogs import files
from semsort_gui.ui.dialogs.corpus_picker import CorpusPicker
from semsort_gui.ui.dialogs.list_input import ListInput
from semsort_gui.ui.dialogs.reviewed import ReviewedDialog
from semsort_gui.ui.dialogs.sentence_options import SentenceOptions
from semsort_gui.ui.drops import FileDrops
from semsort_gui.ui.widgets import Button, label

if TYPE_CHECKING:
    from semsort_gui.study.review import Review
    from semsort_gui.ui.window import Window

_LIST_EXAMPLES = (
    "Words:  tiger\nPairs:  tiger, cat\nRatings:  tiger, cat, 7.35\n"
    "Sentences:  two columns, such as “A man sings.”, “Someone is singing.”\n"
    "Answers:  a file from Export Answers, or columns headed head, winner, loser"
)


class NewStudyDialog(ReviewedDialog):
    def __init__(self, window: "Window", index_folder: Path | None, table: Path | None) -> None:
        super().__init__(window, "New Study", "Start")
        self.resize(680, 630)
        self.outlook = QRadioButton("Find my &outlook")
        self.neighbours = QRadioButton("Rank one &word's neighbours")
        self.own_list = QRadioButton("Sort my own &list")
        self.term = QLineEdit(placeholderText="A word or phrase; its ten closest are sought")
        self.list, self.sentences = ListInput(), SentenceOptions(window.snapshot)
        self.corpus = CorpusPicker(self, index_folder)
        self._lay_out()

        self.outlook.setChecked(True)
        self.term.textChanged.connect(lambda: self._turn_to(self.neighbours))
        self.list.changed.connect(lambda: self._turn_to(self.own_list))
        self.neighbours.clicked.connect(lambda: self.term.setFocus())
        self.own_list.clicked.connect(lambda: self.list.editor.setFocus())
        for kind in (self.outlook, self.neighbours, self.own_list):
            kind.toggled.connect(self._review)
        self.corpus.changed.connect(self._review)
        self.sentences.changed.connect(lambda: self._turn_to(self.own_list))
        self.findings.reviewed.connect(self._show_reading)
        for target in (self, self.list.editor.viewport()):
            FileDrops(target, lambda paths: self.list.hold_table(paths[0]))
        self._review()
        if table:
            self.list.hold_table(table)

    def plan(self) -> StudyPlan | None:
        """None while the chosen kind of deck lacks its input."""
        folder = self.corpus.folder
        if self.own_list.isChecked():
            table, text = self.list.table, self.list.text
            how = self.sentences
            plan = StudyPlan(
                folder, table, text, as_sentences=how.as_sentences, word_model=how.word_model
            )
            return plan if table or text else None
        if self.neighbours.isChecked():
            term = self.term.text().strip()
            return StudyPlan(folder, around=term) if term else None
        return StudyPlan(folder)

    def carry_out(self) -> None:
        if plan := self.plan():
            self.finish_with(lambda workspace: workspace.start(plan, is_reviewed=True))

    def _turn_to(self, kind: QRadioButton) -> None:
        kind.setChecked(True)
        self._review()

    def _review(self) -> None:
        self._offer_corpus()
        if plan := self.plan():
            self.findings.look_into(lambda inspector: inspector.review_plan(plan))
        elif self.own_list.isChecked():
            self.findings.invite("Any of these will do, also from a spreadsheet", _LIST_EXAMPLES)
        else:
            self.findings.invite("Type a word", "You will sort its fifty nearest in the corpus.")

    def _show_reading(self, review: "Review") -> None:
        self.sentences.tick.setChecked(review.is_of_sentences)
        self._offer_corpus()

    def _offer_corpus(self) -> None:
        """Unless a word model brings its own."""
        is_of_sentences = self.own_list.isChecked() and self.sentences.tick.isChecked()
        self.corpus.setVisible(not (is_of_sentences and self.sentences.word_model))

    def _import(self) -> None:
        if path := files.choose_file(self, "Import a List", files.TABLES):
            self.list.hold_table(path)

    def _lay_out(self) -> None:
        grid = QGridLayout()
        grid.setSpacing(10)
        grid.addWidget(self.outlook, 0, 0)
        grid.addWidget(label("Familiar words in their different senses", "muted"), 0, 1, 1, 2)
        grid.addWidget(self.neighbours, 1, 0)
        grid.addWidget(self.term, 1, 1, 1, 2)
        grid.addWidget(self.own_list, 2, 0)
        grid.addWidget(label("Words, pairs, sentences, ratings or answers", "muted"), 2, 1)
        grid.addWidget(Button("Import…", self._import), 2, 2)
        grid.setColumnStretch(1, 1)
        grid.setRowMinimumHeight(0, 28)
        self.list.setFixedHeight(104)
        self.column.addWidget(label("What should it ask you about?", "heading"))
        self.column.addLayout(grid)
        self.column.addWidget(self.list)
        self.column.addWidget(self.sentences)
        self.column.addWidget(self.corpus)
        self.column.addWidget(self.findings, 1)
        self.order_tabs()
