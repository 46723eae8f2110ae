"""Whether a list holds sentences, and the word model that they build on."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QWidget

from semsort_gui.ui.dialogs import files
from semsort_gui.ui.widgets import flush

if TYPE_CHECKING:
    from semsort_gui.study.snapshot import Snapshot


class SentenceOptions(QWidget):
    changed = Signal()

    def __init__(self, snapshot: "Snapshot | None") -> None:
        super().__init__()
        self.as_sentences: bool | None = None
        """None until the person overrules how the list was read."""
        self.tick, self.basis = QCheckBox("These are &sentences"), QComboBox()
        self.basis.setAccessibleName("Word model to build on")
        self.basis.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.basis.addItem("Build on the corpus alone")
        self.basis.addItem("Build on a saved word model…")
        if snapshot and not snapshot.state.description.is_of_sentences:
            self._offer(snapshot.path)
        self.tick.clicked.connect(self._overrule)
        self.tick.toggled.connect(self.basis.setVisible)
        self.basis.activated.connect(self._take_choice)
        row = flush(QHBoxLayout(self))
        row.addStrut(30)
        row.addWidget(self.tick)
        row.addWidget(self.basis, 1)
        self.basis.hide()

    @property
    def word_model(self) -> Path | None:
        """A study or a model file."""
        path = self.basis.currentData()
        return Path(path) if path else None

    def _offer(self, path: Path) -> None:
        self.basis.insertItem(1, f"Build on what “{path.stem}” has learned about words", str(path))

    def _overrule(self, as_sentences: bool) -> None:
        self.as_sentences = as_sentences
        self.changed.emit()

    def _take_choice(self, place: int) -> None:
        if place == self.basis.count() - 1:
            if path := files.choose_file(self, "Build on a Word Model", files.MODELS):
                self._offer(path)
            self.basis.setCurrentIndex(1 if path else 0)
        self.changed.emit()
