"""Comparisons and groups in words, the same for the window and the command line."""

import math
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from semsort_gui.study.wording import counted, listed

if TYPE_CHECKING:
    from semsort_gui.study.people.agreement import Agreement
    from semsort_gui.study.people.comparison import Comparison
    from semsort_gui.study.people.group import Contribution, Group

NO_ANSWERS_IN_A_MODEL = "A model holds no answers; give its study or its exported answers."
TOO_FEW_FOR_A_GROUP = "A group needs the answers of two different people. Add someone's."
TWO_KINDS = "Answers about words and answers about sentences cannot be set side by side."
WEIGHTING = "Every answer counts the same, so whoever gave more answers has more say."
PERCENTILES = (
    "Percentiles among the pairs compared; 100 is the most related. "
    "In brackets: the model's guess at a pair never judged."
)
LEARNED = (
    "“Learned” leaves out the corpus's own order: near 1 the answers moved both models the same "
    "way, near 0 in unrelated ways. It is rough: even people who answer at random can reach 0.4, "
    "with few answers or on the same questions."
)


def distinct_names(names: Iterable[str]) -> list[str]:
    distinct: list[str] = []
    for name in names:
        numbered, number = name, 1
        while numbered in distinct:
            number += 1
            numbered = f"{name} ({number})"
        distinct.append(numbered)
    return distinct


def figure(value: float, form: str = "z.2f") -> str:
    return "–" if math.isnan(value) else format(value, form)


def interval(agreement: "Agreement") -> str:
    return "–" if math.isnan(agreement.spearman) else " to ".join(map(figure, agreement.interval))


def equal_answers(agreement: "Agreement") -> str:
    count = agreement.shared_questions
    return f"{agreement.equal_answers:.0%} of {count:,}" if count else "–"


AGREEMENT_COLUMNS: dict[str, Callable[["Agreement"], str]] = {
    "Person": lambda each: each.one,
    "With": lambda each: each.other,
    "Spearman": lambda each: figure(each.spearman),
    "95% interval": interval,
    "Untrained": lambda each: figure(each.untrained),
    "Learned": lambda each: figure(each.learned),
    "Same answers": equal_answers,
}


def percentile(value: float, is_asked: bool) -> str:
    return f"{value:.0f}" if is_asked else f"({value:.0f})"


def factor(shift: float) -> str:
    return f"×{2**shift:.{0 if shift > 3.3 else 1 if shift > 1 else 2}f}"


def describe_pairs(comparison: "Comparison") -> str:
    pairs, unscored = counted(len(comparison.pairs), "pair"), comparison.unscored_count
    basis = {
        "shared": f"Measured on the {pairs} that their decks share.",
        "joined": f"Their decks share few pairs, so this is measured on all their {pairs}.",
        "reference": f"These models name no pairs, so this is measured on {pairs} of WordSim353.",
    }[comparison.basis]
    return f"{basis} Left out: {unscored:,} that not every model can score." if unscored else basis


def describe_agreement(agreement: "Agreement") -> str:
    one, other = agreement.one, agreement.other
    if math.isnan(agreement.spearman):
        parts = [f"The models of {one} and {other} rank too few of the same pairs to compare."]
    else:
        parts = [
            f"The models of {one} and {other} agree at {figure(agreement.spearman)} "
            f"(Spearman; 95% interval {interval(agreement)}).",
            f"Untrained, they would agree at {figure(agreement.untrained)}, by the corpus alone.",
            "It takes more answers from both to tell whether they learned alike."
            if math.isnan(agreement.learned)
            else f"What they learned beyond it agrees at {figure(agreement.learned)}.",
        ]
    if count := agreement.shared_questions:
        parts.append(
            f"They gave the same answer to {agreement.equal_answers:.0%} "
            f"of the {counted(count, 'question')} that both answered."
        )
    return " ".join(parts)


def describe_other_indexes(comparison: "Comparison") -> str:
    """Empty if all have the same index."""
    apart = [name for name in comparison.names if name not in comparison.shifts]
    return (
        f"Not shown: {listed(apart, 5)}. Another corpus has other categories, so only pairs and "
        "neighbours compare. To compare shifts, move the studies to one corpus."
    ) * bool(apart and comparison.shifts)


def describe_contribution(given: "Contribution") -> str:
    repeated = f"; {given.repeated:,} also in another file" * bool(given.repeated)
    return f"{counted(given.answers, 'answer')} ({given.share:.0%}){repeated}"


def describe_group(group: "Group") -> str:
    people = sum(given.answers > 0 for given in group.contributions)
    return f"{len(group.answers):,} answers of {people:,} people, among {len(group.deck):,} pairs"
