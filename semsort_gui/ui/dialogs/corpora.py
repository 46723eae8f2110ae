"""The list of the user's corpora."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QTreeWidget, QTreeWidgetItem

from semsort_gui.corpus.known_indexes import KnownIndex
from semsort_gui.study.wording import corpus_name, language_name, listed
from semsort_gui.ui.dialogs import files
from semsort_gui.ui.dialogs.base import Dialog
from semsort_gui.ui.failures import explain
from semsort_gui.ui.widgets import Button, label
from semsort_gui.ui.widgets.note_bar import NoteBar

if TYPE_CHECKING:
    from semsort_gui.corpus.reports import Summary
    from semsort_gui.study.inspector import Inspector
    from semsort_gui.ui.window import Window

_COLUMNS = ("Name", "Contexts", "On disk", "Language", "Categories")
_NUMBER_COLUMNS = (1, 2)
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_CATEGORIES_NAMED = 12


class CorporaDialog(Dialog):
    def __init__(self, window: "Window") -> None:
        super().__init__(window, "Corpora")
        self.resize(860, 460)
        self._indexes: list[KnownIndex] = []
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setAllColumnsShowFocus(True)
        self.table.setAccessibleName("Corpora")
        self.table.setHeaderLabels(_COLUMNS)
        self.notes = NoteBar()
        self.place = label(style="muted", wrap=True)
        self.show_folder = Button("Show Folder", self._show_folder)
        self.remove = Button("Remove…", self._confirm_removal)
        self.buttons.addWidget(Button("New Corpus…", self._new_corpus))
        self.buttons.addWidget(Button("Add Index Folder…", self._add_folder))
        self.start = self.add_main_button("Start a Study…", self._start_study, leave="Close")
        self._lay_out()

        self.table.currentItemChanged.connect(self._show_choice)
        self.table.itemDoubleClicked.connect(self._start_study)
        window.corpora.builder.built.connect(self._list_again)
        self._show_choice()
        self._list_again()

    @property
    def chosen(self) -> KnownIndex | None:
        row = self.table.currentIndex().row()
        return self._indexes[row] if 0 <= row < len(self._indexes) else None

    def _list_again(self, _: "Summary | None" = None) -> None:
        self.main.scout.ask(
            self.table, lambda inspector: inspector.list_indexes(), self._fill, self._show_mistake
        )

    def _change(self, job: Callable[["Inspector"], object]) -> None:
        self.notes.hide()
        # Every change is its own asker, or a second would take the place of the first.
        self.main.scout.ask(QObject(self), job, lambda _: self._list_again(), self._show_mistake)

    def _show_mistake(self, error: BaseException) -> None:
        self.notes.show_note(explain(error), is_error=True)

    def _fill(self, indexes: list[KnownIndex]) -> None:
        new = [index for index in indexes if index not in self._indexes]
        wanted = next((index for index in [*new, self.chosen] if index in indexes), indexes[0])
        self.table.clear()
        self._indexes = indexes
        for index in indexes:
            item = QTreeWidgetItem(self.table, _cells(index))
            for column in _NUMBER_COLUMNS:
                item.setTextAlignment(column, _RIGHT)
            if index == wanted:
                self.table.setCurrentItem(item)

    def _show_choice(self) -> None:
        index = self.chosen
        self.notes.hide()
        for button in (self.start, self.show_folder):
            button.setEnabled(index is not None)
        self.remove.setEnabled(index is not None and not index.is_starter)
        place = "WordNet and Wikipedia; it comes with the app."
        self.place.setText("" if not index else place if index.is_starter else str(index.folder))

    def _new_corpus(self) -> None:
        self.accept()
        self.main.corpora.new_corpus()

    def _add_folder(self) -> None:
        if folder := files.choose_folder(self, "Choose an Index Folder"):
            self._change(lambda inspector: inspector.add_index(folder))

    def _start_study(self) -> None:
        if index := self.chosen:
            self.accept()
            self.main.commands.new_study(index.folder)

    def _show_folder(self) -> None:
        if index := self.chosen:
            files.show_folder(index.folder)

    def _confirm_removal(self) -> None:
        if not (index := self.chosen):
            return
        if self.main.snapshot and self.main.snapshot.index_folder == index.folder:
            self.notes.show_note(
                f"The open study uses “{index.name}”. Move it to another corpus, or open another "
                "study, and then remove this one."
            )
            return
        remove = partial(self._change, lambda inspector: inspector.remove_index(index))
        warning = (
            f"Delete “{index.name}” for good? The texts that it was built from stay."
            if index.is_own
            else f"Take “{index.name}” off this list? Its files stay where they are."
        )
        self.notes.show_note(
            f"{warning} Studies and models made on it need it; a study keeps its answers, and can "
            "move to another corpus.",
            {"Delete" if index.is_own else "Take Off": remove},
            is_error=True,
            dismiss="Keep",
        )

    def _lay_out(self) -> None:
        for column in range(len(_COLUMNS) - 1):
            self.table.header().setSectionResizeMode(
                column, QHeaderView.ResizeMode.ResizeToContents
            )
        for column in _NUMBER_COLUMNS:
            self.table.headerItem().setTextAlignment(column, _RIGHT)
        row = QHBoxLayout()
        self.place.setMinimumWidth(100)
        row.addWidget(self.place, 1)
        row.addWidget(self.show_folder)
        row.addWidget(self.remove)
        self.column.addWidget(label("The texts that a study can learn on", "heading"))
        self.column.addWidget(self.table, 1)
        self.column.addLayout(row)
        self.column.addWidget(self.notes)
        self.order_tabs()


def _cells(index: KnownIndex) -> list[str]:
    return [
        corpus_name(index.name, index.folder),
        f"{index.context_count:,}",
        f"{max(index.byte_count / 1e6, 1):,.0f} MB",
        language_name(index.language),
        f"{len(index.categories):,}: {listed(index.categories, _CATEGORIES_NAMED)}",
    ]
