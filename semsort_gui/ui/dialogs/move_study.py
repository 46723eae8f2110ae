"""Moving a study to another corpus, after a look at the terms that it lacks."""

from pathlib import Path
from typing import TYPE_CHECKING

from semsort_gui.ui.dialogs.corpus_picker import CorpusPicker
from semsort_gui.ui.dialogs.reviewed import ReviewedDialog
from semsort_gui.ui.widgets import label

if TYPE_CHECKING:
    from semsort_gui.ui.window import Window


class MoveStudyDialog(ReviewedDialog):
    def __init__(self, window: "Window", study: Path, index_folder: Path | None) -> None:
        super().__init__(window, "Move to Another Corpus", "Move")
        self.resize(620, 400)
        self._study = study
        self.corpus = CorpusPicker(self, index_folder)
        explanation = (
            f"The model of “{study.stem}” will be learned anew from your answers, on the corpus "
            "that you choose. The learning curve marks the place, and its checks start afresh."
        )
        self.column.addWidget(label(explanation, wrap=True))
        self.column.addWidget(self.corpus)
        self.column.addWidget(self.findings, 1)
        self.order_tabs()
        self.corpus.changed.connect(self._review)
        self._review()

    def _review(self) -> None:
        study, folder = self._study, self.corpus.folder
        self.findings.look_into(lambda inspector: inspector.review_move(study, folder))

    def carry_out(self) -> None:
        study, folder = self._study, self.corpus.folder
        self.finish_with(lambda workspace: workspace.move(study, folder))
