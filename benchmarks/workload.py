"""A small and a large set of inputs for every feature."""

import csv
import lzma
import tarfile
from pathlib import Path

import numpy as np

from semsort_gui import Study, open_index
from semsort_gui.corpus.indexing import index_sources
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.model.learners import train
from semsort_gui.simulation.raters import Manner, Rater
from semsort_gui.tables.semeval import semeval_sets
from semsort_gui.tables.sentences import read_sentence_pairs
from semsort_gui.vocabulary import Answer, Question


def write_small(data: Path, folder: Path) -> None:
    """One author's books to index; studies on the starter."""
    with tarfile.open(data / "corpora" / "gutenberg.tar.xz") as archive:
        books = [member for member in archive if "Austen" in member.name]
        archive.extractall(folder / "texts", books, filter="data")
    _write_studies(folder, open_index(), 300, 150, 300)
    _write_sentences(data, folder, 100)


def write_large(data: Path, folder: Path) -> None:
    """All three corpora as one; studies on that."""
    for name in ("enwiki-2015", "gutenberg"):
        with tarfile.open(data / "corpora" / f"{name}.tar.xz") as archive:
            archive.extractall(folder / "texts", filter="data")
    articles = lzma.decompress((data / "corpora" / "wikispeedia.jsonl.xz").read_bytes())
    (folder / "texts" / "wikispeedia.jsonl").write_bytes(articles)
    index_sources(Recipe([folder / "texts"]), folder / "index")
    _write_studies(folder, open_index(folder / "index"), 10_000, 5000, 1_000_000)
    _write_sentences(data, folder, 5000)


def _write_studies(folder: Path, index, deck_size: int, answer_count: int, row_count: int) -> None:
    random = np.random.default_rng(0)
    words = [index.word(number) for number in range(500, 20_000)]

    def drawn(choices: list, count: int) -> list[tuple]:
        places = random.integers(len(choices), size=(count, 2)).tolist()
        return [(choices[one], choices[other]) for one, other in places if one != other]

    deck = sorted(
        {tuple(sorted(pair)) for pair in drawn(words[: 3 * int(deck_size**0.7)], deck_size)}
    )
    scores = train(index).score(deck) + random.normal(0, 0.05, len(deck))
    rated = ((*pair, score) for pair, score in zip(deck, scores.tolist(), strict=True))
    _write_table(folder / "ratings.csv", ["word1", "word2", "score"], rated)
    _write_table(folder / "pairs.csv", ["word1", "word2"], drawn(words, row_count))
    for name in ("other", "own"):
        rater = Rater(deck, scores, Manner(noise=0.05), int(random.integers(1000)))
        questions = [Question(*pairs) for pairs in drawn(deck, answer_count)]
        answers = [Answer(question, rater(question)) for question in questions]
        with Study.create(folder / f"{name}.semsort", index, deck, answers=answers) as study:
            study.export_answers(folder / f"{name}.csv")
            study.model.save(folder / f"{name}.semmodel")


def _write_sentences(data: Path, folder: Path, count: int) -> None:
    files = [path for part in sorted((data / "sentences").iterdir()) for path in semeval_sets(part)]
    rows = [
        (*pair, score)
        for each in map(read_sentence_pairs, files)
        for pair, score in zip(each.pairs, each.scores.tolist(), strict=True)
    ]
    _write_table(folder / "sentences.csv", ["sentence1", "sentence2", "score"], rows[:count])


def _write_table(path: Path, headings: list[str], rows) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([headings, *rows])
