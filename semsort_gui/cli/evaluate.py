from argparse import Namespace

import numpy as np

from semsort_gui.cli.models import chosen_model, note_unknown
from semsort_gui.cli.output import note, print_json
from semsort_gui.cli.tables import chosen_table
from semsort_gui.metrics import preference_accuracy, spearman, spearman_interval
from semsort_gui.tables.ratings import ratings_of


def run(options: Namespace) -> None:
    ratings = ratings_of(chosen_table(options.ratings, options))
    note(f"Ratings from {ratings.source}.")
    model = chosen_model(options)
    unknown = note_unknown(model.index, ratings.pairs)
    scores = model.score(ratings.pairs)
    count, scored = len(scores), int((~np.isnan(scores)).sum())
    correlation = spearman(scores, ratings.scores)
    low, high = spearman_interval(correlation, count)
    accuracy = preference_accuracy(scores, ratings.scores)
    if scored < count:
        note("Pairs without a score are ranked in the middle.")
    if options.json:
        print_json(
            {
                "spearman": correlation,
                "spearman_interval": [low, high],
                "preference_accuracy": accuracy,
                "coverage": scored / count,
                "pairs": count,
                "unknown_terms": unknown,
            }
        )
    else:
        print(f"Spearman             {correlation:.4f}  (95% interval {low:.3f} to {high:.3f})")
        print(f"Preference accuracy  {accuracy:.4f}")
        print(f"Coverage             {scored / count:.4f}  ({scored:,} of {count:,} pairs)")
