from argparse import Namespace

from semsort_gui.cli.output import note
from semsort_gui.errors import SemsortError
from semsort_gui.study.study import Study


def run(options: Namespace) -> None:
    ending = options.output.suffix.lower()
    if ending not in (".semmodel", ".csv"):
        raise SemsortError(f"Cannot tell what {options.output} is. End it in .semmodel or .csv.")
    with Study.open(options.study, options.index) as study:
        if ending == ".csv":
            study.export_answers(options.output)
            note(f"Wrote {len(study.answers):,} answers to {options.output}.")
        else:
            study.model.save(options.output)
            note(f"Wrote {options.output}. {study.model.disclosure()}")
