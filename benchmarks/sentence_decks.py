"""Decks of 500 sentence pairs from SemEval-2012's training data: speed, and chosen questions."""

import tempfile
import time
from pathlib import Path

import numpy as np
from report import print_table, run_tables, summarise

from semsort_gui.locations import STARTER_INDEX
from semsort_gui.model.learners import SENTENCE_LEARNER
from semsort_gui.simulation.raters import Manner, Rater
from semsort_gui.simulation.runs import Run, measure, on_all_cores
from semsort_gui.study.curves import RatingsCurve
from semsort_gui.study.loop import Settings
from semsort_gui.study.snapshot import Snapshot
from semsort_gui.study.study import Study
from semsort_gui.tables.ratings import Ratings
from semsort_gui.tables.word_lists import read_list
from semsort_gui.vocabulary import pair_key

DECK, SEEDS, COUNTS = 500, 16, (0, 50, 100, 200, 400)
MANNER = Manner(noise=0.7, slips=0.02)


def sample(data: Path, size: int, seed: int) -> Ratings:
    rated = read_list(data / "sentences" / "sts2012-train").ratings
    askable = [place for place, pair in enumerate(rated.pairs) if len(set(pair_key(pair))) == 2]
    drawn = np.random.default_rng(seed).choice(askable, size, replace=False)
    return Ratings("sample", [rated.pairs[p] for p in drawn], rated.scores[drawn], "", {})


def answer_time(data: Path) -> None:
    """All that the window waits for: storing, learning, the next question and the plots' data."""
    ratings, seconds = sample(data, DECK, 0), []
    rater = Rater(ratings.pairs, ratings.scores, MANNER)
    with tempfile.TemporaryDirectory() as folder:
        with Study.create(Path(folder, "time.semsort"), sentences=ratings.pairs) as study:
            curve = RatingsCurve(study.loop, ratings)
            study.loop.warm_up()
            question = Snapshot.of(study, curve).question
            for _ in range(COUNTS[-1]):
                start = time.perf_counter()
                study.answer(question, rater(question))
                question = Snapshot.of(study, curve).question
                seconds.append(time.perf_counter() - start)
        start = time.perf_counter()
        with Study.open(study.path) as study:
            Snapshot.of(study)
        opening = time.perf_counter() - start
    figures = 1000 * np.array([*np.percentile(seconds, [50, 99, 100]), opening])
    headings = ["median answer, ms", "99th percentile", "slowest", "opening the study"]
    print_table(headings, [[f"{figure:.0f}" for figure in figures]])


def questions(data: Path) -> None:
    """Spearman with the gold scores. Each seed draws a deck, and as many pairs never asked."""
    samples = [sample(data, 2 * DECK, seed) for seed in range(SEEDS)]
    runs = [
        Run(STARTER_INDEX, s.pairs, s.scores, COUNTS, settings, MANNER, held_out=0.5)
        for strategy in ("sort", "random")
        for seed, s in enumerate(samples)
        for settings in [Settings(seed, SENTENCE_LEARNER, strategy)]
    ]
    chosen, random = np.split(np.array(list(on_all_cores(measure, runs))), 2)
    rows = []
    for column, pairs in enumerate(["the deck", "never asked"]):
        rows += [
            [pairs, "chosen", *summarise(chosen[..., column])],
            [pairs, "random", *summarise(random[..., column])],
            [pairs, "difference", *summarise((chosen - random)[..., column], "+.3f")],
        ]
    print_table(["pairs", "questions", *(f"{count} answers" for count in COUNTS)], rows)


if __name__ == "__main__":
    run_tables(__doc__, [answer_time, questions])
