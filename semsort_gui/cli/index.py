import signal
import sys
from argparse import Namespace
from dataclasses import asdict

from semsort_gui.cli.output import note, print_json, show_progress
from semsort_gui.corpus.indexing import index_sources
from semsort_gui.corpus.recipe import Recipe

_PROBLEMS_SHOWN = 20


def run(options: Namespace) -> None:
    recipe = Recipe(
        options.sources,
        options.context,
        options.language,
        options.text_column,
        options.categories,
        options.category_level,
        options.topics,
        options.counts_only,
    )
    # By default these end the process at once, and would leave the unfinished files.
    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    handled = [ending for ending in endings if signal.getsignal(ending) == signal.SIG_DFL]
    for ending in handled:
        signal.signal(ending, lambda number, frame: sys.exit(128 + number))
    try:
        summary = index_sources(
            recipe, options.output, lambda progress: show_progress(str(progress)), options.scheduler
        )
    finally:
        for ending in handled:
            signal.signal(ending, signal.SIG_DFL)
        show_progress("")

    if summary.problem_count:
        note(f"Left out, wholly or in part ({summary.problem_count:,}):")
        for problem in summary.problems[:_PROBLEMS_SHOWN]:
            note(f"  {problem}")
        if summary.problem_count > _PROBLEMS_SHOWN:
            note("  ... (--json lists up to 1,000)")
    if options.json:
        sizes = {"folder": str(summary.folder), "categories": len(summary.categories)}
        print_json(asdict(summary) | sizes | {"category_names": summary.categories})
    else:
        print(
            f"{options.output}: {summary.documents:,} documents, {summary.contexts:,} contexts, "
            f"{summary.terms:,} terms, {len(summary.categories):,} "
            f"{'topics' if summary.has_topics else 'categories'}; language: {summary.language}"
        )
