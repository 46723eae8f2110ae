"""What the commands that use a model have in common."""

from argparse import Namespace
from collections.abc import Iterable

from semsort_gui.cli.output import note
from semsort_gui.corpus.index import Index, open_index
from semsort_gui.corpus.unknown import describe_unknown, unknown_terms
from semsort_gui.model.learners import train
from semsort_gui.model.model import Model, load_model
from semsort_gui.vocabulary import Pair


def chosen_model(options: Namespace) -> Model:
    if options.model:
        return load_model(options.model, options.index)
    return train(open_index(options.index))


def note_unknown(index: Index, pairs: Iterable[Pair]) -> list[str]:
    if terms := unknown_terms(index, pairs):
        note(describe_unknown(index, terms))
    return terms
