"""A dialog that looks into its input before it acts."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from semsort_gui.ui.dialogs.base import Dialog
from semsort_gui.ui.dialogs.findings import FindingsPanel
from semsort_gui.ui.worker import Job

if TYPE_CHECKING:
    from semsort_gui.ui.window import Window


class ReviewedDialog(Dialog):
    """Its main button waits for input that may work, and every mistake shows in its findings."""

    def __init__(
        self, window: "Window", title: str, verb: str, over: QWidget | None = None
    ) -> None:
        super().__init__(window, title, over)
        self.findings = FindingsPanel(window.scout)
        self.confirm = self.add_main_button(verb, self.carry_out)
        self.findings.judged.connect(self.confirm.setEnabled)

    def carry_out(self) -> None:
        raise NotImplementedError

    def finish_with(self, job: Job) -> None:
        """Close once the worker has done `job`. If it fails, stay open with the input as it is."""
        focus = self.focusWidget()

        def on_success() -> None:
            self.main.view.notes.hide()
            self.accept()

        def on_failure(error: BaseException) -> None:
            self.setEnabled(True)
            self.findings.show_mistake(error)
            if focus:
                focus.setFocus()

        self.findings.show_work("Getting ready…")
        self.setEnabled(False)
        self.main.worker.submit(job, on_failure, on_success)

    def reject(self) -> None:
        # Work that the worker has begun cannot be called back.
        if self.isEnabled():
            super().reject()
