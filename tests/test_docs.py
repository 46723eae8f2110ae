"""The manual's examples: every Python block, and every `semsort` line, of every page."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from semsort_gui import Study
from semsort_gui.cli import main
from semsort_gui.cli.arguments import parse
from semsort_gui.locations import REFERENCE_RATINGS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SENTENCES = """sentence1,sentence2,score
A man sings a song.,Someone is singing a song.,4.5
The dog runs home.,A dog is running home.,4
She bakes some bread.,The train is late again.,0
"""


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def commands(page):
    lines = [
        shlex.split(line.rstrip("\\"), True) for b in blocks(page, "sh") for line in b.split("\n")
    ]
    return [words[1:] for words in lines if words[:1] == ["semsort"]]


def pages_with(examples):
    return pytest.mark.parametrize("page", [*filter(examples, PAGES)], ids=lambda page: page.name)


@pytest.fixture
def readers_files(tmp_path, monkeypatch, wordsim, wordsim_rater, answer_with, example_corpus):
    """What the examples suppose that the reader has."""
    monkeypatch.chdir(tmp_path)
    for seed, name in enumerate(["me", "ann", "ben", "cy"]):
        with Study.create(f"{name}.semsort", pairs=wordsim.pairs[:20], seed=seed) as study:
            answer_with(study, wordsim_rater, 5)
            study.model.save(f"{name}.semmodel")
            study.export_answers(f"{name}.csv")
    for name in ("pairs", "rated", "other"):
        Path(f"{name}.csv").write_text(SENTENCES)
    for folder in ("notes", "resources"):
        Path(folder).mkdir()
    Path("notes/river.txt").write_text("The river rose in spring.")
    Path("words.txt").write_text("play\npitch\nice cream")
    shutil.copy(example_corpus, "articles.jsonl")
    shutil.copy("me.semsort", "damaged.semsort")
    shutil.copy(REFERENCE_RATINGS, "resources")


@pages_with(lambda page: blocks(page, "python"))
def test_the_python_examples_run(page, readers_files):
    # gensim is no dependency of the tests; benchmarks/exports.py loads the vectors with it.
    program = "\n".join(block for block in blocks(page, "python") if "gensim" not in block)
    for created in re.findall(r'Study\.create\("(.*?)"', program):
        Path(created).unlink(missing_ok=True)
    exec(compile(program, page.name, "exec"), {})
    for written in re.findall(r'\.(?:save|export_answers)\("(.*?)"', program):
        assert Path(written).stat().st_size


@pages_with(commands)
def test_the_commands_run(page, readers_files):
    for arguments in commands(page):
        options = parse(arguments)
        # The window and the cluster have tests of their own.
        if options.command != "window" and not getattr(options, "scheduler", None):
            assert main(arguments) == 0


def test_the_training_example_reaches_the_papers_range(readers_files, capsys):
    for arguments in commands(ROOT / "docs" / "commands.md")[:2]:
        main(arguments)
    assert float(re.search(r"Spearman +(\S+)", capsys.readouterr().out)[1]) >= 0.80


@pages_with(lambda page: "](" in page.read_text("utf-8"))
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
