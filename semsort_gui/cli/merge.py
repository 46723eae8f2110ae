from argparse import Namespace

from semsort_gui.cli.models import note_unknown
from semsort_gui.cli.output import note, print_json
from semsort_gui.study.people.group import check_group_target, merge
from semsort_gui.study.people.phrasing import WEIGHTING, describe_contribution, describe_group


def run(options: Namespace) -> None:
    check_group_target(options.output)
    group = merge(options.files, options.index)
    group.save(options.output)
    unknown = note_unknown(group.index, [] if group.is_of_sentences else group.deck)
    if options.json:
        print_json(
            {
                "output": str(options.output),
                "index": group.index.name,
                "answers": len(group.answers),
                "pairs": len(group.deck),
                "people": [given._asdict() for given in group.contributions],
                "unknown_terms": unknown,
            }
        )
    else:
        print(f"{options.output}: {describe_group(group)}.")
        for given in group.contributions:
            print(f"  {given.name}: {describe_contribution(given)}")
    note(WEIGHTING)
