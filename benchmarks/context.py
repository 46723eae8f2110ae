"""Words in their sentences, on SCWS. The settings were chosen on its odd rows alone."""

import re
from pathlib import Path

import numpy as np
from report import print_table, run_tables

from semsort_gui import open_index
from semsort_gui.metrics import spearman
from semsort_gui.model.learners import train


def read_scws(data: Path) -> list[tuple[tuple[str, str], tuple[str, str], float]]:
    """(pair, its two sentences, mean rating)"""
    lines = (data / "ratings" / "scws.txt").read_text("utf-8").splitlines()
    rows = (re.sub("</?b>", "", line).split("\t") for line in lines)
    return [((row[1], row[3]), (row[5], row[6]), float(row[7])) for row in rows]


def scws(data: Path) -> None:
    model, items = train(open_index()), read_scws(data)

    def row(name: str, chosen: list) -> list[object]:
        ratings = np.array([rating for _, _, rating in chosen])
        without = model.score([pair for pair, _, _ in chosen]).round(6)  # equal words must tie
        within = np.array([model.score([pair], sentences)[0] for pair, sentences, _ in chosen])
        draws = np.random.default_rng(0).integers(len(chosen), size=(300, len(chosen)))
        gains = [spearman(within[d], ratings[d]) - spearman(without[d], ratings[d]) for d in draws]
        before, after = spearman(without, ratings), spearman(within, ratings)
        gain = f"{after - before:+.3f} ± {np.std(gains):.3f}"
        return [name, len(chosen), f"{before:.3f}", f"{after:.3f}", gain]

    different = [item for item in items[1::2] if item[0][0].lower() != item[0][1].lower()]
    halves = {"odd rows, tuned on": items[::2], "even rows, held out": items[1::2]}
    rows = map(row, [*halves, "of those, two different words"], [*halves.values(), different])
    print_table(["SCWS", "pairs", "without context", "with", "gain"], rows)


if __name__ == "__main__":
    run_tables(__doc__, [scws])
