"""Choosing one of the user's corpora."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QWidget

from semsort_gui.corpus.known_indexes import KnownIndex
from semsort_gui.locations import STARTER_INDEX
from semsort_gui.study.wording import corpus_name, counted
from semsort_gui.ui.widgets import Button, flush, label

if TYPE_CHECKING:
    from semsort_gui.corpus.reports import Summary
    from semsort_gui.ui.dialogs.reviewed import ReviewedDialog


class CorpusPicker(QWidget):
    changed = Signal()

    def __init__(self, dialog: "ReviewedDialog", folder: Path | None) -> None:
        super().__init__(dialog)
        self._dialog, corpora = dialog, dialog.main.corpora
        self.folder = folder or STARTER_INDEX
        self.choices = QComboBox()
        self.choices.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.choices.currentIndexChanged.connect(self._take_choice)
        corpora.builder.built.connect(self._list_again)
        heading = label("&Corpus", "heading")
        heading.setBuddy(self.choices)
        row = flush(QHBoxLayout(self), 10)
        row.addWidget(heading)
        row.addWidget(self.choices, 1)
        row.addWidget(Button("New Corpus…", lambda: corpora.new_corpus(over=dialog)))
        self._list_again()

    def _list_again(self, _: "Summary | None" = None) -> None:
        scout, on_failure = self._dialog.main.scout, self._dialog.findings.show_mistake
        scout.ask(self, lambda inspector: inspector.list_indexes(), self._fill, on_failure)

    def _fill(self, indexes: list[KnownIndex]) -> None:
        self.choices.blockSignals(True)
        self.choices.clear()
        for index in indexes:
            name = corpus_name(index.name, index.folder)
            text = f"{name}  ·  {counted(index.context_count, 'context')}"
            self.choices.addItem(text, str(index.folder))
        self.choices.setCurrentIndex(max(self.choices.findData(str(self.folder)), 0))
        self.choices.blockSignals(False)
        self._take_choice()

    def _take_choice(self) -> None:
        if (folder := Path(self.choices.currentData())) != self.folder:
            self.folder = folder
            self.changed.emit()
