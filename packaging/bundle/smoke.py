"""Use the Linux bundle in dist/ as a person would, and check what it writes."""

import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
from importlib import metadata
from pathlib import Path

import numpy as np
from openpyxl import Workbook
from virtual_desktop import Desktop, virtual_desktop, wait_for

from semsort_gui import Study, load_model, open_index

BUNDLE = Path(__file__).resolve().parents[2] / "dist" / "semsort"
MAIN_WINDOW = "^me .* Semantic Sort$"  # once it asks a question
FIELDS = [
    "guitar piano violin melody chord singer concert rhythm orchestra drum",
    "football goal referee stadium striker league coach penalty match team",
    "bread butter oven flour soup onion pepper kitchen recipe cheese",
]


def answers_and_exports(desktop: Desktop) -> None:
    (desktop.home / "pairs.csv").write_text("tiger,cat\nbook,paper\nking,cabbage\ncar,road\n")
    with desktop.window("me.semsort", "--pairs", "pairs.csv"):
        desktop.press(MAIN_WINDOW, "Right")
        desktop.press(MAIN_WINDOW, "ctrl+e")
        wait_for("the model", (desktop.home / "me.semmodel").exists)
    model = load_model(desktop.home / "me.semmodel")
    with Study.open(desktop.home / "me.semsort") as study:
        (answer,) = study.answers
        pairs = [answer.question.first, answer.question.second]
        assert answer.choice == "second"
        assert set(model.asked_pairs) == set(pairs)
        np.testing.assert_allclose(model.score(pairs), study.model.score(pairs), rtol=1e-6)


def reopens_without_compiling(desktop: Desktop) -> None:
    def kernels() -> dict[Path, int]:
        cache = desktop.home / ".cache" / "semsort"
        return {file: file.stat().st_mtime_ns for file in cache.rglob("*.nbc")}

    compiled = kernels()
    with desktop.window(desktop.home / "me.semsort"):
        wait_for("a question", lambda: desktop.shows(MAIN_WINDOW))
    assert compiled and kernels() == compiled


def writes_a_report(desktop: Desktop) -> None:
    desktop.run("export", "me.semsort", "-o", "report.html")
    report = (desktop.home / "report.html").read_text("utf-8")
    assert "svg" in report and f"numba {metadata.version('numba')}" in report


def indexes_with_topics(desktop: Desktop) -> None:
    draw = random.Random(0)
    paragraphs = (" ".join(draw.sample(field.split(), 6)) for field in FIELDS * 200)
    (desktop.home / "texts").mkdir()
    (desktop.home / "texts" / "all.txt").write_text("\n\n".join(paragraphs))
    desktop.run("index", "texts", "-o", "mine")
    assert len(open_index(desktop.home / "mine").categories) > 1
    (nearest,) = json.loads(desktop.run("related", "oven", "-k1", "--index", "mine", "--json"))
    assert nearest["term"] in FIELDS[2].split()


def indexes_from_the_window(desktop: Desktop) -> None:
    built = desktop.home / ".local" / "share" / "semsort" / "corpora" / "texts"

    def build() -> bool:
        """Build is on offer only when the preview is ready."""
        if desktop.shows("^New Corpus"):
            desktop.press("^New Corpus", "Return")
            time.sleep(1)
        return built.exists()

    with desktop.window():
        desktop.press(MAIN_WINDOW, "ctrl+shift+n")
        desktop.press("^New Corpus", "Return")
        desktop.type("^Add Folder", "texts\n")
        wait_for("the corpus", build)
    assert open_index(built).categories == open_index(desktop.home / "mine").categories


def trains_on_sentences(desktop: Desktop) -> None:
    draw, book = random.Random(0), Workbook()
    book.active.append(["sentence1", "sentence2", "score"])
    words = " ".join(FIELDS).split()
    for shared in [0, 1, 2, 3, 4, 5] * 20:
        drawn = draw.sample(words, 10)
        book.active.append([" ".join(drawn[:5]), " ".join(drawn[5 - shared :][:5]), shared])
    book.save(desktop.home / "rated.xlsx")
    desktop.run("train", "--sentences", "rated.xlsx", "-o", "sentences.semmodel")
    model = load_model(desktop.home / "sentences.semmodel")
    alike, unlike = model.score([("the red oven", "the red oven"), ("the red oven", "a fast goal")])
    assert alike > unlike


def reads_an_old_encoding(desktop: Desktop) -> None:
    table = "\n".join(["кошка,собака", "книга,бумага", "машина,дорога", "учитель,школа"])
    (desktop.home / "old.csv").write_text(table, "cp1251")
    assert "кошка" in desktop.run("score", "old.csv")


def simulates_on_all_cores(desktop: Desktop) -> None:
    ratings = desktop.executable.parent / "_internal/semsort_gui/resources/wordsim353.tsv"
    desktop.run("simulate", ratings, "--answers", "10", "--seeds", "2", "--plot", "curves.png")
    assert (desktop.home / "curves.png").read_bytes().startswith(b"\x89PNG")


def says_what_it_lacks(desktop: Desktop) -> None:
    assert "no display" in desktop.run(status=1)
    (desktop.home / "wiki.zim").write_bytes(b"ZIM\x04")
    assert "bundle comes without" in desktop.run("index", "wiki.zim", "-o", "wiki", status=1)


def installs_and_uninstalls(desktop: Desktop) -> None:
    script = desktop.executable.parent / "install.sh"
    data = desktop.home.parent / "data"  # xdg-mime cannot look into a folder with a space
    environment = desktop.environment | {"PATH": "/usr/bin:/bin", "XDG_DATA_HOME": str(data)}

    def run(*command: str | Path) -> str:
        return subprocess.check_output(command, env=environment, text=True).strip()

    kinds = ["application/x-semsort-study", "application/x-semsort-model"]
    run(script)
    assert not run("desktop-file-validate", data / "applications" / "semsort.desktop")
    for kind, file in zip(kinds, ["me.semsort", "me.semmodel"], strict=True):
        assert kind in run("gio", "info", "-a", "standard::content-type", desktop.home / file)
        assert run("xdg-mime", "query", "default", kind) == "semsort.desktop"
    run(script, "--uninstall")
    assert not run("xdg-mime", "query", "default", kinds[0])
    assert not list(data.rglob("*semsort*"))


STEPS = [
    answers_and_exports,
    reopens_without_compiling,
    writes_a_report,
    indexes_with_topics,
    indexes_from_the_window,
    trains_on_sentences,
    reads_an_old_encoding,
    simulates_on_all_cores,
    says_what_it_lacks,
    installs_and_uninstalls,
]


def main() -> None:
    tools = ["Xvfb", "xdotool", "gio", "xdg-mime", "desktop-file-validate"]
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        sys.exit(f"This needs {', '.join(missing)}. docs/packaging.md names the packages.")
    if not BUNDLE.is_dir():
        sys.exit(f"There is no bundle in {BUNDLE}. Run build.py first.")
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch, "Zoë’s home")
        bundle = shutil.copytree(BUNDLE, home / "my äpps" / "semsort", symlinks=True)
        with virtual_desktop(bundle / "semsort", home) as desktop:
            for step in STEPS:
                start = time.monotonic()
                step(desktop)
                print(f"{time.monotonic() - start:5.1f} s  {step.__name__}", flush=True)
    print("The bundle works.")


if __name__ == "__main__":
    main()
