"""Indexing beside tantivy and gensim, and its growth up to 2 GB of text. Run it alone."""

import json
import lzma
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from report import print_table, run_tables

from semsort_gui import Study, open_index
from semsort_gui.corpus.building.numbering import GAP, LETTER, Numbering, cut_tokens
from semsort_gui.metrics import spearman
from semsort_gui.model.learners import train
from semsort_gui.simulation.raters import Manner, Rater
from semsort_gui.study.snapshot import Snapshot
from semsort_gui.tables.ratings import read_ratings

RUNS = 5
ANSWERS = 100
# Unix counts the parent's memory into a child's peak, so a small process must stand between.
MEASURED = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
TANTIVY = """
import pathlib, sys, tantivy
schema = tantivy.SchemaBuilder()
schema.add_text_field("text", stored=True, tokenizer_name="en_stem", index_option="basic")
pathlib.Path(sys.argv[2]).mkdir()
writer = tantivy.Index(schema.build(), path=sys.argv[2]).writer(500_000_000, 2)
for path in sorted(pathlib.Path(sys.argv[1]).glob("*/*/*")):
    for line in path.open(encoding="utf-8"):
        if len(line) > 1 and not line.startswith(("<doc", "</doc")):
            writer.add_document(tantivy.Document(text=line))
writer.commit()
writer.wait_merging_threads()
"""


def run(*arguments: object) -> tuple[float, float]:
    """The seconds and peak megabytes of a whole Python process."""
    os.sync()
    began = time.perf_counter()
    command = [sys.executable, "-c", MEASURED, sys.executable, *map(str, arguments)]
    peak = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return time.perf_counter() - began, int(peak) / 1000


def index(source: Path, folder: Path, *options: str) -> tuple[float, float]:
    shutil.rmtree(folder, ignore_errors=True)
    return run("-m", "semsort_gui", "index", source, "-o", folder, *options)


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


@contextmanager
def unpacked_enwiki(data: Path) -> Iterator[tuple[Path, Path]]:
    """A folder of the text, and a free name for an index."""
    with tempfile.TemporaryDirectory() as scratch:
        with tarfile.open(data / "corpora" / "enwiki-2015.tar.xz") as archive:
            archive.extractall(Path(scratch, "text"), filter="data")
        yield Path(scratch, "text"), Path(scratch, "index")


def counting(data: Path) -> None:
    with unpacked_enwiki(data) as (text, folder):
        index(text, folder, "--counts-only")  # compiles the kernels
        ours, theirs = [], []
        for _ in range(RUNS):
            ours.append((*index(text, folder, "--counts-only"), megabytes(folder)))
            shutil.rmtree(folder)
            theirs.append((*run("-c", TANTIVY, text, folder), megabytes(folder)))
        rows = []
        for name, results in [("semsort index --counts-only", ours), ("tantivy", theirs)]:
            seconds, peak, size = np.median(results, axis=0)
            rows.append(
                [
                    name,
                    f"{seconds:.1f}",
                    f"{megabytes(text) / seconds:.0f}",
                    round(peak),
                    round(size),
                ]
            )
    print_table(["", "seconds", "MB/s", "peak MB", "index MB"], rows)


def vectors(data: Path) -> None:
    from gensim.models import Word2Vec
    from gensim.utils import simple_preprocess

    sets = [read_ratings(data / "ratings" / name) for name in ("wordsim353.csv", "men.txt")]

    def row(name: str, seconds: float, score) -> list[str]:
        return [
            name,
            f"{seconds:.1f}",
            *(f"{spearman(score(s.pairs), s.scores):.3f}" for s in sets),
        ]

    with tempfile.TemporaryDirectory() as scratch:
        text, folder = Path(scratch, "wikispeedia.jsonl"), Path(scratch, "index")
        text.write_bytes(lzma.decompress((data / "corpora" / "wikispeedia.jsonl.xz").read_bytes()))
        seconds = np.median([index(text, folder, "--topics")[0] for _ in range(3)])
        rows = [row("semsort index --topics", seconds, train(open_index(folder)).score)]
        articles = (json.loads(line)["text"] for line in text.read_bytes().splitlines())
        paragraphs = [simple_preprocess(p) for article in articles for p in article.split("\n\n")]
    began = time.perf_counter()
    words = Word2Vec(paragraphs, vector_size=300, sg=1, epochs=5, workers=2).wv
    seconds = time.perf_counter() - began

    def cosines(pairs) -> np.ndarray:
        lowered = [(one.lower(), other.lower()) for one, other in pairs]
        return np.array(
            [words.similarity(a, b) if a in words and b in words else np.nan for a, b in lowered]
        )

    rows.append(row("gensim skip-gram, training alone", seconds, cosines))
    print_table(["", "seconds", "WordSim353", "MEN"], rows)


def copies_with_new_words(text: bytes) -> Iterator[bytes]:
    """Each copy respells the words that occur once, so that the vocabulary keeps growing."""
    kinds = np.array([LETTER if chr(b).isalnum() or b > 127 else GAP for b in range(256)], np.uint8)
    tokens, numbering = cut_tokens(text, kinds), Numbering()
    firsts = numbering.number(tokens.hashes).firsts
    places = tokens.starts[firsts[numbering.uses() == 1]]
    letters = np.frombuffer(text, np.uint8).copy()
    places = places[letters[places] < 128]
    for replacement in b"bcdfghjklm":
        letters[places] = replacement
        yield letters.tobytes()


def answer_times(folder: Path, pairs) -> tuple[float, float]:
    """Seconds to start a study, and the 95th percentile of an answer in milliseconds."""
    began = time.perf_counter()
    with tempfile.TemporaryDirectory() as scratch:
        study = Study.create(Path(scratch, "s.semsort"), folder, pairs)
        start, times = time.perf_counter() - began, []
        rater = Rater(study.deck, study.loop.untrained.belief.means, Manner(noise=1))
        for _ in range(ANSWERS):
            question, began = study.next_question(), time.perf_counter()
            study.answer(question, rater(question))
            Snapshot.of(study)
            times.append(time.perf_counter() - began)
        study.close()
    return start, 1000 * np.percentile(times, 95)


def growth(data: Path) -> None:
    wordsim = read_ratings(data / "ratings" / "wordsim353.csv").pairs

    def rows(text: Path, folder: Path) -> Iterator[list[object]]:
        original = b"".join(path.read_bytes() for path in sorted(text.glob("*/*/*")))
        shutil.rmtree(text)
        text.mkdir()
        for count, copy in enumerate(copies_with_new_words(original), 1):
            (text / f"wiki_{count:02}").write_bytes(copy)
            if count in (1, 2, 5, 10):
                counts_seconds, _ = index(text, folder, "--counts-only")
                seconds, peak = index(text, folder)
                began = time.perf_counter()
                terms = open_index(folder).term_count
                opening = time.perf_counter() - began
                own, outlook = answer_times(folder, wordsim), answer_times(folder, None)
                yield [
                    f"{megabytes(text):,.0f}", f"{terms:,}", f"{counts_seconds:.1f}",
                    f"{seconds:.1f}", f"{peak:,.0f}", f"{megabytes(folder):,.0f}", f"{opening:.2f}",
                    f"{own[0]:.1f} / {outlook[0]:.1f}", f"{own[1]:.0f} / {outlook[1]:.0f}",
                ]  # fmt: skip

    headings = ["text MB", "terms", "counts, s", "all, s", "peak MB", "index MB", "open, s"]
    with unpacked_enwiki(data) as folders:
        print_table([*headings, "new study, s", "answer, ms"], rows(*folders))


if __name__ == "__main__":
    run_tables(__doc__, [counting, vectors, growth])
