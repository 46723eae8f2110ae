"""The poster's two tables beside ours, with Random Indexing on enwiki-2015."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import indexing
import numpy as np
from report import print_table

from semsort_gui import open_index
from semsort_gui.corpus.index import Index
from semsort_gui.metrics import pearson
from semsort_gui.model.sentences.poster import (
    Cosine,
    Logistic,
    RandomIndexing,
    RankBoost,
    RtRank,
    cross_validate,
    train,
)
from semsort_gui.tables.sentences import read_sentence_pairs

TRAINING, TEST = "sentences/sts2012-train", "sentences/sts2012-test"
TEST_FILES = ["MSRpar", "MSRvid", "SMTeuroparl", "surprise.OnWN", "surprise.SMTnews"]
# What the poster prints, quoted for comparison.
POSTER_COSINE = "0.264 ± 0.005"
POSTER_FOLDS = [
    (Logistic(concat=False), "0.508 ± 0.041"),
    (Logistic(), "0.537 ± 0.052"),
    (RankBoost("sumdiff"), "0.685 ± 0.027"),
    (RankBoost("product"), "0.663 ± 0.018"),
    (RankBoost("crossprod"), "0.648 ± 0.028"),
    (RankBoost("crossdiff"), "0.643 ± 0.023"),
    (RankBoost("concat"), "0.625 ± 0.025"),
    (RankBoost("absdiff"), "0.602 ± 0.021"),
    (RtRank("sumdiff"), "0.730 ± 0.020"),
    (RtRank("product"), "0.721 ± 0.023"),
]
POSTER_TEST = [
    (RankBoost("product"), [0.6392, 0.3948, 0.6597, 0.0143, 0.4157, 0.2889]),
    (RankBoost("sumdiff"), [0.6196, 0.4295, 0.5724, 0.2842, 0.3989, 0.2575]),
    (RtRank("product"), [0.6789, 0.4848, 0.6636, 0.0934, 0.3706, 0.2455]),
    (RtRank("sumdiff"), None),
    (Cosine(), None),
]


def names(learner) -> list[str]:
    transform = "concat" if getattr(learner, "concat", False) else getattr(learner, "transform", "")
    return [type(learner).__name__, transform]


def folds(data: Path, index: Index) -> None:
    space, training = RandomIndexing(index), read_sentence_pairs(data / TRAINING)

    def rows() -> Iterator[list[str]]:
        (fit,) = Cosine().fit(space.vectors(training.pairs), training.scores, [np.arange(0)])
        unscaled = pearson(fit.outputs, training.scores)
        yield ["Cosine, unscaled", "", POSTER_COSINE, f"{unscaled:.3f}"]
        for learner, theirs in [(Cosine(), ""), *POSTER_FOLDS]:
            ours = cross_validate(space, training.pairs, training.scores, learner)
            yield [*names(learner), theirs, f"{ours.mean():.3f} ± {ours.std(ddof=1):.3f}"]

    print_table(["learner", "transform", "poster", "ours"], rows())


def test(data: Path, index: Index) -> None:
    space, training = RandomIndexing(index), read_sentence_pairs(data / TRAINING)
    files = [read_sentence_pairs(data / TEST / f"STS.input.{name}.txt") for name in TEST_FILES]
    pairs = [pair for file in files for pair in file.pairs]
    gold = np.concatenate([file.scores for file in files])
    ends = np.cumsum([len(file.pairs) for file in files])
    parts = [slice(None), *map(slice, [0, *ends], ends)]

    def rows() -> Iterator[list[str]]:
        for learner, theirs in POSTER_TEST:
            scores = train(space, training.pairs, training.scores, learner).score(pairs)
            ours = [pearson(scores[part], gold[part]) for part in parts]
            for whose, figures in [("poster", theirs), ("ours", ours)]:
                if figures:
                    yield [*names(learner), whose, *(f"{figure:.4f}" for figure in figures)]

    headings = [name.removeprefix("surprise.") for name in TEST_FILES]
    print_table(["learner", "transform", "", f"all {len(pairs):,}", *headings], rows())


def gap(data: Path, index: Index) -> None:
    """One change at a time, to see what our lead over the poster depends on."""
    training = read_sentence_pairs(data / TRAINING)

    def row(change: str, space: RandomIndexing, learner: RtRank) -> list[str]:
        results = cross_validate(space, training.pairs, training.scores, learner, folds=2)
        return [change, f"{results.mean():.3f}"]

    def rows() -> Iterator[list[str]]:
        space = RandomIndexing(index)
        yield row("none", space, RtRank())
        yield row("30 trees at a rate of 1", space, RtRank(rounds=30, rate=1))
        yield row("30 trees at a rate of 0.05", space, RtRank(rounds=30))
        with enwiki(data, None, "--language", "none") as unstemmed:
            yield row("no stemming", RandomIndexing(unstemmed), RtRank())
        yield row("the starter as the corpus", RandomIndexing(open_index()), RtRank())

    print_table(["change", "Pearson"], rows())


@contextmanager
def enwiki(data: Path, ready: Path | None, *options: str) -> Iterator[Index]:
    if ready:
        yield open_index(ready)
        return
    with indexing.unpacked_enwiki(data) as (text, folder):
        indexing.index(text, folder, "--counts-only", *options)
        yield open_index(folder)


if __name__ == "__main__":
    tables = {table.__name__: table for table in (folds, test, gap)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder laid out as in docs/poster.md")
    parser.add_argument("--index", type=Path, help="an index to use, instead of building one")
    parser.add_argument("--only", nargs="+", choices=list(tables), default=list(tables))
    arguments = parser.parse_args()
    with enwiki(arguments.data, arguments.index) as index:
        for name in arguments.only:
            print(f"\n{name}\n")
            tables[name](arguments.data, index)
