from argparse import Namespace

from semsort_gui.cli.models import note_unknown
from semsort_gui.cli.output import note, print_json
from semsort_gui.cli.tables import answered_preferences, chosen_table, teaching
from semsort_gui.cli.train_sentences import train_sentences
from semsort_gui.corpus.index import open_index
from semsort_gui.errors import SemsortError
from semsort_gui.model.learners import make_learner
from semsort_gui.model.lesson import of_words
from semsort_gui.simulation.raters import random_preferences
from semsort_gui.tables.answers import holds_answers
from semsort_gui.tables.ratings import ratings_of
from semsort_gui.tables.table import Table


def run(options: Namespace) -> None:
    table = chosen_table(options.table, options)
    if table.holds_sentences:
        train_sentences(table, options)
    elif options.model:
        raise SemsortError("--model is the word model that sentences build on. Add --sentences.")
    else:
        _train_words(table, options)


def _train_words(table: Table, options: Namespace) -> None:
    if holds_answers(table):
        if options.preferences:
            raise SemsortError(f"{options.table} holds answers; --preferences is for ratings.")
        deck, preferences = answered_preferences(table)
    else:
        ratings = ratings_of(table)
        note(f"Ratings from {ratings.source}.")
        deck = ratings.pairs
        drawn = random_preferences(ratings.scores, options.preferences, options.seed)
        preferences = teaching(drawn, table)

    index = open_index(options.index)
    unknown = note_unknown(index, deck)
    model = of_words(make_learner(options.learner, index, deck).learn(preferences).model)
    model.save(options.output)
    if unsatisfiable := model.settings.get("unsatisfiable", 0):
        note(f"Skipped {unsatisfiable:,} preferences whose winning terms share no context.")
    count = len(preferences.winners)
    if options.json:
        report = {"model": str(options.output), "preferences": count, "pairs": len(deck)}
        print_json(report | {"unsatisfiable": unsatisfiable, "unknown_terms": unknown})
    else:
        print(f"{options.output}: learned from {count:,} preferences among {len(deck):,} pairs.")
    note(model.disclosure())
