"""Everything that a build skipped."""

from typing import TYPE_CHECKING

from semsort_gui.corpus.reports import Summary
from semsort_gui.study.wording import counted
from semsort_gui.ui.dialogs.base import Dialog
from semsort_gui.ui.dialogs.findings import FindingsPanel

if TYPE_CHECKING:
    from semsort_gui.ui.window import Window


class ProblemsDialog(Dialog):
    def __init__(self, window: "Window", summary: Summary) -> None:
        super().__init__(window, f"Problems in {summary.folder.name}")
        self.resize(680, 420)
        unnamed = summary.problem_count - len(summary.problems)
        self.findings = FindingsPanel(window.scout)
        self.findings.show_text(
            f"{counted(summary.problem_count, 'problem')}; all the rest was indexed",
            [*summary.problems, f"And {unnamed:,} more." if unnamed > 0 else ""],
        )
        self.column.addWidget(self.findings)
        self.add_main_button("Close", self.accept, leave="")
