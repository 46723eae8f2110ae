"""Building an index in a child process, where it cannot hold up this one's threads."""

import multiprocessing
import os
import shutil
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection
from pathlib import Path

from semsort_gui.corpus.known_indexes import remember_folder
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.corpus.reports import Progress, Summary
from semsort_gui.errors import SemsortError
from semsort_gui.files import explaining
from semsort_gui.files.scratch import workshop_beside

_SECONDS_BETWEEN_REPORTS = 0.2
_SECONDS_TO_TIDY_UP = 2


class Cancelled(BaseException):
    """Raised from `report`. Like Ctrl+C, it must not be taken for one file's fault."""


def index_in_child(recipe: Recipe, folder: Path, report: Callable[[Progress], None]) -> Summary:
    """Like `index_sources`. The child stops when `report` raises, or when this process dies."""
    with explaining("write", folder):
        folder.parent.mkdir(parents=True, exist_ok=True)
        # Whatever becomes of the child, all that it has written is in here.
        with workshop_beside(folder) as workshop:
            summary = _supervise(recipe, workshop / folder.name, report)
            (workshop / folder.name).rename(folder)
    remember_folder(summary.fingerprint, folder.resolve())
    return replace(summary, folder=folder)


def _supervise(recipe: Recipe, folder: Path, report: Callable[[Progress], None]) -> Summary:
    # A forked copy of a process with threads may deadlock.
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=_build, args=(recipe, folder, sender), name="semsort-index")
    with sender:
        child.start()
    try:
        with receiver:
            return _relay(receiver, report)
    finally:
        child.join(_SECONDS_TO_TIDY_UP)
        child.kill()
        child.join()


def _relay(receiver: Connection, report: Callable[[Progress], None]) -> Summary:
    news: Progress | Summary | Exception = Progress("Starting", 0.0, None)
    while isinstance(news, Progress):
        # Also when there is nothing new, so that a silent child can be cancelled.
        report(news)
        try:
            if receiver.poll(_SECONDS_BETWEEN_REPORTS):
                news = receiver.recv()
        except (EOFError, OSError):
            raise SemsortError(
                "The process that was building the corpus ended unexpectedly, perhaps for lack of "
                "memory. Nothing was kept. Close other programs or give less text, and try again."
            ) from None
    if isinstance(news, Exception):
        raise news
    return news


def _build(recipe: Recipe, folder: Path, sender: Connection) -> None:
    """The child's whole life. It learns that it is unwanted when nobody takes its news."""
    for ending in signal.Signals:
        if ending.name in ("SIGINT", "SIGTERM", "SIGHUP"):
            signal.signal(ending, _cancel)
    if hasattr(os, "nice"):
        os.nice(5)  # the person goes on answering meanwhile

    def send(news: Progress | Summary | Exception) -> None:
        try:
            sender.send(news)
        except OSError:
            raise Cancelled from None

    with suppress(Cancelled):
        send(_outcome(recipe, folder, send))
        return
    shutil.rmtree(folder.parent, ignore_errors=True)


def _cancel(*_: object) -> None:
    raise Cancelled


def _outcome(
    recipe: Recipe, folder: Path, report: Callable[[Progress], None]
) -> Summary | Exception:
    """Failures come as plain types, since not every exception can be pickled."""
    try:
        from semsort_gui.corpus.indexing import index_sources

        return index_sources(recipe, folder, report)
    except SemsortError as error:
        return SemsortError(str(error))
    except MemoryError:
        return SemsortError(
            "Memory ran out. Close other programs or give less text, and try again."
        )
    except Exception as error:
        failure = RuntimeError(repr(error))
        failure.add_note(traceback.format_exc())
        return failure
