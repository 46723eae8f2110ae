from argparse import Namespace

from semsort_gui.cli.models import chosen_word_model, note_unknown
from semsort_gui.cli.output import print_table


def run(options: Namespace) -> None:
    model = chosen_word_model(options)
    note_unknown(model.index, [(options.term, options.term)])
    print_table(
        ["term", "score"], model.related(options.term, options.k, options.context), options.json
    )
