"""The settings of the `paper` learner, as options."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import TYPE_CHECKING

from semsort_gui.errors import SemsortError

if TYPE_CHECKING:
    from semsort_gui.model.semantic_sort import Schedule

_SETTINGS = ("alpha", "alpha_max", "epsilon", "rates", "lag")


def add_paper_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("settings of the paper learner").add_argument
    add("--alpha", type=float, metavar="X", help="at the start (default 1)")
    add("--alpha-max", type=float, metavar="X", help="at which training ends (default 32)")
    add("--epsilon", type=float, metavar="X", help="the least progress of a pass (default 0.0001)")
    add("--rates", type=_rates, metavar="ERROR:RATE,...", help="default 0.1:4,0.04:8,0.005:16,0:32")
    add("--lag", type=int, metavar="N", help="update other terms' sums only every N updates")


def chosen_schedule(options: Namespace) -> "Schedule | None":
    """None for another learner."""
    from semsort_gui.model.semantic_sort import Schedule

    given = {name: value for name in _SETTINGS if (value := getattr(options, name)) is not None}
    if options.learner == "paper":
        return Schedule(**given)
    if given:
        option = next(iter(given)).replace("_", "-")
        raise SemsortError(f"--{option} is a setting of the paper learner. Add --learner paper.")
    return None


def _rates(text: str) -> tuple[tuple[float, float], ...]:
    try:
        steps = (step.split(":") for step in text.split(","))
        return tuple(sorted(((float(error), float(rate)) for error, rate in steps), reverse=True))
    except ValueError:
        raise ArgumentTypeError(f"“{text}” is not of the form 0.1:4,0:32") from None
