"""Groups and comparisons. Each of WordSim353's single raters answers a study of their own."""

from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
from report import print_table, run_tables, summarise

from semsort_gui import open_index
from semsort_gui.metrics import spearman
from semsort_gui.simulation.raters import Rater
from semsort_gui.study.loop import Loop, Settings
from semsort_gui.study.people.agreement import Agreement, PersonScores
from semsort_gui.study.people.group import Group
from semsort_gui.study.people.sheets import AnswerSheet
from semsort_gui.tables.answers import TimedAnswer
from semsort_gui.tables.ratings import read_ratings
from semsort_gui.vocabulary import Answer

SETS = (1, 2)
COUNTS = (30, 100)
GROUP_SIZE = 5
DRAWS = 10


@cache
def rated(data: Path, number: int):
    """The deck, and each rater's ratings of it."""
    ratings = read_ratings(data / "ratings" / f"wordsim353-raters-set{number}.csv")
    kept = [place for place, (one, other) in enumerate(ratings.pairs) if one != other]
    return [ratings.pairs[p] for p in kept], np.array([*ratings.raters.values()])[:, kept]


def answer(deck, scores, count: int, seed: int) -> list[TimedAnswer]:
    loop, rater, given = Loop(open_index(), deck, Settings(seed)), Rater(deck, scores), []
    for _ in range(count):
        question = loop.next_question()
        loop.add(question, choice := rater(question))
        given.append(TimedAnswer(Answer(question, choice), "", None))
    return given


@cache
def answers_of(data: Path, number: int, rater: int) -> list[TimedAnswer]:
    deck, ratings = rated(data, number)
    return answer(deck, ratings[rater], max(COUNTS), seed=100 + rater)


def learned(deck, answers):
    return AnswerSheet("", deck, answers).learn(open_index()).score(deck)


def groups(data: Path) -> None:
    """Spearman with the mean ratings of the raters outside the group."""

    def row(number: int, count: int) -> list:
        deck, ratings = rated(data, number)
        answers = [answers_of(data, number, rater) for rater in range(len(ratings))]
        singles = [learned(deck, own[:count]) for own in answers]

        def merged(members, each: int):
            sheets = [AnswerSheet("", deck, answers[member][:each]) for member in members]
            return Group(sheets, open_index()).model.score(deck)

        results = []
        for draw in range(DRAWS):
            order = np.random.default_rng(draw).permutation(len(ratings))
            members, truth = order[:GROUP_SIZE], ratings[order[GROUP_SIZE:]].mean(axis=0)
            alone = [spearman(singles[member], truth) for member in members]
            together = [spearman(merged(members, n), truth) for n in (count, count // GROUP_SIZE)]
            results.append(
                [spearman(learned(deck, []), truth), np.mean(alone), max(alone), *together]
            )
        return [f"set {number}, {count} each", *summarise(results)]

    headings = ["answers", "untrained", "one person", "best of five", "**five merged**"]
    print_table([*headings, "a fifth of each"], (row(n, count) for n in SETS for count in COUNTS))


def agreements(data: Path) -> None:
    """What `compare` says of two people on set 1: the mean, and the middle 90% of all twos."""
    deck, ratings = rated(data, 1)
    untrained, generator = learned(deck, []), np.random.default_rng(0)
    strangers = [
        answer(deck, generator.permutation(r), max(COUNTS), n) for n, r in enumerate(ratings)
    ]
    raters = [answers_of(data, 1, rater) for rater in range(len(ratings))]

    def row(name: str, people, count: int) -> list[str]:
        standings = [
            PersonScores("", learned(deck, own[:count]), untrained, None) for own in people
        ]
        found = [Agreement.of(*two) for two in combinations(standings, 2)]
        columns = np.array([(each.spearman, each.learned) for each in found]).T
        spans = ((c.mean(), *np.percentile(c, [5, 95])) for c in columns)
        return [f"{name}, {count}", *("{:z.2f} ({:z.2f} to {:z.2f})".format(*s) for s in spans)]

    def tossed(timed: TimedAnswer) -> TimedAnswer:
        choice = ("first", "second")[generator.integers(2)]
        return timed._replace(answer=Answer(timed.answer.question, choice))

    kinds = {
        "two raters": raters,
        "two with shuffled ratings": strangers,
        "two tossing coins on the same questions": [[*map(tossed, raters[0])] for _ in raters],
    }
    rows = (row(name, people, count) for name, people in kinds.items() for count in (10, *COUNTS))
    print_table(["people, answers each", "Spearman", "learned"], rows)


if __name__ == "__main__":
    run_tables(__doc__, [groups, agreements])
