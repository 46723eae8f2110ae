"""How few answers it takes, on rated sets of pairs."""

from dataclasses import replace
from pathlib import Path

import choix
import numpy as np
from report import print_table, run_tables, summarise

from semsort_gui import open_index
from semsort_gui.metrics import spearman
from semsort_gui.model.blend import SMOOTHING, Blend
from semsort_gui.model.default_learner import DefaultLearner, DefaultSettings
from semsort_gui.model.evidence import Evidence
from semsort_gui.model.learners import make_learner, to_preferences, train
from semsort_gui.model.lesson import Lesson
from semsort_gui.model.measure import wnsd
from semsort_gui.model.sorter import sort_from_prior
from semsort_gui.simulation.raters import EXACT, Manner, Rater, random_preferences
from semsort_gui.simulation.runs import Run, measure, on_all_cores, play, split
from semsort_gui.study.advice import MORE_ANSWERS, advise
from semsort_gui.study.loop import Loop, Settings
from semsort_gui.tables.ratings import Ratings, read_ratings

SEEDS = range(100, 110)
NOISY = Manner(noise=1.5)
FILES = {
    "WordSim353": "wordsim353.csv",
    "MEN": "men.txt",
    "MEN, rater 2": "men-rater-2.txt",
    "SimLex-999": "simlex999.txt",
    "RG-65": "rg65.txt",
}


def load(data: Path, name: str) -> Ratings:
    return read_ratings(data / "ratings" / FILES[name])


def runs(ratings, counts, size=None, manner=EXACT, held_out=0.0, **settings) -> list[Run]:
    """One for each seed, each on its own sample of `size` pairs."""
    made = []
    for seed in SEEDS:
        sample = np.random.default_rng(seed).permutation(len(ratings.pairs))[:size]
        pairs, scores = [ratings.pairs[p] for p in sample], ratings.scores[sample]
        folder = open_index().folder
        made.append(
            Run(folder, pairs, scores, counts, Settings(seed, **settings), manner, held_out)
        )
    return made


def set_up(run: Run, make=None):
    """The loop, its rater and the deck's true scores."""
    asked, _ = split(run)
    deck, truth = [run.pairs[p] for p in asked], run.scores[asked]
    loop = Loop(open_index(), deck, run.settings, make and make(deck))
    return loop, Rater(deck, truth, run.manner, run.settings.seed), truth


def on_deck(run: Run) -> np.ndarray:
    return measure(run)[:, 0]


class SorterWithoutCorpus:
    def __init__(self, deck):
        self.deck, self._model = deck, train(open_index())

    def learn(self, preferences):
        belief = sort_from_prior(np.zeros(len(self.deck)), 1.0, preferences)
        return Lesson(self._model, belief.means, belief)


def without_corpus(run: Run) -> list[float]:
    loop, rater, truth = set_up(run, SorterWithoutCorpus)
    return [spearman(lesson.scores, truth) for lesson in play(loop, rater, run.answer_counts)]


def with_choix(run: Run) -> list[float]:
    loop, rater, truth = set_up(run, SorterWithoutCorpus)
    correlations = []
    for _ in play(loop, rater, run.answer_counts):
        winners, losers, tied = to_preferences(loop.situation.history)
        decided = list(zip(winners[~tied], losers[~tied], strict=True))
        scores = choix.ilsr_pairwise(len(truth), decided, alpha=0.01, max_iter=1000)
        correlations.append(spearman(scores, truth))
    return correlations


def untrained(data: Path) -> None:
    def row(name: str) -> list[str]:
        ratings = load(data, name)
        blend = Blend(Evidence(index, ratings.pairs))
        with np.errstate(all="ignore"):
            smoothed = -wnsd(blend.evidence.sums(np.ones(index.context_count)), SMOOTHING)
        columns = [
            train(index, learner="paper").score(ratings.pairs),
            smoothed,
            blend.cosines,
            train(index).score(ratings.pairs),
        ]
        return [name, *(f"{spearman(scores, ratings.scores):.3f}" for scores in columns)]

    index = open_index()
    print_table(["ratings", "NSD (paper)", "smoothed", "cosine", "**default**"], map(row, FILES))


def paper(data: Path) -> None:
    ratings = load(data, "WordSim353")
    learner = make_learner("paper", open_index(), ratings.pairs)
    lessons = (learner.learn(random_preferences(ratings.scores, 921, seed)) for seed in SEEDS)
    results = [[spearman(lesson.scores, ratings.scores)] for lesson in lessons]
    print_table(["random preferences", "Spearman"], [[921, *summarise(results)]])


def short_decks(data: Path) -> None:
    def row(name: str) -> list[str]:
        made = runs(load(data, name), [0, 150], size=100)
        return [name, *summarise(list(on_all_cores(on_deck, made)))]

    names = ["WordSim353", "MEN", "SimLex-999"]
    print_table(["100 pairs from", "no answers", "150 answers"], map(row, names))


def peers(data: Path) -> None:
    ratings, counts = load(data, "WordSim353"), [100, 250, 500]
    contenders = {
        "**default, chosen questions**": (on_deck, {}),
        "default, random questions": (on_deck, {"strategy": "random"}),
        "paper learner, random": (on_deck, {"strategy": "random", "learner": "paper"}),
        "sorter without corpus, chosen": (without_corpus, {}),
        "choix, random": (with_choix, {"strategy": "random"}),
    }

    def row(name: str) -> list[str]:
        work, settings = contenders[name]
        exact = list(on_all_cores(work, runs(ratings, counts, **settings)))
        noisy = list(on_all_cores(work, runs(ratings, counts[-1:], manner=NOISY, **settings)))
        return [name, *summarise(exact), *summarise(noisy)]

    print_table(["answers", *counts, "500, noisy"], map(row, contenders))


def chosen_or_random(data: Path) -> None:
    def row(name: str) -> list[str]:
        ratings = load(data, name)
        both = runs(ratings, [300], 350), runs(ratings, [450], 350, strategy="random")
        return [name, *(summarise(list(on_all_cores(on_deck, made)))[0] for made in both)]

    names = ["WordSim353", "MEN", "MEN, rater 2", "SimLex-999"]
    print_table(["350 pairs from", "300 chosen", "450 random"], map(row, names))


def single_raters(data: Path) -> None:
    made = []
    for part in (1, 2):
        ratings = read_ratings(data / "ratings" / f"wordsim353-raters-set{part}.csv")
        for scores in ratings.raters.values():
            made += runs(replace(ratings, scores=scores), [0, 100, 200])[:5]
    by_rater = np.reshape(list(on_all_cores(on_deck, made)), (-1, 5, 3)).mean(axis=1)
    print_table(["raters", "no answers", 100, 200], [[len(by_rater), *summarise(by_rater)]])


def never_asked(data: Path) -> None:
    counts = [0, 10, 30, 100, 300, 600]

    def row(name: str) -> list[str]:
        results = on_all_cores(measure, runs(load(data, name), counts, held_out=0.5))
        return [name, *summarise([r[1:, 1] - r[0, 1] for r in results], "+.3f")]

    names = ["WordSim353", "MEN", "MEN, rater 2", "SimLex-999"]
    print_table(["gain on half of", *counts[1:]], map(row, names))


PARTS = {
    "everything": {},
    "without SemanticSort": {"semantic_sort_passes": 0},
    "without category weights": {"leanings": False, "category_deviation": 0},
    "without analogy": {"analogy_variance": 0},
    "without tastes": {"taste_deviation": 0},
    "without own scores or analogy": {"own_deviation": 0.01, "analogy_variance": 0},
}


def with_parts(run: Run) -> np.ndarray:
    """Every variant learns from the same answers, so that small differences show."""
    loop, rater, truth = set_up(run)
    list(play(loop, rater, run.answer_counts))
    _, held = split(run)
    rows = []
    for changes in PARTS.values():
        learner = DefaultLearner(open_index(), loop.deck, DefaultSettings(**changes))
        lesson = learner.learn(to_preferences(loop.situation.history))
        unasked = lesson.model.score([run.pairs[p] for p in held])
        rows.append([spearman(lesson.scores, truth), spearman(unasked, run.scores[held])])
    return np.array(rows) - rows[0]


def parts(data: Path) -> None:
    names = ["WordSim353", "MEN"]
    results = [
        np.array(list(on_all_cores(with_parts, runs(load(data, name), [300], held_out=0.5))))
        for name in names
    ]
    rows = [
        [part, *(cell for result in results for cell in summarise(result[:, place], "+.4f"))]
        for place, part in enumerate(PARTS)
    ]
    where = [f"{name}, {pairs}" for name in names for pairs in ("deck", "never asked")]
    print_table(["change", *where], rows[1:])


def advised_and_true(run: Run) -> list[list[float]]:
    from scipy.special import ndtr

    loop, rater, truth = set_up(run)
    gaps = truth[:, None] - truth
    chances = ndtr(gaps / max(run.manner.noise, 1e-9))[gaps != 0]
    rows = []
    for lesson in play(loop, rater, run.answer_counts):
        predicted = (lesson.scores[:, None] > lesson.scores)[gaps != 0]
        advice = advise(lesson)
        rows.append(
            [advice.agreement, np.where(predicted, chances, 1 - chances).mean(), advice.gain]
        )
    return [[*now, later[1] - now[1]] for now, later in zip(rows[::2], rows[1::2], strict=True)]


def advice(data: Path) -> None:
    points = [20, 100, 300]
    counts = [point + more for point in points for more in (0, MORE_ANSWERS)]
    rows = []
    for size, manner, name in [
        (100, EXACT, "exact"),
        (100, NOISY, "noisy"),
        (350, EXACT, "exact"),
        (350, NOISY, "noisy"),
    ]:
        made = runs(load(data, "WordSim353"), counts, size, manner)
        means = 100 * np.mean(list(on_all_cores(advised_and_true, made)), axis=0)
        cells = [f"{a:.0f} / {b:.0f}, +{c:.1f} / {d:+.1f}" for a, b, c, d in means]
        rows.append([f"{size} pairs, {name}", *cells])
    print_table(["estimated / true, at", *points], rows)


def top_ten_found(run: Run) -> list[float]:
    loop, rater, truth = set_up(run)
    best = set(np.flatnonzero(truth >= np.sort(truth)[-10]))
    lessons = play(loop, rater, run.answer_counts)
    return [len(best.intersection(np.argsort(-lesson.scores)[:10])) for lesson in lessons]


def top_ten(data: Path) -> None:
    counts = [0, 40, 80]

    def row(top: int | None) -> list[str]:
        made = runs(load(data, "WordSim353"), counts, 100, top=top)
        return [f"`top={top}`", *summarise(list(on_all_cores(top_ten_found, made)), ".1f")]

    print_table(["true top 10 found, at", *counts], map(row, [10, None]))


if __name__ == "__main__":
    run_tables(
        __doc__,
        [
            untrained, paper, short_decks, peers, chosen_or_random, single_raters, never_asked,
            parts, advice, top_ten,
        ],
    )  # fmt: skip
