"""Tiny made-up data for --quick. Its figures show only that every experiment runs."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from paper_experiments.corpora import SOURCES
from paper_experiments.fields import FIELDS, TARGETS
from semsort_gui.locations import REFERENCE_RATINGS
from semsort_gui.tables.ratings import read_ratings

_RATED_PAIRS = {"wordsim353.csv": 40, "rg65.txt": 30, "mc30.txt": 20}
_CATEGORIES = [*(paths[0] for paths in FIELDS.values()), "Science", "History"]
_DOCUMENTS, _PARAGRAPHS, _SENTENCES = 40, 6, 2


def write_toy_data(folder: Path) -> Path:
    for part in ("ratings", "corpora"):
        (folder / part).mkdir(parents=True)
    wordsim = read_ratings(REFERENCE_RATINGS)
    rated = [(*pair, score) for pair, score in zip(wordsim.pairs, wordsim.scores, strict=True)]
    for name, count in _RATED_PAIRS.items():
        lines = (f"{one},{other},{score}\n" for one, other, score in rated[:count])
        (folder / "ratings" / name).write_text("".join(lines), "utf-8")
    phrases = [f"{one} and the {other}" for one, other, _ in rated[: max(_RATED_PAIRS.values())]]
    for seed, source in enumerate(sorted({name for names in SOURCES.values() for name in names})):
        lines = (json.dumps(document) + "\n" for document in _documents(phrases, seed))
        (folder / "corpora" / f"{source}.jsonl").write_text("".join(lines), "utf-8")
    return folder


def _documents(phrases: list[str], seed: int) -> Iterator[dict[str, object]]:
    choose = np.random.default_rng(seed).choice

    def paragraph() -> str:
        return " ".join(f"The {choose(phrases)} of a {choose(TARGETS)}." for _ in range(_SENTENCES))

    for number in range(_DOCUMENTS):
        text = "\n\n".join(paragraph() for _ in range(_PARAGRAPHS))
        category = _CATEGORIES[number % len(_CATEGORIES)]
        yield {"title": f"Article {number}", "categories": [category], "text": text}
