"""A counterpart of every figure and table of the Semantic Sort paper. See docs/paper.md."""

import argparse
import sys
import tempfile
from pathlib import Path

from paper_experiments import fields, large, rated
from paper_experiments.corpora import Corpora
from paper_experiments.plan import Plan
from paper_experiments.toy_data import write_toy_data

from semsort_gui.cli.paper_options import add_paper_options, chosen_schedule
from semsort_gui.errors import SemsortError
from semsort_gui.model.learners import LEARNERS

EXPERIMENTS = {
    "large_scale": large.large_scale,
    "medium_scale": large.medium_scale,
    "wordsim": rated.wordsim,
    "contexts": rated.contexts,
    "subjective": rated.subjective,
    "similarity": rated.similarity,
    "interpretability": fields.interpretability,
}
FULL = {"seeds": 10, "sizes": [10_000, 100_000, 500_000, 2_000_000], "words": 1000}
QUICK = {"seeds": 2, "sizes": [50, 200], "words": 30}


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("data", type=Path, nargs="?", help="a folder laid out as in docs/paper.md")
    add("--quick", action="store_true", help="run on tiny generated data, in place of DATA")
    add("--only", nargs="+", choices=list(EXPERIMENTS), default=list(EXPERIMENTS))
    add("--indexes", type=Path, help="a folder that keeps the indexes between runs")
    add("--plots", type=Path, help="a folder to draw the figures in")
    add("--learners", nargs="+", choices=list(LEARNERS), default=["paper", "default"])
    add("--seeds", type=positive, help="training sets drawn for each size")
    add("--sizes", type=positive, nargs="+", help="numbers of preferences over the dictionary")
    add("--words", type=positive, help="the size of the dictionary")
    add_paper_options(parser)
    parser.set_defaults(learner="paper", **(QUICK if parser.parse_args().quick else FULL))
    arguments = parser.parse_args()
    if arguments.quick == bool(arguments.data):
        parser.error("give either DATA or --quick")
    if arguments.quick and arguments.indexes:
        parser.error("--quick keeps no indexes, lest they be taken for the real ones")
    return arguments


def main() -> None:
    given = parse_arguments()
    with tempfile.TemporaryDirectory() as scratch:
        data = given.data or write_toy_data(Path(scratch, "data"))
        corpora = Corpora(data, given.indexes or Path(scratch, "indexes"))
        sizes, schedule = sorted(given.sizes), chosen_schedule(given)
        plan = Plan(corpora, given.learners, schedule, given.seeds, sizes, given.words, given.plots)
        for name in given.only:
            print(f"\n## {name}")
            EXPERIMENTS[name](plan)


if __name__ == "__main__":
    try:
        main()
    except SemsortError as error:
        sys.exit(str(error))
