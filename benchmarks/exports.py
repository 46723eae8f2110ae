"""Exported vectors, as gensim reads them: how closely they follow the model, by person."""

import tempfile
import time
from pathlib import Path
from urllib.parse import unquote

import numpy as np
from gensim.models import KeyedVectors
from report import print_table, run_tables

from semsort_gui import open_index
from semsort_gui.metrics import spearman
from semsort_gui.model.personal_vectors import personal_vectors
from semsort_gui.questions.corpus_deck import draw_deck
from semsort_gui.simulation.raters import Rater, specialist_scores
from semsort_gui.simulation.runs import play
from semsort_gui.study.exports.word2vec import key_of, write_vectors
from semsort_gui.study.loop import Loop, Settings
from semsort_gui.tables.ratings import read_ratings

ANSWERS = 100


def measure(name: str, loop: Loop, rater: Rater, count: int) -> list[object]:
    (lesson,) = play(loop, rater, [ANSWERS])
    with tempfile.TemporaryDirectory() as folder:
        start = time.process_time()
        personal = personal_vectors(lesson.model, loop.deck, count)
        write_vectors(Path(folder, "me.vec"), personal)
        seconds = time.process_time() - start
        loaded = KeyedVectors.load_word2vec_format(str(Path(folder, "me.vec")))
    assert [unquote(key.replace("_", " ")) for key in loaded.index_to_key] == list(personal.rows)
    known = [pair for pair in loop.deck if set(pair) <= personal.rows.keys()]
    cosines = np.array([loaded.similarity(*map(key_of, pair)) for pair in known])
    assert abs(spearman(cosines, lesson.model.score(known)) - personal.deck.personal) < 0.01
    fidelities = (personal.deck, personal.close, personal.random)
    return [
        name,
        f"{len(loaded):,}",
        *(f"{fidelity.personal:.2f} ({fidelity.corpus:.2f})" for fidelity in fidelities),
        f"{seconds:.0f}",
        ", ".join(key for key, _ in loaded.most_similar("play", topn=5)),
    ]


def vectors(data: Path) -> None:
    index, ratings = open_index(), read_ratings(data / "ratings" / "wordsim353.csv")
    deck = draw_deck(index, 0)

    def rows():
        for field, count in [("Music", 10_000), ("Sports", 10_000), ("Music", 24_000)]:
            rater = Rater(deck, specialist_scores(index, field, deck))
            yield measure(field, Loop(index, deck, Settings(seeks_outlook=True)), rater, count)
        for learner in ("default", "paper"):
            loop = Loop(index, ratings.pairs, Settings(learner=learner))
            rater = Rater(ratings.pairs, ratings.scores)
            yield measure(f"WordSim353, {learner}", loop, rater, 10_000)

    print_table(["rater", "terms", "deck", "close", "random", "CPU s", "nearest to play"], rows())


if __name__ == "__main__":
    run_tables(__doc__, [vectors])
