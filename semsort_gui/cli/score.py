from argparse import Namespace

from semsort_gui.cli.models import note_doubtful_sentences, note_unknown, table_and_model
from semsort_gui.cli.output import print_table
from semsort_gui.errors import SemsortError
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.tables.sentences import row_pairs


def run(options: Namespace) -> None:
    table, model = table_and_model(options.pairs, options)
    if isinstance(model, SentenceModel):
        if options.context is not None:
            raise SemsortError("--context is for pairs of terms, not of sentences. Leave it out.")
        pairs, heading = row_pairs(table), "sentence"
        note_doubtful_sentences(model.words, pairs)
        scores = model.score(pairs)
    else:
        pairs, heading = table.pairs(), "term"
        note_unknown(model.index, pairs)
        scores = model.score(pairs, options.context)
    rows = ((*pair, score) for pair, score in zip(pairs, scores.tolist(), strict=True))
    print_table([f"{heading}1", f"{heading}2", "score"], rows, options.json)
