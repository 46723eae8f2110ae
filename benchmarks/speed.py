"""The time that an answer takes in a study on disk, beside one refit by choix."""

import resource
import tempfile
import time
from pathlib import Path

import choix
import numpy as np
from report import print_table, run_tables

from semsort_gui import Study, open_index
from semsort_gui.simulation.raters import Manner, Rater, random_preferences
from semsort_gui.tables.ratings import read_ratings


def timed(work) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def answer_times(study: Study, rater: Rater, count: int) -> np.ndarray:
    """Storing, learning and choosing the next question, in milliseconds."""

    def step() -> None:
        question = study.next_question()
        study.answer(question, rater(question))
        study.next_question()

    return np.array([timed(step) for _ in range(count)])


def beside_choix(data: Path) -> None:
    ratings = read_ratings(data / "ratings" / "wordsim353.csv")
    rater, size = Rater(ratings.pairs, ratings.scores), len(ratings.pairs)

    def refit(seed: int) -> float:
        winners, losers, _ = random_preferences(ratings.scores, 1000, seed)
        answers = list(zip(winners.tolist(), losers.tolist(), strict=True))
        return timed(lambda: choix.ilsr_pairwise(size, answers, alpha=0.01))

    with (
        tempfile.TemporaryDirectory() as folder,
        Study.create(Path(folder, "s.semsort"), open_index(), ratings.pairs) as study,
    ):
        answer_times(study, rater, 975)
        # In turns, so that both meet the same load on the machine.
        turns = [(np.median(answer_times(study, rater, 5)), refit(seed)) for seed in range(10)]
    ours, theirs = np.median(turns, axis=0)
    row = [f"{ours:.1f} ms", f"{theirs:.0f} ms", f"{theirs / ours:.1f}x"]
    print_table(["our 1,000th answer", "choix refit", "ratio"], [row])


def large_study(data: Path) -> None:
    index, generator = open_index(), np.random.default_rng(0)
    terms = generator.choice(index.familiar_terms, (10_200, 2))
    pairs = [(index.word(one), index.word(other)) for one, other in terms]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "s.semsort")
        with Study.create(path, index, pairs) as study:
            deck = study.deck
            scores = study.model.score(deck) + generator.normal(0, 0.1, len(deck))
            times = answer_times(study, Rater(deck, scores, Manner(noise=0.05)), 5000)[-500:]
            undo = timed(lambda: (study.undo(), study.model, study.next_question()))

        def reopen() -> None:
            with Study.open(path) as study:
                study.advice()
                study.next_question()

        reopening = timed(reopen)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    figures = [np.median(times), np.percentile(times, 95), undo, reopening]
    print_table(
        ["pairs", "answers", "median", "95th percentile", "undo", "reopen", "peak memory"],
        [[f"{len(deck):,}", "5,000", *(f"{ms:.0f} ms" for ms in figures), f"{peak:.0f} MB"]],
    )


if __name__ == "__main__":
    run_tables(__doc__, [beside_choix, large_study])
