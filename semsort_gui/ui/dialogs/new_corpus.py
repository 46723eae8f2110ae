"""New Corpus: the texts, how to read them, and a preview of what would be indexed."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QComboBox, QFormLayout, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from semsort_gui.corpus.known_indexes import own_folder
from semsort_gui.corpus.languages import LANGUAGES
from semsort_gui.corpus.recipe import CONTEXT_KINDS, Recipe
from semsort_gui.errors import SemsortError
from semsort_gui.files import unused_path
from semsort_gui.study.wording import file_name, language_name
from semsort_gui.ui.dialogs import files
from semsort_gui.ui.dialogs.reviewed import ReviewedDialog
from semsort_gui.ui.dialogs.source_list import SourceList
from semsort_gui.ui.drops import FileDrops
from semsort_gui.ui.widgets import Button, label

if TYPE_CHECKING:
    from semsort_gui.ui.window import Window

_INVITATION = (
    "Which texts should stand behind the model?",
    "Give folders of text, Markdown or HTML, tables and JSON Lines with a column of text, "
    "Wikipedia dumps, or archives of any of these.",
    "Two words count as related when they share a context, such as a paragraph.",
    "Subfolders become categories. If there are none, topics are found for you.",
)


class NewCorpusDialog(ReviewedDialog):
    def __init__(self, window: "Window", over: QWidget | None) -> None:
        super().__init__(window, "New Corpus", "Build", over)
        self.resize(940, 560)
        self.sources = SourceList()
        self.name, self.context, self.language = QLineEdit(), QComboBox(), QComboBox()
        self.categories = QLineEdit(placeholderText="Optional: title, category")
        self.text_column = QLineEdit(placeholderText="For tables; usually found by itself")
        for kind in CONTEXT_KINDS:
            self.context.addItem(f"Each {kind}", kind)
        self.language.addItem("Automatic", None)
        for language in LANGUAGES:
            self.language.addItem(language_name(language), language)
        self.buttons.insertWidget(0, label("You can go on answering while it builds.", "muted"))
        self._lay_out()

        FileDrops(self, self.sources.add)
        self.sources.changed.connect(self._preview)
        self.sources.changed.connect(self._lead_on)
        for choice in (self.context, self.language):
            choice.currentIndexChanged.connect(self._preview)
        for field in (self.categories, self.text_column):
            field.textChanged.connect(self._preview)

    def open_with(self, sources: Sequence[Path]) -> None:
        self.sources.add(sources)
        self.open()

    def open_as(self, recipe: Recipe, name: str) -> None:
        self.name.setText(name)
        self.context.setCurrentIndex(self.context.findData(recipe.context))
        self.language.setCurrentIndex(max(self.language.findData(recipe.language), 0))
        self.categories.setText(str(recipe.categories_table or ""))
        self.text_column.setText(recipe.text_column or "")
        self.open_with(recipe.sources)

    def recipe(self) -> Recipe:
        table = self.categories.text().strip()
        return Recipe(
            self.sources.paths,
            self.context.currentData(),
            self.language.currentData(),
            self.text_column.text().strip() or None,
            Path(table) if table else None,
        )

    def _preview(self) -> None:
        self.name.setPlaceholderText(_proposed_name(self.sources.paths))
        if self.sources.paths:
            recipe = self.recipe()
            self.findings.look_into(lambda inspector: inspector.review_recipe(recipe))
        else:
            self.findings.invite(*_INVITATION)

    def _lead_on(self) -> None:
        """Once there are sources, Enter builds, and does not ask for more."""
        if self.sources.paths:
            self.name.setFocus()

    def _choose_categories(self) -> None:
        if path := files.choose_file(self, "Titles and Categories", files.TABLES):
            self.categories.setText(str(path))

    def carry_out(self) -> None:
        name = file_name(self.name.text()) or self.name.placeholderText()
        try:
            self.main.corpora.build(self.recipe(), unused_path(own_folder(), name, ""))
        except SemsortError as error:
            self.findings.show_mistake(error)
        else:
            self.accept()

    def _lay_out(self) -> None:
        table, form, left, body = QHBoxLayout(), QFormLayout(), QVBoxLayout(), QHBoxLayout()
        table.addWidget(self.categories)
        table.addWidget(Button("Choose…", self._choose_categories))
        form.setSpacing(8)
        form.addRow("&Name", self.name)
        form.addRow("&Context", self.context)
        form.addRow("&Language", self.language)
        form.addRow("Categories", table)
        form.addRow("&Text column", self.text_column)
        left.addWidget(self.sources, 1)
        left.addLayout(form)
        body.setSpacing(18)
        body.addLayout(left, 5)
        body.addWidget(self.findings, 6)
        self.column.addLayout(body)
        self.order_tabs()


def _proposed_name(sources: Sequence[Path]) -> str:
    """One source's own name, or that of the folder that the first of several is in."""
    name = sources[0].name if len(sources) == 1 else sources[0].parent.name if sources else ""
    return file_name(name.partition(".")[0]) or "My corpus"
