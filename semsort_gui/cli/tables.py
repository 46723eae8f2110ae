"""What the commands that read a table have in common."""

from argparse import Namespace
from pathlib import Path

from semsort_gui.cli.output import note
from semsort_gui.errors import SemsortError
from semsort_gui.model.learners import SENTENCE_LEARNER, deck_and_preferences
from semsort_gui.tables.answers import answers_of, order_remark
from semsort_gui.tables.headings import names_sentence
from semsort_gui.tables.layout import read_table
from semsort_gui.tables.sources import TableOptions
from semsort_gui.tables.table import Table
from semsort_gui.vocabulary import Pair, Preferences


def chosen_table(path: Path, options: Namespace) -> Table:
    column = getattr(options, "column", None)  # not every command has these two
    sentences = getattr(options, "sentences", False)
    chosen = TableOptions(tuple(options.terms), column, options.sheet, options.encoding, sentences)
    table = read_table(path, chosen)
    if table.remark:
        note(table.remark)
    is_told = table.options.sentences or any(map(names_sentence, table.headings))
    if table.holds_sentences and not is_told:
        note(f"Read {path.name} as sentences. For terms, head its columns “word1” and “word2”.")
    return table


def chosen_learner(table: Table, options: Namespace) -> str:
    if table.holds_sentences and options.learner != "default":
        raise SemsortError(
            f"{table.source} holds sentences. Leave out --learner, which is for terms."
        )
    return SENTENCE_LEARNER if table.holds_sentences else str(options.learner)


def answered_preferences(table: Table) -> tuple[list[Pair], Preferences]:
    if remark := order_remark(table):
        note(remark)
    deck, preferences = deck_and_preferences(answers_of(table))
    return deck, teaching(preferences, table)


def teaching(preferences: Preferences, table: Table) -> Preferences:
    if not len(preferences.winners):
        raise SemsortError(f"{table.source} prefers no pair to another, so it teaches nothing.")
    return preferences
