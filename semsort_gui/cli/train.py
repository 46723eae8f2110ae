from argparse import Namespace

from semsort_gui.cli.models import note_unknown
from semsort_gui.cli.output import note, print_json, show_progress
from semsort_gui.cli.paper_options import chosen_schedule
from semsort_gui.cli.tables import answered_preferences, chosen_table, teaching
from semsort_gui.cli.train_sentences import train_sentences
from semsort_gui.corpus.opening import open_index
from semsort_gui.errors import SemsortError
from semsort_gui.files import check_writable, endings
from semsort_gui.model.learners import make_learner
from semsort_gui.model.lesson import of_words
from semsort_gui.model.paper_learner import PaperLearner
from semsort_gui.model.semantic_sort import Schedule
from semsort_gui.simulation.raters import random_preferences
from semsort_gui.tables.answers import holds_answers
from semsort_gui.tables.ratings import ratings_of
from semsort_gui.tables.table import Table
from semsort_gui.vocabulary import Pair, Preferences


def run(options: Namespace) -> None:
    schedule = chosen_schedule(options)
    check_writable(options.output, endings.MODEL)
    table = chosen_table(options.table, options)
    if table.holds_sentences:
        train_sentences(table, options)
    elif options.model:
        raise SemsortError("--model is the word model that sentences build on. Add --sentences.")
    else:
        deck, preferences = _read_preferences(table, options)
        del table  # a million rows take as much memory as learning from them does
        _train_words(deck, preferences, schedule, options)


def _read_preferences(table: Table, options: Namespace) -> tuple[list[Pair], Preferences]:
    if holds_answers(table):
        if options.preferences:
            raise SemsortError(f"{options.table} holds answers; --preferences is for ratings.")
        return answered_preferences(table)
    ratings = ratings_of(table)
    note(f"Ratings from {ratings.source}.")
    drawn = random_preferences(ratings.scores, options.preferences, options.seed)
    return ratings.pairs, teaching(drawn, table)


def _train_words(
    deck: list[Pair], preferences: Preferences, schedule: Schedule | None, options: Namespace
) -> None:
    index = open_index(options.index)
    unknown = note_unknown(index, deck)
    try:
        show_progress(f"Looking up {len(deck):,} pairs")
        learner = (
            PaperLearner(index, deck, schedule, lambda headway: show_progress(str(headway)))
            if schedule
            else make_learner(options.learner, index, deck)
        )
        show_progress("Learning")
        model = of_words(learner.learn(preferences).model)
    finally:
        show_progress("")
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
