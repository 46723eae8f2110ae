from argparse import Namespace

from semsort_gui.cli.models import chosen_model, note_unknown
from semsort_gui.cli.output import print_table
from semsort_gui.cli.tables import chosen_table


def run(options: Namespace) -> None:
    pairs = chosen_table(options.pairs, options).pairs()
    model = chosen_model(options)
    note_unknown(model.index, pairs)
    rows = ((*pair, score) for pair, score in zip(pairs, model.score(pairs).tolist(), strict=True))
    print_table(["term1", "term2", "score"], rows, options.json)
