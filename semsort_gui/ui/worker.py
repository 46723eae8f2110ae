"""The one thread that touches the study, so that the window never waits."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

if TYPE_CHECKING:
    from semsort_gui.study.workspace import Reply, Workspace

Job = Callable[["Workspace"], "Reply"]
OnFailure = Callable[[BaseException], None]


class Worker(QObject):
    """Runs jobs in order, and reports on the window's thread."""

    replied = Signal(object)
    idle = Signal()
    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._executor = ThreadPoolExecutor(1, "semsort-worker")
        self._pending = 0
        self._is_stopped = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._pending > 0

    def submit(
        self, job: Job, on_failure: OnFailure, on_success: Callable[[], object] = lambda: None
    ) -> None:
        def reply(result: "Reply") -> None:
            on_success()
            self.replied.emit(result)

        if not self._is_stopped:
            self._pending += 1
            self._executor.submit(self._run, job, reply, on_failure)

    def stop(self) -> None:
        """Finish what was submitted, so that no answer is lost, and close the study."""
        if not self._is_stopped:
            self._is_stopped = True
            self._executor.submit(lambda: self._workspace.close())
            self._executor.shutdown()

    @cached_property
    def _workspace(self) -> "Workspace":
        # numba is slow to import, and the window should be showing by then.
        from semsort_gui.study.workspace import Workspace

        return Workspace()

    def _run(self, job: Job, on_reply: Callable[["Reply"], None], on_failure: OnFailure) -> None:
        try:
            self._finished.emit((on_reply, job(self._workspace)))
        except Exception as error:
            self._finished.emit((on_failure, error))

    def _deliver(self, outcome: tuple[Callable[[object], None], object]) -> None:
        self._pending -= 1
        if not self._is_stopped:
            receiver, result = outcome
            receiver(result)
            if not self._pending:
                self.idle.emit()
