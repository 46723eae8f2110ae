from argparse import Namespace

import numpy as np

from semsort_gui.cli.models import note_doubtful_sentences, note_unknown, table_and_model
from semsort_gui.cli.output import note, print_json
from semsort_gui.metrics import pearson, preference_accuracy, spearman, spearman_interval
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.tables.ratings import ratings_of
from semsort_gui.tables.sentences import rated_rows


def run(options: Namespace) -> None:
    table, model = table_and_model(options.ratings, options)
    if isinstance(model, SentenceModel):
        ratings, unknown = rated_rows(table), []
        note_doubtful_sentences(model.words, ratings.pairs)
    else:
        ratings = ratings_of(table)
        unknown = note_unknown(model.index, ratings.pairs)
    note(f"Ratings from {ratings.source}.")
    scores = model.score(ratings.pairs)
    # Only sentences' scores are meant to lie on the ratings' own scale.
    linear = {"pearson": pearson(scores, ratings.scores)} if table.holds_sentences else {}
    count, scored = len(scores), int((~np.isnan(scores)).sum())
    correlation = spearman(scores, ratings.scores)
    low, high = spearman_interval(correlation, count)
    accuracy = preference_accuracy(scores, ratings.scores)
    if scored < count:
        note("Pairs without a score are ranked in the middle.")
    if options.json:
        print_json(
            {
                **linear,
                "spearman": correlation,
                "spearman_interval": [low, high],
                "preference_accuracy": accuracy,
                "coverage": scored / count,
                "pairs": count,
                "unknown_terms": unknown,
            }
        )
    elif scored < 2:
        print(f"Only {scored} of {count:,} pairs could be scored, so there is nothing to compare.")
    else:
        if linear:
            print(f"Pearson              {linear['pearson']:.4f}")
        print(f"Spearman             {correlation:.4f}  (95% interval {low:.3f} to {high:.3f})")
        print(f"Preference accuracy  {accuracy:.4f}")
        print(f"Coverage             {scored / count:.4f}  ({scored:,} of {count:,} pairs)")
