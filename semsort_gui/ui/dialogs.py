"""Asking for files, and for the kind of a new study."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QRadioButton,
    QWidget,
)

from semsort_gui.files import unused_path
from semsort_gui.locations import USER_DIRS
from semsort_gui.ui.widgets import Button, label

TABLES = "Tables (*.csv *.tsv *.txt);;All files (*)"
STUDIES = "Studies (*.semsort);;All files (*)"


def choose_file(parent: QWidget, title: str, kinds: str, folder: Path | None = None) -> Path | None:
    chosen, _ = QFileDialog.getOpenFileName(parent, title, str(folder or ""), kinds)
    return Path(chosen) if chosen else None


def choose_index(parent: QWidget) -> Path | None:
    chosen = QFileDialog.getExistingDirectory(parent, "Choose an index folder")
    return Path(chosen) if chosen else None


def choose_target(parent: QWidget, title: str, name: str, suffix: str) -> Path | None:
    """The dialog has asked before it returns a file that exists."""
    proposal = USER_DIRS.user_documents_path / f"{name}{suffix}"
    chosen, _ = QFileDialog.getSaveFileName(parent, title, str(proposal), f"*{suffix}")
    if not chosen or chosen.lower().endswith(suffix):
        return Path(chosen) if chosen else None
    # The dialog did not ask about the name with its ending, so that one must be free.
    return unused_path(Path(chosen).parent, Path(chosen).name, suffix)


@dataclass(frozen=True)
class StudyPlan:
    index_folder: Path | None = None
    pairs_table: Path | None = None
    around: str | None = None


class NewStudyDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("New Study")
        self.setMinimumWidth(560)
        self.outlook = QRadioButton("Find my &outlook")
        self.own_pairs = QRadioButton("Sort my own &pairs")
        self.neighbours = QRadioButton("Rank one &word's neighbours")
        self.table = QLineEdit(placeholderText="A table with two columns of terms")
        self.term = QLineEdit(placeholderText="A word or phrase; its ten closest are sought")
        self.index = QLineEdit(placeholderText="The starter: WordNet and Wikipedia")
        self.start = Button("Start", self.accept, "primary")
        self.start.setDefault(True)
        self._lay_out()

        self.outlook.setChecked(True)
        for field, kind in [(self.table, self.own_pairs), (self.term, self.neighbours)]:
            field.textChanged.connect(lambda _, kind=kind: kind.setChecked(True))
            field.textChanged.connect(self._allow_start)
            kind.toggled.connect(self._allow_start)
            kind.clicked.connect(lambda _, field=field: field.setFocus())

    def plan(self) -> StudyPlan:
        def path(field: QLineEdit) -> Path | None:
            return Path(field.text().strip()).expanduser() if field.text().strip() else None

        return StudyPlan(
            path(self.index),
            path(self.table) if self.own_pairs.isChecked() else None,
            self.term.text().strip() or None if self.neighbours.isChecked() else None,
        )

    def _allow_start(self) -> None:
        plan = self.plan()
        self.start.setEnabled(bool(self.outlook.isChecked() or plan.pairs_table or plan.around))

    def _lay_out(self) -> None:
        def fill(field: QLineEdit, path: Path | None) -> None:
            if path:
                field.setText(str(path))

        grid = QGridLayout(self)
        grid.setContentsMargins(20, 18, 20, 18)
        grid.setVerticalSpacing(12)
        grid.addWidget(label("What should it ask you about?", "heading"), 0, 0, 1, 3)
        grid.addWidget(self.outlook, 1, 0)
        grid.addWidget(label("Familiar words in their different senses", "muted"), 1, 1, 1, 2)
        grid.addWidget(self.own_pairs, 2, 0)
        grid.addWidget(self.table, 2, 1)
        pick = Button("Choose…", lambda: fill(self.table, choose_file(self, "Pairs", TABLES)))
        grid.addWidget(pick, 2, 2)
        grid.addWidget(self.neighbours, 3, 0)
        grid.addWidget(self.term, 3, 1, 1, 2)
        grid.setRowMinimumHeight(4, 4)
        grid.addWidget(label("Corpus index", "heading"), 5, 0)
        grid.addWidget(self.index, 5, 1)
        grid.addWidget(Button("Choose…", lambda: fill(self.index, choose_index(self))), 5, 2)
        buttons = QHBoxLayout()
        buttons.setSpacing(8)
        buttons.addStretch()
        buttons.addWidget(Button("Cancel", self.reject))
        buttons.addWidget(self.start)
        grid.addLayout(buttons, 6, 0, 1, 3)
        grid.setColumnMinimumWidth(1, 320)
