from argparse import Namespace
from pathlib import Path

from semsort_gui.cli.output import note, print_json, show_progress
from semsort_gui.corpus.build import build_index
from semsort_gui.corpus.readers import read_documents


def run(options: Namespace) -> None:
    skipped: list[Path] = []
    try:
        index = build_index(
            read_documents(options.sources, skipped.append),
            options.output,
            context=options.context,
            counts_only=options.counts_only,
            report=show_progress,
        )
    finally:
        show_progress("")
        if skipped:
            names = ", ".join(map(str, skipped[:5])) + (", ..." if len(skipped) > 5 else "")
            note(f"Left out, being neither text nor JSON Lines ({len(skipped):,}): {names}")
    sizes = {
        "contexts": index.context_count,
        "terms": index.term_count,
        "categories": len(index.categories),
    }
    if options.json:
        print_json({"folder": str(index.folder), **sizes})
    else:
        print(f"{options.output}: " + ", ".join(f"{n:,} {name}" for name, n in sizes.items()))
