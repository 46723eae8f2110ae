"""What the commands that use a model have in common."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from semsort_gui.cli.output import note
from semsort_gui.cli.tables import chosen_table
from semsort_gui.corpus.index import Index
from semsort_gui.corpus.opening import open_index
from semsort_gui.corpus.unknown import describe_unknown, unknown_terms
from semsort_gui.model.learners import train
from semsort_gui.model.lesson import AnyModel
from semsort_gui.model.loading import load_model
from semsort_gui.model.model import Model
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.model.sentences.reading import MAX_WORDS, Reader
from semsort_gui.tables.table import Table
from semsort_gui.vocabulary import Pair


def chosen_word_model(options: Namespace) -> Model:
    """Of a sentence model, its model of words."""
    model = _any_model(options)
    return model.words if isinstance(model, SentenceModel) else model


def table_and_model(path: Path, options: Namespace) -> tuple[Table, AnyModel]:
    """Both are of sentences if either is."""
    table, model = chosen_table(path, options), _any_model(options)
    if isinstance(model, SentenceModel):
        return replace(table, options=replace(table.options, sentences=True)), model
    return table, SentenceModel.untrained(model) if table.holds_sentences else model


def note_unknown(index: Index, pairs: Iterable[Pair]) -> list[str]:
    if terms := unknown_terms(index, pairs):
        note(describe_unknown(index, terms))
    return terms


def note_doubtful_sentences(model: Model, pairs: Sequence[Pair]) -> None:
    """A few unknown words are usual in sentences, so only those with no known one are named."""
    reader, counts, firsts = Reader(model), dict[str, int](), dict[str, int]()
    for place, sentence in enumerate(map(reader.read, chain.from_iterable(pairs))):
        if not sentence.words:
            doubt = "Sentences without words, whose pairs score 0"
        elif sentence.is_cut:
            doubt = f"Sentences of which only the first {MAX_WORDS} words count"
        elif not any(word.is_known for word in sentence.words):
            doubt = f"Sentences with no word that “{model.index.name}” knows, compared by spelling"
        else:
            continue
        counts[doubt] = counts.get(doubt, 0) + 1
        firsts.setdefault(doubt, place // 2 + 1)
    for doubt, count in counts.items():
        note(f"{doubt}: {count:,}, the first in pair {firsts[doubt]:,}.")


def _any_model(options: Namespace) -> AnyModel:
    if options.model:
        return load_model(options.model, options.index)
    return train(open_index(options.index))
