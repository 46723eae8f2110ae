"""Export: what to write, and what the file would hold and reveal."""

import re
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QLineEdit, QRadioButton, QWidget

from semsort_gui.study.exports.kinds import (
    KINDS,
    MOST_VECTOR_TERMS,
    PLOTS,
    USUAL_VECTOR_TERMS,
    Request,
)
from semsort_gui.ui.dialogs import files
from semsort_gui.ui.dialogs.reviewed import ReviewedDialog
from semsort_gui.ui.exporter import Exporter
from semsort_gui.ui.failures import explain
from semsort_gui.ui.widgets import label

if TYPE_CHECKING:
    from semsort_gui.study.snapshot import Snapshot
    from semsort_gui.ui.window import Window

_BETWEEN_WORDS = re.compile(r"[,\t\r\n]")
_CHOICES = {
    "report": ("&Report", "One web page, to read, print or send"),
    "plot": ("&Plot", ""),
    "scores": ("&Scores", "The deck's ranking, for a spreadsheet"),
    "matrix": ("Similarity matri&x", ""),
    "answers": ("&Answers", "Every question and your choice, for a spreadsheet"),
    "vectors": ("Word &vectors", "For gensim and the like"),
    "model": ("&Model", "For Python, or a colleague"),
}


class ExportDialog(ReviewedDialog):
    def __init__(self, window: "Window") -> None:
        super().__init__(window, "Export", "Export…")
        self.resize(680, 540)
        self.choices = {name: QRadioButton(text) for name, (text, _) in _CHOICES.items()}
        self.plot = _choice("Plot", {KINDS[name].title: name for name in PLOTS})
        self.format = _choice("Format", {"PNG": ".png", "SVG": ".svg"})
        counts = (3000, USUAL_VECTOR_TERMS, MOST_VECTOR_TERMS)
        self.term_count = _choice("Terms", {f"{count:,} terms": count for count in counts})
        self.term_count.setCurrentIndex(self.term_count.findData(USUAL_VECTOR_TERMS))
        self.words = QLineEdit(
            placeholderText="The deck's terms, or type words with commas between"
        )
        self.words.setAccessibleName("Words")
        self.words.setMaxLength(1_000_000)
        self.with_index = QCheckBox("With its corpus's &index")
        self._lay_out()

        self.choices["report"].setChecked(True)
        for choice in self.choices.values():
            choice.toggled.connect(self._review)
        for changed, name in [
            (self.plot.currentIndexChanged, "plot"),
            (self.format.currentIndexChanged, "plot"),
            (self.words.textChanged, "matrix"),
            (self.term_count.currentIndexChanged, "vectors"),
            (self.with_index.toggled, "model"),
        ]:
            changed.connect(lambda _, name=name: self._turn_to(name))
        self._review()

    def request(self) -> Request:
        chosen = next(name for name, choice in self.choices.items() if choice.isChecked())
        words = [word for part in _BETWEEN_WORDS.split(self.words.text()) if (word := part.strip())]
        return Request(
            self.plot.currentData() if chosen == "plot" else chosen,
            self.with_index.isChecked(),
            words or None,
            self.term_count.currentData(),
        )

    def carry_out(self) -> None:
        window, request, snapshot = self.main, self.request(), self.main.snapshot
        if not snapshot:
            return
        if request.what == "answers":
            self.accept()
            window.commands.export_answers()
            return
        ending = self.format.currentData() if request.what in PLOTS else request.kind.endings[0]
        name = f"{snapshot.path.stem} {request.what}"
        if path := files.choose_target(self, f"Export {request.kind.title}", name, ending):
            self.accept()
            Exporter(window, snapshot, request, path)

    def _turn_to(self, name: str) -> None:
        self.choices[name].setChecked(True)
        self._review()

    def _review(self) -> None:
        if snapshot := self.main.snapshot:
            request = self.request()
            self.confirm.setEnabled(True)
            self.main.scout.ask(
                self,
                lambda _: _look_into(snapshot, request),
                partial(self.findings.show_text, "What the file will hold"),
                self._refuse,
            )

    def _refuse(self, error: BaseException) -> None:
        self.findings.show_text("This cannot be exported", [explain(error)], is_error=True)
        self.confirm.setEnabled(False)

    def _lay_out(self) -> None:
        options: dict[str, list[QWidget]] = {
            "plot": [self.plot, self.format],
            "matrix": [self.words],
            "vectors": [self.term_count],
            "model": [self.with_index],
        }
        self.column.setSpacing(6)
        self.column.addWidget(label("What should it write?", "heading"))
        for name, (_, hint) in _CHOICES.items():
            row = QHBoxLayout()
            row.setSpacing(10)
            row.addStrut(32)
            self.choices[name].setMinimumWidth(150)
            row.addWidget(self.choices[name])
            for widget in [label(hint, "muted")] * bool(hint) + options.get(name, []):
                row.addWidget(widget, name == "matrix")
            row.addStretch()
            self.column.addLayout(row)
        self.column.addSpacing(6)
        self.column.addWidget(self.findings, 1)
        self.order_tabs()


def _choice(name: str, values: dict[str, object]) -> QComboBox:
    choice = QComboBox()
    choice.setAccessibleName(name)
    for text, value in values.items():
        choice.addItem(text, value)
    return choice


def _look_into(snapshot: "Snapshot", request: Request) -> list[str]:
    from semsort_gui.study.exports.subject import Subject
    from semsort_gui.study.exports.writing import contents, reveals

    return [describe(Subject(snapshot), request) for describe in (contents, reveals)]
