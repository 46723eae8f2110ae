"""Finding a person's field. Half of Wikispeedia is indexed; the specialists know the other half."""

import tempfile
from functools import cache
from pathlib import Path

import numpy as np
from report import print_table, run_tables, summarise

from semsort_gui import open_index
from semsort_gui.corpus.building.build import write_index
from semsort_gui.corpus.documents import Listed
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.corpus.sources.reading import Reading
from semsort_gui.model.categories import CategoryCounts
from semsort_gui.model.default_learner import DefaultLearner, DefaultSettings
from semsort_gui.model.evidence import Evidence
from semsort_gui.questions.corpus_deck import draw_deck
from semsort_gui.questions.situation import Situation
from semsort_gui.simulation.raters import Manner, Rater, specialist_scores
from semsort_gui.simulation.runs import on_all_cores, play
from semsort_gui.study.loop import Loop, Settings

LARGE_SUBJECTS = {"Science", "Geography", "History", "People", "Countries", "Uncategorised"}
SEEDS = range(100, 108)
COUNTS = [0, 50, 100]
VARIANTS = {
    "**default**": {},
    "without SemanticSort": {"semantic_sort_passes": 0},
    "without leanings": {"leanings": False},
}
cached_index = cache(open_index)


@cache
def cached_deck(folder: Path | None, seed: int):
    return draw_deck(cached_index(folder), seed)


def find_field(task) -> list[float]:
    """Whether the field rises most, and the accuracy on unasked words' questions that touch it."""
    known, private, field, seed, changes = task
    index, deck = cached_index(known), cached_deck(known, seed)
    learner = DefaultLearner(index, deck, DefaultSettings(**changes))
    loop = Loop(index, deck, Settings(seed, seeks_outlook=True), learner)
    rater = Rater(deck, specialist_scores(cached_index(private), field, deck))
    models = [lesson.model for lesson in play(loop, rater, COUNTS)]

    test = cached_deck(known, seed + 1000)
    asked = {term for pair in models[-1].asked_pairs for term in pair}
    is_new = np.array([head not in asked for head, _ in test])
    homes = CategoryCounts.of(Evidence(index, test)).shared.argmax(axis=1)
    is_home = homes == index.categories.index(field)
    truth = specialist_scores(cached_index(private), field, test)
    a, b = Situation(test, seed).senses
    counted = is_new[a] & (is_home[a] | is_home[b]) & (truth[a] != truth[b])
    a, b = a[counted], b[counted]
    right = [
        ((s[a] > s[b]) == (truth[a] > truth[b])).sum() for s in (m.score(test) for m in models)
    ]
    return [*(model.shifts()[0].category == field for model in models[1:]), *right, len(a)]


def false_alarms(task) -> list[bool]:
    folder, seed = task
    deck = cached_deck(folder, seed % 10)
    loop = Loop(cached_index(folder), deck, Settings(seed, seeks_outlook=True))
    rater = Rater(deck, np.zeros(len(deck)), Manner(noise=1), seed)
    lessons = play(loop, rater, range(1, 201))
    marked = [any(shift.is_supported for shift in lesson.model.shifts()) for lesson in lessons]
    return [marked[49], marked[99], marked[199], any(marked)]


def specialists(data: Path) -> None:
    documents = list(Reading(Recipe([data / "corpora" / "wikispeedia.jsonl.xz"])))
    order = np.random.default_rng(100).permutation(len(documents))
    with tempfile.TemporaryDirectory() as folder:
        known, private = Path(folder, "known"), Path(folder, "private")
        index = write_index(Listed(documents[d] for d in order[::2]), known, Recipe([]))
        others = Listed(documents[d] for d in order[1::2])
        write_index(others, private, Recipe([], counts_only=True))
        fields = [field for field in index.categories if field not in LARGE_SUBJECTS]

        def row(name: str) -> list[str]:
            tasks = [(known, private, f, seed, VARIANTS[name]) for seed in SEEDS for f in fields]
            results = np.array(list(on_all_cores(find_field, tasks)), float)
            by_seed = results[:, 2:].reshape(len(SEEDS), len(fields), -1).sum(axis=1)
            accuracies = by_seed[:, :3] / by_seed[:, 3:]
            return [
                name,
                *(f"{share:.0%}" for share in results[:, :2].mean(axis=0)),
                f"{accuracies[:, 0].mean():.3f}",
                *summarise(accuracies[:, 2:] - accuracies[:, :1], "+.3f"),
            ]

        headings = ["learner", "field first at 50", "at 100", "accuracy at 0", "gain at 100"]
        print_table(headings, map(row, VARIANTS))
        print()
        rows = []
        for name, where in [("starter", None), ("half of Wikispeedia", known)]:
            marked = list(on_all_cores(false_alarms, [(where, seed) for seed in range(100)]))
            rows.append([name, *(f"{share:.0%}" for share in np.mean(marked, axis=0))])
        print_table(["random answers: a solid bar at", 50, 100, 200, "any time"], rows)


if __name__ == "__main__":
    run_tables(__doc__, [specialists])
