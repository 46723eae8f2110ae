"""The files and folders that a corpus is to be made of."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QStackedWidget, QVBoxLayout, QWidget

from semsort_gui.ui.dialogs import files
from semsort_gui.ui.widgets import Button, flush, label


class SourceList(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.paths: list[Path] = []
        self.items = QListWidget()
        self.items.setUniformItemSizes(True)
        self.items.setAccessibleName("Files and folders")
        self.items.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.items.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._remove = Button("Remove", self._remove_selected)
        self._remove.setEnabled(False)
        self.items.itemSelectionChanged.connect(
            lambda: self._remove.setEnabled(bool(self.items.selectedItems()))
        )
        invitation = label("Drop files or folders here", "target")
        invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages = QStackedWidget()
        self._pages.addWidget(invitation)
        self._pages.addWidget(self.items)

        column, row = flush(QVBoxLayout(self), 8), QHBoxLayout()
        row.addWidget(Button("Add Folder…", self._choose_folder))
        row.addWidget(Button("Add Files…", lambda: self.add(files.choose_files(self, "Add Files"))))
        row.addStretch()
        row.addWidget(self._remove)
        column.addWidget(self._pages, 1)
        column.addLayout(row)

    def add(self, paths: Sequence[Path]) -> None:
        self._show(list(dict.fromkeys([*self.paths, *paths])))

    def _choose_folder(self) -> None:
        if folder := files.choose_folder(self, "Add Folder"):
            self.add([folder])

    def _remove_selected(self) -> None:
        rows = {index.row() for index in self.items.selectedIndexes()}
        self._show([path for row, path in enumerate(self.paths) if row not in rows])

    def _show(self, paths: list[Path]) -> None:
        self.paths = paths
        self.items.clear()
        self.items.addItems([f"{path.name}  —  {path.parent}" for path in paths])
        self._pages.setCurrentIndex(1 if paths else 0)
        self.changed.emit()
