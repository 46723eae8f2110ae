"""Hand Out: who takes part, and what they are asked."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QSpinBox

from semsort_gui.study.plan import MOST_PARTICIPANTS, most_questions
from semsort_gui.ui.dialogs import files
from semsort_gui.ui.dialogs.question_settings import QuestionForm
from semsort_gui.ui.dialogs.reviewed import ReviewedDialog

if TYPE_CHECKING:
    from pathlib import Path

    from semsort_gui.study.state import State
    from semsort_gui.study.study import Study
    from semsort_gui.ui.window import Window

_NUMBERED, _NAMED, _UNNAMED = "Numbered: P01, P02…", "Named", "One file that asks for the name"
_ADAPTIVE, _FIXED = "Adaptive: chosen from each person's answers", "Fixed: one list for everyone"


class HandOutDialog(ReviewedDialog):
    def __init__(self, window: "Window", state: "State") -> None:
        super().__init__(window, "Hand Out to Participants", "Write Files…")
        self.resize(600, 560)
        self.who, self.kind = QComboBox(), QComboBox()
        self.who.addItems([_NUMBERED, _NAMED, _UNNAMED])
        self.kind.addItems([_ADAPTIVE, _FIXED])
        self.people = QSpinBox(minimum=1, maximum=MOST_PARTICIPANTS, value=10)
        self.names = QPlainTextEdit(placeholderText="A name a line", tabChangesFocus=True)
        self.names.setFixedHeight(84)
        self.length = QSpinBox(minimum=1, maximum=most_questions(len(state.deck)), value=60)
        self.form = form = QuestionForm(state.description)
        form.addRow("&Participants", self.who)
        form.addRow("How &many", self.people)
        form.addRow("&Names", self.names)
        form.addRow("&Questions", self.kind)
        form.addRow("Questions &each", self.length)
        form.add_own_rows()
        self.column.addLayout(form)
        self.column.addWidget(self.findings, 1)
        self.order_tabs()
        self.who.currentIndexChanged.connect(self._suit_participants)
        self._suit_participants()

    def carry_out(self) -> None:
        folder = files.choose_folder(self, "Folder for the Participants' Files")
        if folder is None:
            return
        ways: dict[str, int | list[str]] = {
            _NUMBERED: self.people.value(),
            _NAMED: self.names.toPlainText().splitlines(),
        }
        people, length = ways.get(self.who.currentText()), self.length.value()
        fixed = self.kind.currentText() == _FIXED
        wording, repeats = self.form.wording, self.form.repeats

        def write(study: "Study") -> list["Path"]:
            return study.hand_out(
                folder, people, questions=length, fixed=fixed, wording=wording, repeats=repeats
            )

        self.finish_with(lambda workspace: workspace.hand_out(write))

    def _suit_participants(self) -> None:
        self.form.setRowVisible(self.people, self.who.currentText() == _NUMBERED)
        self.form.setRowVisible(self.names, self.who.currentText() == _NAMED)
        explanation = (
            "Each file holds this study's pairs, and none of your answers. A participant opens it "
            "in Semantic Sort, sees only the questions, and is told which file to send back."
        )
        self.findings.show_text("What participants get", [explanation])
