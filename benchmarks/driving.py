"""Leading the real window through a tour in a process of its own, and timing each step."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

Tour = Iterator[tuple[str, Callable[[], object]]]
"""(name, action). Each action's work is over before the next begins."""
CALM_SECONDS = 0.3


def driven(script: str, folder: Path) -> dict[str, list[float]]:
    """Run `script --drive folder`. For each step's name, its longest seconds and longest stall."""
    own = {name: str(folder) for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME")}
    command = [sys.executable, script, "--drive", folder]
    return json.loads(subprocess.check_output(command, env=os.environ | own, timeout=1800))


def drive(arguments: list[str], tour: Callable[..., Tour]) -> None:
    """Run `semsort` with these arguments here, and print what `driven` returns."""
    from semsort_gui.cli import main

    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from PySide6.QtCore import Qt, QTimer

    from semsort_gui.ui import application
    from semsort_gui.ui.exporter import Exporter

    class Driven(application.Window):
        def show(self) -> None:
            super().show()
            self.steps, self.figures, self.step, self.was_busy = tour(self), {}, None, True
            self.began = self.last_beat = self.busy_at = time.perf_counter()
            self.heart = QTimer(self, interval=2, timerType=Qt.TimerType.PreciseTimer)
            self.heart.timeout.connect(self.beat)
            self.heart.start()

        def show_failure(self, error: BaseException) -> None:
            print(f"{self.step} failed: {error!r}", file=sys.stderr)
            os._exit(1)

        def beat(self) -> None:
            now, threads = time.perf_counter(), (self.worker, self.scout, self.corpora.builder)
            if self.was_busy:
                self.busy_at = now
            self.was_busy = any(t.is_busy for t in threads) or bool(self.findChild(Exporter))
            if self.step:
                latest = (self.busy_at - self.began, now - self.last_beat)
                self.figures[self.step] = [*map(max, self.figures.get(self.step, latest), latest)]
            self.last_beat = now
            if not self.was_busy and now - self.busy_at > CALM_SECONDS:
                self.step, act = next(self.steps, (None, self.finish))
                self.began, self.was_busy = now, True
                act()

        def finish(self) -> None:
            print(json.dumps(self.figures))
            self.heart.stop()
            self.close()

    application.Window = Driven
    main(arguments)
