"""The longest stall on each page of the real window, with 5,000 answers. Needs a display."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 3


def tour(window, other_study: Path):
    """What a person does, as (page, step). Each step's work is over before the next begins."""
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    pages = window.view.pages
    for _ in range(10):
        yield "Answer", lambda: QTest.keyClick(window, Qt.Key.Key_Left)
    for name in ("Explore", "Ranking", "Shifts", "History", "Compare", "Start", "Demo"):
        yield f"{name}, first opening", lambda name=name: pages.open(name)
        page = pages.currentWidget()
        if name == "Explore":
            for words in [("time",), ("play", "game"), ("harpsichord", "piano")]:
                yield name, lambda page=page, words=words: page.look_up(*words)
        elif name in ("Ranking", "History"):
            for column in range(3):
                header = page.table.horizontalHeader()
                order = Qt.SortOrder.DescendingOrder
                yield name, lambda h=header, c=column, o=order: h.setSortIndicator(c, o)
        elif name == "Shifts":
            for category in ("General", "Music"):
                yield name, lambda page=page, category=category: page.choose(category)
        elif name == "Compare":
            yield name, lambda page=page: page.add([other_study])
        elif name == "Demo":
            for _ in range(10):
                yield name, lambda: None


def drive(folder: Path) -> None:
    from semsort_gui.cli import main

    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from PySide6.QtCore import Qt, QTimer

    from semsort_gui.ui import application

    class Driven(application.Window):
        def show(self) -> None:
            super().show()
            self.steps, self.stalls, self.step = tour(self, folder / "1.semsort"), {}, None
            self.last_beat = self.busy_at = time.perf_counter()
            self.heart = QTimer(self, interval=2, timerType=Qt.TimerType.PreciseTimer)
            self.heart.timeout.connect(self.beat)
            self.heart.start()

        def beat(self) -> None:
            now = time.perf_counter()
            if self.step:
                self.stalls[self.step] = max(self.stalls.get(self.step, 0), now - self.last_beat)
            self.last_beat = now
            if self.worker.is_busy or self.scout.is_busy:
                self.busy_at = now
            elif now - self.busy_at > 0.3:
                self.busy_at = now
                self.step, act = next(self.steps, (None, self.finish))
                act()

        def finish(self) -> None:
            print(json.dumps(self.stalls))
            self.heart.stop()
            self.close()

    application.Window = Driven
    main([str(folder / "0.semsort")])


def stalls(data: Path) -> None:
    import numpy as np
    from report import print_table

    from semsort_gui import Study
    from semsort_gui.simulation.raters import Manner, Rater
    from semsort_gui.tables.ratings import read_ratings
    from semsort_gui.vocabulary import Answer, Question

    men = read_ratings(data / "ratings" / "men.txt")
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(2):
            rater = Rater(men.pairs, men.scores, Manner(noise=8), seed)
            drawn = np.random.default_rng(seed).integers(len(men.pairs), size=(5000, 2))
            questions = [Question(men.pairs[one], men.pairs[other]) for one, other in drawn]
            answers = [Answer(question, rater(question)) for question in questions]
            Study.create(Path(folder, f"{seed}.semsort"), answers=answers).close()
        command = [sys.executable, __file__, "--drive", folder]
        settings = os.environ | {"XDG_CONFIG_HOME": folder}
        runs = [json.loads(subprocess.check_output(command, env=settings)) for _ in range(RUNS)]
    rows = ([step, *(f"{1000 * run[step]:.0f}" for run in runs)] for step in runs[0])
    print_table(["longest stall, ms", *(f"run {n + 1}" for n in range(RUNS))], rows)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--drive"]:
        drive(Path(sys.argv[2]))
    else:
        from report import run_tables

        run_tables(__doc__, [stalls])
