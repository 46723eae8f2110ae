"""Launch, response and stalls of the real window. Needs Linux and a display, such as Xvfb's."""

import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ANSWERS = 300


def drive(started: float, arguments: list[str]) -> None:
    """Run `semsort` in this process, press keys in it, and print what was measured."""
    from semsort_gui.cli import main
    from semsort_gui.ui import application

    class Driven(application.Window):
        def show(self) -> None:
            super().show()
            if self.view.pages.name == "Start":
                self.view.pages.currentWidget().outlook.click()
            self.driver = Driver(self, started)

    application.Window = Driven
    main(arguments)


class Driver:
    def __init__(self, window, started: float) -> None:
        from PySide6.QtCore import Qt, QTimer

        self.window, self.started = window, started
        self.figures = {"loading stall": 0.0, "stall": 0.0}
        self.responses, self.pressed_at, self.painted = [], None, None
        self.last_beat = 0.0
        window.view.paintEvent = lambda _: QTimer.singleShot(0, self.on_window_painted)
        card = window.view.answer.questions.second
        paint = card.paintEvent
        card.paintEvent = lambda event: (paint(event), self.on_card_painted())
        self.heart = QTimer(window, interval=2, timerType=Qt.TimerType.PreciseTimer)
        self.heart.timeout.connect(self.beat)

    def on_window_painted(self) -> None:
        if not self.heart.isActive():
            self.figures["shown"] = time.time() - self.started
            self.last_beat = time.perf_counter()
            self.heart.start()

    def beat(self) -> None:
        now, phase = time.perf_counter(), "stall" if "question" in self.figures else "loading stall"
        self.figures[phase] = max(self.figures[phase], now - self.last_beat)
        self.last_beat = now

    def on_card_painted(self) -> None:
        from PySide6.QtCore import QTimer

        if self.window.snapshot.question != self.painted:
            self.painted = self.window.snapshot.question
            if self.pressed_at:
                self.responses.append(time.perf_counter() - self.pressed_at)
            self.figures.setdefault("question", time.time() - self.started)
            QTimer.singleShot(80 if self.pressed_at else 500, self.press)

    def press(self) -> None:
        from PySide6.QtCore import Qt
        from PySide6.QtTest import QTest

        if len(self.responses) < ANSWERS:
            self.pressed_at = time.perf_counter()
            QTest.keyClick(self.window, random.choice([Qt.Key.Key_Left, Qt.Key.Key_Right]))
            return
        self.figures["response"] = sorted(self.responses)[int(0.95 * ANSWERS)]
        self.figures["memory"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(json.dumps(self.figures))
        self.window.close()


def launches(data: Path) -> None:
    from report import print_table

    ratings = str(data / "ratings" / "men.txt")
    with tempfile.TemporaryDirectory() as home:
        inherited = {
            k: v for k, v in os.environ.items() if not k.startswith(("XDG_", "NUMBA_", "PYTHON"))
        }

        def row(name: str, *arguments: str, forget: bool = False) -> list[str]:
            if forget:
                Path(home, ".config/semsort/settings.ini").unlink()
            command = [sys.executable, __file__, "--drive", str(time.time()), *arguments]
            output = subprocess.check_output(command, env=inherited | {"HOME": home}, timeout=300)
            figures = json.loads(output)
            return [
                name,
                *(f"{figures[key]:.1f} s" for key in ("shown", "question")),
                *(
                    f"{1000 * figures[key]:.0f} ms"
                    for key in ("response", "stall", "loading stall")
                ),
                f"{figures['memory']:.0f} MB",
            ]

        print_table(
            ["launch", "window", "question", "answer", "stall", "stall while loading", "memory"],
            [
                row("very first"),
                row("resuming 300 answers"),
                row("new study", forget=True),
                row("3,000 own pairs, with ratings", "--pairs", ratings, "--ratings", ratings),
            ],
        )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--drive"]:
        drive(float(sys.argv[2]), sys.argv[3:])
    else:
        from report import run_tables

        run_tables(__doc__, [launches])
