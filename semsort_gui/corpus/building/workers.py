"""Spreading work over this machine's cores or a Dask cluster, with results in a fixed order."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from semsort_gui.errors import SemsortError
from semsort_gui.extras import how_to_install

Task = TypeVar("Task")
Result = TypeVar("Result")
_MOST_THREADS = 8
_SECONDS_BETWEEN_SIGNS = 0.2


@dataclass(frozen=True)
class Workers:
    executor: Executor
    count: int
    while_waiting: Callable[[], None]
    """May raise, to cancel."""

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Unlike `Executor.map`, it takes only a few tasks ahead, which bounds the memory."""
        pending: deque[Future[Result]] = deque()
        for task in tasks:
            pending.append(self.executor.submit(work, task))
            if len(pending) > self.count:
                yield self.result(pending.popleft())
        while pending:
            yield self.result(pending.popleft())

    def result(self, future: Future[Result]) -> Result:
        self.while_waiting()
        while not wait([future], _SECONDS_BETWEEN_SIGNS).done:
            self.while_waiting()
        return future.result()


@contextmanager
def local_workers(
    while_waiting: Callable[[], None] = lambda: None, most: int = _MOST_THREADS
) -> Iterator[Workers]:
    count = min(os.cpu_count() or 1, most)
    executor = ThreadPoolExecutor(count, "semsort-index")
    try:
        yield Workers(executor, count, while_waiting)
    finally:
        executor.shutdown(cancel_futures=True)


@contextmanager
def cluster_workers(scheduler: str, while_waiting: Callable[[], None]) -> Iterator[Workers]:
    """Dask hands a lost worker's tasks to the others."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise SemsortError(f"--scheduler needs Dask. {how_to_install('cluster')}") from None
    try:
        client = Client(scheduler, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SemsortError(
            f"Cannot reach a Dask scheduler at {scheduler} ({error}). Check the address."
        ) from error
    with client:
        if not (threads := sum(client.nthreads().values())):
            raise SemsortError(f"The Dask scheduler at {scheduler} has no workers. Start some.")
        try:
            yield Workers(client.get_executor(pure=False), 2 * threads, while_waiting)
        except (KilledWorker, CancelledError) as error:
            raise SemsortError(
                f"The cluster at {scheduler} gave up ({type(error).__name__}). Check that it runs, "
                "and that its workers have this version of Semantic Sort."
            ) from error
