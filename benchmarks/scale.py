"""Training on millions of preferences: Experiment 1 of the paper at its full size. Run it alone."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from gss import all_pairs, dictionary, nsd_scores
from indexing import index as build
from indexing import run, unpacked_enwiki
from report import print_table, run_tables

from semsort_gui import load_model, open_index
from semsort_gui.corpus.index import Index
from semsort_gui.metrics import spearman
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.movable import Movable
from semsort_gui.model.semantic_sort import ROUNDING, Schedule, semantic_sort
from semsort_gui.simulation.raters import random_preferences

PREFERENCES_COMPARED = 20_000


@contextmanager
def experiment(data: Path) -> Iterator[tuple[Index, list, np.ndarray]]:
    """enwiki-2015, all pairs of its 1,000 commonest words, and their scores from Gutenberg."""
    with unpacked_enwiki(data) as (text, folder):
        build(text, folder)
        books = folder.with_name("gutenberg")
        build(data / "corpora" / "gutenberg.tar.xz", books, "--context=sentence", "--counts-only")
        background, rater = open_index(folder), open_index(books)
        pairs = all_pairs(dictionary(background, rater, 1000))
        # A table holds no infinity, and pairs that never meet need only tie below the rest.
        yield background, pairs, np.maximum(nsd_scores(rater, pairs), -10)


def with_scipy(evidence: Evidence, winners, losers) -> np.ndarray:
    """One pass of Algorithm 1, as it would be written with scipy.sparse."""
    index = evidence.index
    rows, weights = evidence.term_contexts.matrix(index.context_count), np.ones(index.context_count)
    z = index.context_pair_counts.sum()

    def distance(pair: int) -> tuple[float, np.ndarray]:
        one, other = rows[[evidence.ones[pair]]], rows[[evidence.others[pair]]]
        shared, own = one.multiply(other).indices, ((one @ weights)[0], (other @ weights)[0])
        with np.errstate(divide="ignore"):
            return np.log(max(own) / weights[shared].sum()) / np.log(z / min(own)), shared

    for winner, loser in zip(winners, losers, strict=True):
        (far, raised), (near, lowered) = distance(winner), distance(loser)
        if len(raised) and (error := far - near) > ROUNDING:
            rate = next(rate for least, rate in Schedule().rates if error >= least)
            for shared, factor in [(raised, (rate + 1) / rate), (lowered, rate / (rate + 1))]:
                z += (factor - 1) * weights[shared] @ index.context_pair_counts[shared]
                weights[shared] *= factor
    return weights


def beside_scipy(index: Index, pairs: list, scores: np.ndarray) -> None:
    winners, losers, _ = random_preferences(scores, PREFERENCES_COMPARED, 0)
    evidence = Evidence(index, pairs)
    movable = Movable.of(evidence)
    sums = np.append(evidence.frequencies, [index.context_count, index.context_pair_counts.sum()])

    def with_kernel() -> np.ndarray:
        start, ahead = np.ones(len(movable.contexts)), np.zeros(len(winners))
        one_pass = Schedule(max_passes=1)
        return semantic_sort(movable, start, sums, winners, losers, one_pass, ahead).weights

    with_kernel()
    began = time.perf_counter()
    ours, between = with_kernel(), time.perf_counter()
    theirs = with_scipy(evidence, winners, losers)[movable.contexts]
    times = between - began, time.perf_counter() - between
    gap = f"{np.abs(ours / theirs - 1).max():.0e}"
    row = [*(f"{seconds:.2f} s" for seconds in times), f"{times[1] / times[0]:.0f}x", gap]
    print_table(["kernel", "scipy.sparse", "ratio", "largest difference of weights"], [row])


def commands(index: Index, pairs: list, scores: np.ndarray) -> Iterator[list[object]]:
    ratings, answers, model = map(index.folder.with_name, ["gss.csv", "answers.csv", "m.semmodel"])
    rated = zip(pairs, scores.tolist(), strict=True)
    ratings.write_text("word1,word2,score\n" + "".join(f"{a},{b},{s}\n" for (a, b), s in rated))
    drawn = zip(*random_preferences(scores, 1_000_000, 0)[:2], strict=True)
    lines = (",".join([*pairs[winner], *pairs[loser], "first\n"]) for winner, loser in drawn)
    answers.write_text("term1,term2,term3,term4,choice\n" + "".join(lines))

    paper = [ratings, "--learner=paper", "--preferences=2000000"]
    for name, arguments in [
        ("default, a file of 1,000,000", [answers]),
        ("`paper`, 2,000,000, `--lag 5000`", [*paper, "--lag=5000"]),
        ("`paper`, 2,000,000", paper),
    ]:
        command = ["-m", "semsort_gui", "train", *arguments, "--index", index.folder, "-o", model]
        seconds, peak = run(*command)
        learned = spearman(load_model(model).score(pairs), scores)
        yield [name, f"{seconds:.0f}", f"{peak:,.0f}", f"{learned:.3f}"]


def millions(data: Path) -> None:
    with experiment(data) as given:
        beside_scipy(*given)
        print()
        print_table(["`semsort train`", "seconds", "peak MB", "Spearman"], commands(*given))


if __name__ == "__main__":
    run_tables(__doc__, [millions])
