"""The benchmarks that repeat the paper's experiments."""

import importlib
import re
import subprocess
import sys
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest

from semsort_gui import open_index
from semsort_gui.corpus.building.build import write_index
from semsort_gui.corpus.documents import Document, Listed
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.model.learners import make_learner
from semsort_gui.simulation.raters import random_preferences

ROOT = Path(__file__).parent.parent


@pytest.fixture
def benchmark(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    return importlib.import_module


def run(*arguments):
    command = [sys.executable, ROOT / "benchmarks" / "paper.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_quick_mode_gives_every_figure_and_table(tmp_path):
    result = run("--quick", "--plots", tmp_path / "plots")
    assert result.returncode == 0, result.stderr
    assert "nan" not in re.findall(r"\w+", result.stdout)
    assert re.findall(r"^(?:Figures?|Table) \d", result.stdout, re.MULTILINE) == [
        *("Figure 1", "Figure 2", "Figure 3", "Figure 4", "Table 1"),
        *("Figure 5", "Figure 6", "Table 2", "Figures 7"),
    ]
    drawn = {path.stem for path in (tmp_path / "plots").iterdir()}
    assert drawn == {"table-1", *(f"figure-{number}" for number in range(1, 9))}

    wordsim = result.stdout.split("## wordsim")[1]
    nsd = float(re.search(r"\| enwiki \| (\S+)", wordsim)[1])
    for learner in ("paper", "default"):
        cells = re.search(rf"\| enwiki, {learner} \| (.*) \|", wordsim)[1].split(" | ")
        means = [float(cell.split()[0]) for cell in cells]
        assert means[-1] > means[0]
        assert "±" in cells[-1]
        assert learner != "paper" or means[0] == nsd


def test_missing_data_is_named(tmp_path):
    result = run(tmp_path, "--only", "wordsim")
    assert result.returncode == 1
    assert "lacks enwiki-2015" in result.stderr


def test_the_sparse_product_gives_the_paper_learners_scores(benchmark, starter, wordsim):
    learner = make_learner("paper", starter, wordsim.pairs)
    lesson = learner.learn(random_preferences(wordsim.scores, 300, seed=0))
    scores = benchmark("gss").nsd_scores(starter, wordsim.pairs, lesson.model.context_weights)
    np.testing.assert_allclose(scores, lesson.scores, atol=1e-6)


def test_accuracy_counts_exactly_the_preferences_not_trained_on(benchmark):
    truth = np.array([-np.inf, -np.inf, 1, 2, 2, 3, 4])
    scores = np.array([0, 2, -np.inf, 2, 5, -np.inf, 4])
    trained = random_preferences(truth, 6, seed=0)
    seen = set(zip(trained.winners, trained.losers, strict=True))
    rest = [p for p in permutations(range(7), 2) if truth[p[0]] > truth[p[1]] and p not in seen]
    expected = np.mean([(scores[w] > scores[x]) + (scores[w] == scores[x]) / 2 for w, x in rest])
    accuracy = benchmark("paper_experiments.curves").untrained_accuracy(scores, truth, trained)
    assert accuracy == pytest.approx(expected)


def test_a_rater_and_the_background_share_no_article(benchmark):
    paths = ["Everyday life/Sports teams", "People/Sports and games people", "Music", "Science"]
    documents = [Document(str(number), paths[number % 4], "") for number in range(20)]
    rater, background = benchmark("paper_experiments.fields").split_field(documents, "Sports")
    assert [document.category_path for document in rater] == ["Sports"] * 5
    assert sorted(int(document.title) for document in [*rater, *background]) == list(range(20))


def test_esa_is_the_cosine_of_tf_idf_over_documents(benchmark, tmp_path):
    texts = ["cat dog\n\ncat fish", "dog bird", "bird worm"]
    documents = Listed(Document(str(number), "", text) for number, text in enumerate(texts))
    write_index(documents, tmp_path / "index", Recipe([], language="english", counts_only=True))
    rare, common = np.log(3), np.log(3 / 2)
    dog = np.array([common / np.linalg.norm([(1 + np.log(2)) * rare, common, rare]), 0.5**0.5])
    pairs = [("cat", "dog"), ("cat", "fish"), ("cat", "worm"), ("cat", "zebra")]
    scores = benchmark("paper_experiments.esa").esa_scores(open_index(tmp_path / "index"), pairs)
    np.testing.assert_allclose(scores, [dog[0] / np.linalg.norm(dog), 1, 0, np.nan], atol=1e-6)
