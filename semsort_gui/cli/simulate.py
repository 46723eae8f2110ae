from argparse import Namespace

import numpy as np

from semsort_gui.cli.models import note_unknown
from semsort_gui.cli.output import note, print_table, show_progress
from semsort_gui.cli.tables import chosen_learner, chosen_table
from semsort_gui.corpus.opening import open_index
from semsort_gui.errors import SemsortError
from semsort_gui.simulation.raters import Manner
from semsort_gui.simulation.runs import (
    MEASURES,
    Run,
    mean_and_error,
    measure,
    on_all_cores,
    over_seeds,
)
from semsort_gui.study.exports.kinds import check_target
from semsort_gui.study.loop import Settings
from semsort_gui.tables.ratings import ratings_of

_POINTS = 10


def run(options: Namespace) -> None:
    if options.plot:
        if options.plot.suffix.lower() != ".png":
            raise SemsortError(f"{options.plot} does not end in .png. Choose a name that does.")
        check_target(options.plot, "simulation")
        # Before the work, too, since Qt may fail to load.
        from semsort_gui.ui.plots.simulation_plot import save_simulation_plot
    table = chosen_table(options.ratings, options)
    ratings = ratings_of(table)
    if options.each_rater and not ratings.raters:
        raise SemsortError(f"{options.ratings} has no raters' columns. Leave out --each-rater.")
    note(f"Ratings from {'each rater' if options.each_rater else ratings.source}.")
    index = open_index(options.index)
    learner = chosen_learner(table, options)
    if not table.holds_sentences:
        note_unknown(index, ratings.pairs)

    counts = sorted({round(options.answers * step / _POINTS) for step in range(_POINTS + 1)})
    settings = Settings(options.seed, learner, options.strategy)
    manner = Manner(options.noise, options.tie_within, options.slips)
    people = [
        Run(index.folder, ratings.pairs, scores, counts, settings, manner, options.hold_out)
        for scores in (ratings.raters.values() if options.each_rater else [ratings.scores])
    ]
    runs = [seeded for person in people for seeded in over_seeds(person, options.seeds)]
    results = []
    for result in on_all_cores(measure, runs):
        results.append(result)
        show_progress(f"{len(results)} of {len(runs)} runs done")
    show_progress("")

    means, errors = mean_and_error(results)
    headings = ["answers", *(f"{name}{part}" for name in MEASURES for part in ("", "_se"))]
    figures = np.stack([means, errors], axis=2).reshape(len(counts), -1).round(4).tolist()
    print_table(headings, ([n, *row] for n, row in zip(counts, figures, strict=True)), options.json)
    if options.plot:
        title = f"{ratings.name}: {len(runs)} simulated runs"
        save_simulation_plot(options.plot, title, counts, means, errors)
