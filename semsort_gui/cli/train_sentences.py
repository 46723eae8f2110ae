"""`semsort train` on a table of sentences."""

from argparse import Namespace

from semsort_gui.cli.models import chosen_word_model, note_doubtful_sentences
from semsort_gui.cli.output import note, print_json
from semsort_gui.cli.tables import answered_preferences, chosen_learner
from semsort_gui.errors import SemsortError
from semsort_gui.model.learners import make_learner
from semsort_gui.model.sentences.training import is_on_scale, train_on_ratings
from semsort_gui.tables.answers import holds_answers
from semsort_gui.tables.sentences import rated_rows
from semsort_gui.tables.table import Table


def train_sentences(table: Table, options: Namespace) -> None:
    learner = chosen_learner(table, options)
    if options.preferences:
        raise SemsortError(f"{options.table} holds sentences; --preferences is for terms.")
    if options.model and options.model.resolve() == options.output.resolve():
        raise SemsortError(f"{options.output} is the model to build on. Give -o another name.")
    words = chosen_word_model(options)
    if holds_answers(table):
        pairs, preferences = answered_preferences(table)
        model = make_learner(learner, words.index, pairs, words).learn(preferences).model
        kind, count = "preferences", len(preferences.winners)
    else:
        ratings = rated_rows(table)
        pairs, scores = ratings.pairs, ratings.scores
        note(f"Ratings from {ratings.source}.")
        model = train_on_ratings(words, pairs, scores, options.seed)
        if not is_on_scale(scores):
            note(f"Ratings from {scores.min():g} to {scores.max():g} were mapped to 0 to 5.")
        kind, count = "ratings", len(scores)
    note_doubtful_sentences(words, pairs)
    model.save(options.output)
    if options.json:
        print_json({"model": str(options.output), kind: count, "pairs": len(pairs)})
    else:
        print(f"{options.output}: learned from {count:,} {kind} of {len(pairs):,} sentence pairs.")
    note(model.disclosure())
