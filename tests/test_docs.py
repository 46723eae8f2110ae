import re
import shlex
from pathlib import Path

from semsort_gui.cli import main

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def test_the_python_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec("\n".join(blocks("docs/python.md", "python") + blocks("README.md", "python")), names)
    assert len(names["model"].asked_pairs) == 3


def test_the_participants_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks("docs/participants.md", "python")), {})
    assert (tmp_path / "Ann.csv").exists()


def test_the_sentence_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec("\n".join(blocks("docs/sentences.md", "python")), names)
    assert names["links"]


def test_the_sentence_study_example_runs(tmp_path, monkeypatch, new_study):
    monkeypatch.chdir(tmp_path)
    new_study([("tiger", "cat"), ("book", "paper")]).model.save("me.semmodel")
    exec("\n".join(blocks("docs/sentence-studies.md", "python")), {})
    assert (tmp_path / "sentences.semmodel").exists()


def test_the_examples_of_using_a_model_run(tmp_path, monkeypatch, new_study, answer_with, wordsim):
    monkeypatch.chdir(tmp_path)
    study = new_study(wordsim.pairs[:20])
    answer_with(study, lambda _: "first", 5)
    study.save_as("me.semsort")
    study.model.save("me.semmodel")
    examples = blocks("docs/exports.md", "python") + blocks("docs/using-a-model.md", "python")
    names = {}
    # gensim is no dependency of the tests; benchmarks/exports.py loads the vectors with it.
    exec("\n".join(example for example in examples if "gensim" not in example), names)
    assert names["best"] == "guitar"
    assert names["matrix"].shape == (3, 3)


def test_the_training_example_reaches_the_papers_range(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (example,) = (block for block in blocks("docs/commands.md", "sh") if "semsort train" in block)
    for line in example.splitlines():
        words = shlex.split(line)[1:]
        assert main([str(ROOT / w) if w.startswith("resources/") else w for w in words]) == 0
    assert float(re.search(r"Spearman +(\S+)", capsys.readouterr().out)[1]) >= 0.80
