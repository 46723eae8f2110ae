"""The default sentence model on SemEval-2012, beside all-MiniLM-L6-v2."""

import tempfile
import time
from pathlib import Path

import numpy as np
from indexing import run
from minilm import MiniLM
from report import print_table, run_tables

from semsort_gui import load_model, open_index
from semsort_gui.metrics import pearson
from semsort_gui.model.learners import train
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.model.sentences.training import fit_ratings
from semsort_gui.tables.semeval import semeval_sets
from semsort_gui.tables.sentences import read_sentence_pairs
from semsort_gui.vocabulary import plain

FOLDS = 5


class Split:
    """A folder's pairs. Which file each came from serves only to report on them."""

    def __init__(self, folder: Path) -> None:
        sets = {
            path.name.split(".")[-2]: read_sentence_pairs(path) for path in semeval_sets(folder)
        }
        self.names = list(sets)
        self.pairs = [pair for each in sets.values() for pair in each.pairs]
        self.ratings = np.concatenate([each.scores for each in sets.values()])
        self.files = np.repeat(self.names, [len(each.pairs) for each in sets.values()])

    def correlations(self, scores: np.ndarray) -> list[str]:
        parts = [slice(None), *(self.files == name for name in self.names)]
        return [f"{pearson(scores[part], self.ratings[part]):.4f}" for part in parts]


def cross_validation(data: Path) -> None:
    split = Split(data / "sentences" / "sts2012-train")
    untrained = SentenceModel.untrained(train(open_index()))
    features = untrained.features(split.pairs)

    def held_out(folds: np.ndarray) -> list[str]:
        scores = np.zeros(len(folds))
        for left_out in (folds == fold for fold in np.unique(folds)):
            model = fit_ratings(untrained, features[~left_out], split.ratings[~left_out])
            scores[left_out] = model.scale(model.raw(features[left_out]))
        return split.correlations(scores)

    rows = [
        ["untrained", *split.correlations(untrained.scale(untrained.raw(features)))],
        ["five folds", *held_out(np.random.default_rng(0).permutation(len(features)) % FOLDS)],
        ["each file left out", *held_out(split.files)],
    ]
    print_table(["", "all", *split.names], rows)


def beside_minilm(data: Path) -> None:
    split = Split(data / "sentences" / "sts2012-test")
    with tempfile.TemporaryDirectory() as folder:
        path, ratings = Path(folder, "s.semmodel"), data / "sentences" / "sts2012-train"
        seconds, peak = run("-m", "semsort_gui", "train", "--sentences", ratings, "-o", path)
        trained = load_model(path)
    models = {
        "trained": trained,  # first, so that it finds no word looked up already
        "untrained": SentenceModel.untrained(trained.words),
        "all-MiniLM-L6-v2": MiniLM(),
    }

    seen = {plain(text) for pair in read_sentence_pairs(ratings).pairs for text in pair}
    is_new = np.array([seen.isdisjoint(map(plain, pair)) for pair in split.pairs])

    def row(name: str) -> list[str]:
        models[name].score([("A zither warms up.", "So does a kazoo.")])
        began = time.perf_counter()
        scores = models[name].score(split.pairs)
        speed = len(scores) / (time.perf_counter() - began)
        on_new = pearson(scores[is_new], split.ratings[is_new])
        return [name, *split.correlations(scores), f"{on_new:.4f}", f"{speed:,.0f}"]

    headings = [f"all {len(is_new):,}", *split.names, f"{is_new.sum():,} new", "pairs/s"]
    print_table(["", *headings], map(row, models))
    print(f"\nThe training command takes {seconds:.0f} s and {peak:.0f} MB.")


if __name__ == "__main__":
    run_tables(__doc__, [cross_validation, beside_minilm])
