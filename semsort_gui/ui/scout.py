"""A thread for the work of pages, dialogs or exports, which must never hold up an answer."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from semsort_gui.ui.worker import OnFailure

if TYPE_CHECKING:
    from semsort_gui.study.inspector import Inspector

Result = TypeVar("Result")


class Scout(QObject):
    """Reports on the window's thread: each asker's latest request, if the asker still exists."""

    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._executor = ThreadPoolExecutor(1, "semsort-scout")
        self._waiting: dict[Future[Any], tuple[QObject, Callable[[Any], object], OnFailure]] = {}
        self._is_stopped = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def ask(
        self,
        asker: QObject,
        job: Callable[["Inspector"], Result],
        on_result: Callable[[Result], object],
        on_failure: OnFailure,
    ) -> None:
        self.forget(asker)
        if not self._is_stopped:
            request = self._executor.submit(lambda: job(self._inspector))
            self._waiting[request] = (asker, on_result, on_failure)
            request.add_done_callback(self._finished.emit)

    def forget(self, asker: QObject) -> None:
        for request in [r for r, (who, _, _) in self._waiting.items() if who is asker]:
            del self._waiting[request]
            request.cancel()

    def stop(self, finishing: bool = False) -> None:
        """`finishing` runs what is still waiting, and reports nothing more."""
        self._is_stopped = True
        self._waiting.clear()
        self._executor.shutdown(cancel_futures=not finishing)

    @cached_property
    def _inspector(self) -> "Inspector":
        # Two threads that enter numba's circular imports by different doors can get half a module.
        import_module("semsort_gui.study.workspace")
        from semsort_gui.study.inspector import Inspector

        return Inspector()

    def _deliver(self, request: Future[Any]) -> None:
        if request not in self._waiting:
            return
        asker, on_result, on_failure = self._waiting.pop(request)
        if not isValid(asker):
            return
        if error := request.exception():
            on_failure(error)
        else:
            on_result(request.result())
