from argparse import Namespace
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any

from semsort_gui.cli.models import note_unknown
from semsort_gui.cli.output import note, print_json
from semsort_gui.study.people import phrasing
from semsort_gui.study.people.comparison import Comparison, compare
from semsort_gui.study.wording import pair_name


def run(options: Namespace) -> None:
    comparison, k = compare(options.files, options.index), options.k
    neighbours = {term: comparison.neighbours(term, k) for term in options.term}
    for index in {p.model.index.fingerprint: p.model.index for p in comparison.people}.values():
        note_unknown(index, [(term, term) for term in options.term])
    if apart := phrasing.describe_other_indexes(comparison):
        note(f"Category shifts. {apart}")
    if options.json:
        print_json(_report(comparison, k) | {"neighbours": neighbours})
        return
    _print_agreement(comparison)
    _print_disagreements(comparison, k)
    for term, lists in neighbours.items():
        words = ([word for word, _ in found] for found in lists.values())
        rows = ([str(n), *row] for n, row in enumerate(zip_longest(*words, fillvalue=""), 1))
        _print_columns(f"Nearest to “{term}”", ["", *lists], rows)
    if comparison.shifts:
        _print_shifts(comparison, k)


def _report(comparison: Comparison, k: int) -> dict[str, Any]:
    people = [
        {
            "name": name,
            "file": str(person.path),
            "index": person.model.index.name,
            "answers": len(person.sheet.answers) if person.sheet else None,
        }
        for name, person in zip(comparison.names, comparison.people, strict=True)
    ]
    return {
        "people": people,
        "pairs": len(comparison.pairs),
        "basis": comparison.basis,
        "unscored": comparison.unscored_count,
        "agreements": [agreement._asdict() for agreement in comparison.agreements],
        "disagreements": [found._asdict() for found in comparison.disagreements(k)],
        "shifts": {
            name: [shift._asdict() for shift in shifts.values()]
            for name, shifts in comparison.shifts.items()
        },
    }


def _print_agreement(comparison: Comparison) -> None:
    print(phrasing.describe_pairs(comparison))
    if len(comparison.agreements) == 1:
        print(phrasing.describe_agreement(comparison.agreements[0]))
        return
    columns = phrasing.AGREEMENT_COLUMNS
    rows = ([text(each) for text in columns.values()] for each in comparison.agreements)
    _print_columns(f"Agreement. {phrasing.LEARNED}", list(columns), rows)


def _print_disagreements(comparison: Comparison, k: int) -> None:
    rows = (
        [pair_name(pair), *(phrasing.percentile(at, name in asked) for name, at in places.items())]
        for pair, places, asked in comparison.disagreements(k)
    )
    _print_columns(f"Disagreements. {phrasing.PERCENTILES}", ["Pair", *comparison.names], rows)


def _print_shifts(comparison: Comparison, k: int) -> None:
    shifts = comparison.shifts
    rows = (
        [
            name,
            *(phrasing.factor(s[name].size) + "*" * s[name].is_supported for s in shifts.values()),
        ]
        for name in comparison.leading_categories(k)
    )
    title = "Category shifts. * marks those that the answers support; the others may be chance."
    _print_columns(title, ["Category", *shifts], rows)


def _print_columns(title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = [headings, *rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    print(f"\n{title}")
    for row in table:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
