"""Every feature through Python, the command line and the window. Needs a display; run it alone."""

import os
import shlex
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import chdir
from functools import partial
from pathlib import Path

from driving import Tour, drive, driven

EXPORTS = {
    "model": "semmodel", "answers": "csv", "scores": "csv", "matrix": "csv", "vectors": "vec",
    "curve": "png", "report": "html",
}  # fmt: skip
COMMANDS = {
    "help": "--help",
    "index": "index texts -o out/index",
    "related": "related water --model own.semmodel",
    "related, in a sentence": "related bank --model own.semmodel --context 'We rowed on a river'",
    "score": "score pairs.csv --model own.semmodel",
    "evaluate": "evaluate ratings.csv --model own.semmodel",
    "train": "train own.csv -o out/trained.semmodel --index {index}",
    "simulate 100 answers": "simulate ratings.csv --answers 100 --seeds 1 --index {index}",
    "compare": "compare own.semsort other.semsort",
    "merge": "merge own.semsort other.semsort -o out/group.semsort",
    "score sentences": "score sentences.csv --model own.semmodel",
    "train on sentences": "train sentences.csv --model own.semmodel -o out/sentences.semmodel",
    **{
        f"export {what}": f"export own.semsort --what {what} -o out/{what}.{ending}"
        for what, ending in EXPORTS.items()
    },
}


def calls() -> Iterator[tuple[str, Callable[[], object]]]:
    """Tables are read beforehand, except where reading one is the feature."""
    from semsort_gui import Study, compare, export, load_model, merge
    from semsort_gui.corpus.indexing import index_sources
    from semsort_gui.corpus.recipe import Recipe
    from semsort_gui.model.learners import train
    from semsort_gui.model.sentences.model import SentenceModel
    from semsort_gui.model.sentences.training import train_on_ratings
    from semsort_gui.tables.sentences import read_sentence_pairs
    from semsort_gui.tables.word_lists import read_list

    model, people = load_model("own.semmodel"), ["own.semsort", "other.semsort"]
    index, rated = model.index, read_sentence_pairs(Path("sentences.csv"))
    pairs = [tuple(line.split(",")) for line in Path("pairs.csv").read_text().splitlines()[1:]]
    answers = read_list(Path("own.csv")).answers
    study = Study.open(shutil.copy("own.semsort", "out"))

    def start(name: str, **deck: object) -> None:
        with Study.create(f"out/{name}.semsort", index, **deck) as new:
            new.next_question()

    yield "index", lambda: index_sources(Recipe([Path("texts")]), Path("out/index"))
    yield "new study of pairs", lambda: start("pairs", pairs=study.deck)
    yield "new study of an outlook", lambda: start("outlook")
    yield "new study of neighbours", lambda: start("neighbours", around="water")
    yield "new study of sentences", lambda: start("sentences", sentences=rated.pairs)
    yield "open a study", study.next_question
    yield "answer", lambda: (study.answer(study.next_question(), "first"), study.next_question())
    yield "undo", lambda: (study.undo(), study.next_question())
    yield "edit the first answer", lambda: (study.edit(0, "tie"), study.next_question())
    yield "related", lambda: model.related("water")
    yield "related, in a sentence", lambda: model.related("bank", context="We rowed on a river")
    yield "score", lambda: model.score(pairs)
    yield "train", lambda: train(index, answers)
    yield "compare", lambda: compare(people).disagreements()
    yield "merge", lambda: merge(people).save("out/group.semsort")
    yield "score sentences", lambda: SentenceModel.untrained(model).score(rated.pairs)
    yield "train on sentences", lambda: train_on_ratings(model, rated.pairs, rated.scores)
    for what, ending in EXPORTS.items():
        yield f"export {what}", partial(export, study, f"out/{what}.{ending}", what)
    study.close()


def tour(window) -> Tour:
    from semsort_gui.corpus.recipe import Recipe
    from semsort_gui.study.exports.kinds import Request
    from semsort_gui.study.plan import StudyPlan
    from semsort_gui.ui.exporter import Exporter

    commands, pages, index = window.commands, window.view.pages, window.snapshot.index_folder
    for _ in range(5):  # while the other pages are built, which window.py times
        yield "", lambda: None
    for name, plan in [
        ("pairs", StudyPlan(index, Path("ratings.csv"), is_only_pairs=True)),
        ("an outlook", StudyPlan(index)),
        ("neighbours", StudyPlan(index, around="water")),
        ("sentences", StudyPlan(index, Path("sentences.csv"), is_only_pairs=True)),
    ]:
        yield f"new study of {name}", partial(commands.start_study, plan)
    yield "open a study", partial(commands.open_study, Path(shutil.copy("own.semsort", "out")))
    yield "answer", partial(window.answer, "first")
    yield "undo", window.undo
    yield "edit the first answer", partial(window.alter, lambda study: study.edit(0, "tie"))
    yield "", partial(pages.open, "Explore")
    yield "related", partial(pages.currentWidget().look_up, "water")
    yield "", partial(pages.open, "Compare")
    yield "compare", partial(pages.currentWidget().add, [Path("other.semsort")])
    yield "", partial(pages.open, "Answer")
    for what, ending in EXPORTS.items():
        target = Path(f"out/{what}.{ending}")
        act = partial(Exporter, window, window.snapshot, Request(what), target)
        if what == "answers":
            act = partial(window.run, lambda workspace, to=target: workspace.export_answers(to))
        yield f"export {what}", act
    yield "index", partial(window.corpora.build, Recipe([Path("texts")]), Path("out/index"))


def timings(write_inputs: Callable[[Path, Path], None], data: Path) -> None:
    from indexing import run
    from report import print_table

    from semsort_gui import load_model

    def clear() -> None:
        shutil.rmtree("out", ignore_errors=True)
        Path("out").mkdir()

    data, python, command = data.resolve(), {}, {}
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        os.environ["XDG_DATA_HOME"] = scratch
        write_inputs(data, Path(scratch))
        for _ in range(2):  # the first round compiles and loads the kernels
            clear()
            for name, call in calls():
                began = time.perf_counter()
                call()
                python[name] = time.perf_counter() - began
        clear()
        index = shlex.quote(str(load_model("own.semmodel").index.folder))
        for name, line in COMMANDS.items():
            command[name] = run("-m", "semsort_gui", *shlex.split(line.format(index=index)))
        clear()
        window = driven(str(Path(__file__).resolve()), Path(scratch))

    def row(name: str) -> list[str]:
        (whole, peak), (shown, stall) = (t.get(name, (None, None)) for t in (command, window))
        figures = [(python.get(name), ".2f"), (whole, ".2f"), (peak, ",.0f"), (shown, ".2f")]
        figures.append((stall and 1000 * stall, ".0f"))
        return [name, *("" if value is None else format(value, form) for value, form in figures)]

    headings = ["", "Python, s", "command, s", "its peak MB", "window, s", "stall, ms"]
    print_table(headings, map(row, python | command))


def small(data: Path) -> None:
    from workload import write_small

    timings(write_small, data)


def large(data: Path) -> None:
    from workload import write_large

    timings(write_large, data)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--drive"]:
        drive(["other.semsort"], tour)
    else:
        from report import run_tables

        run_tables(__doc__, [small, large])
