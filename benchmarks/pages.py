"""The longest stall on each page of the real window, with 5,000 answers. Needs a display."""

import sys
import tempfile
from functools import partial
from pathlib import Path

from driving import Tour, drive, driven

RUNS = 3


def tour(other_study: Path, window) -> Tour:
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
        runs = [driven(__file__, Path(folder)) for _ in range(RUNS)]
    rows = ([step, *(f"{1000 * run[step][1]:.0f}" for run in runs)] for step in runs[0])
    print_table(["longest stall, ms", *(f"run {n + 1}" for n in range(RUNS))], rows)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--drive"]:
        folder = Path(sys.argv[2])
        drive([str(folder / "0.semsort")], partial(tour, folder / "1.semsort"))
    else:
        from report import run_tables

        run_tables(__doc__, [stalls])
