"""How questions are put: their wording, and how many are asked again."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QSpinBox

from semsort_gui.study.plan import WORDINGS
from semsort_gui.study.wording import LONGEST_LINE
from semsort_gui.ui.dialogs.base import Dialog
from semsort_gui.ui.widgets import label

if TYPE_CHECKING:
    from semsort_gui.study.description import Description
    from semsort_gui.ui.window import Window


class QuestionForm(QFormLayout):
    """The rows that this dialog shares with Hand Out."""

    def __init__(self, description: "Description") -> None:
        super().__init__()
        self.setSpacing(10)
        self.text = QLineEdit(maxLength=LONGEST_LINE, placeholderText=description.usual_wording)
        self._ready = QComboBox()
        self._ready.addItems(list(WORDINGS.values()))
        self._ready.setLineEdit(self.text)
        self._ready.setCompleter(None)  # type: ignore[arg-type]
        self._ready.setEditText(description.wording)
        self.percent = QSpinBox(maximum=50, singleStep=5, suffix="% of the questions")
        self.percent.setSpecialValueText("None")
        self.percent.setValue(round(100 * description.script.repeat_share))

    @property
    def wording(self) -> str:
        return self.text.text().strip() or self.text.placeholderText()

    @property
    def repeats(self) -> float:
        return self.percent.value() / 100

    def add_own_rows(self) -> None:
        self.addRow("&Wording", self._ready)
        self.addRow("", label("Choose one, or type your own.", "muted"))
        self.addRow("&Repeats", self.percent)
        self.addRow("", label("Asked again later, sides swapped, to measure consistency.", "muted"))


class QuestionSettingsDialog(Dialog):
    def __init__(self, window: "Window", description: "Description") -> None:
        super().__init__(window, "Question Settings")
        self.setMinimumWidth(520)
        self.form = QuestionForm(description)
        self.form.add_own_rows()
        self.participant = QLineEdit(description.participant, maxLength=LONGEST_LINE)
        self.participant.setPlaceholderText("A name for the exported answers; optional")
        self.form.addRow("&Participant", self.participant)
        self.column.addLayout(self.form)
        self.add_main_button("Apply", self._apply)
        self.order_tabs()

    def _apply(self) -> None:
        wording, repeats, name = self.form.wording, self.form.repeats, self.participant.text()
        self.main.alter(lambda s: s.configure(wording=wording, repeats=repeats, participant=name))
        self.accept()
