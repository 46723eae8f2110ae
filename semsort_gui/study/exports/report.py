"""A study's results as one HTML page that needs nothing else."""

import math
from collections import Counter
from collections.abc import Mapping
from itertools import chain, islice

from semsort_gui.model.lesson import of_words
from semsort_gui.study.exports.kinds import KINDS
from semsort_gui.study.exports.markup import Markup, joined, page, picture, section, table, tag
from semsort_gui.study.exports.report_method import method_sections
from semsort_gui.study.insights.ranking import Ranking
from semsort_gui.study.insights.wording import number_text
from semsort_gui.study.snapshot import Snapshot
from semsort_gui.study.state import State
from semsort_gui.study.wording import corpus_name, counted, listed

_MOST_PAIRS = 500
_MOST_SHIFTS = 60
_TERMS_SHOWN = 8


def report_page(snapshot: Snapshot, pictures: Mapping[str, bytes]) -> str:
    """`pictures` are SVG, by the plots' names."""
    plots = {name: picture(svg, KINDS[name].title) for name, svg in pictures.items()}
    about_words = []
    if not snapshot.state.description.is_of_sentences:
        about_words = [
            section("Category shifts", plots.pop("shifts"), *_shifts(snapshot)),
            section("Neighbours", *_neighbours(snapshot.state)),
        ]
    return page(
        snapshot.path.stem,
        tag("p", _summary(snapshot), style="lead"),
        section("Learning", *plots.values()),
        *about_words,
        *method_sections(snapshot),
        section("The deck's ranking", *_ranking(Ranking.of(snapshot.state))),
    )


def _summary(snapshot: Snapshot) -> str:
    state, corpus = snapshot.state, corpus_name(snapshot.index_name, snapshot.index_folder)
    risen = [shift.category for shift in snapshot.shifts if shift.is_supported and shift.size > 0]
    return (
        f"A Semantic Sort study: {counted(len(state.entries), 'answer')} about a deck of "
        f"{counted(len(state.deck), 'pair')}, on the corpus “{corpus}”. "
        f"The model expects to predict {snapshot.advice.agreement:.0%} of further answers. "
        + (f"The answers lean towards {listed(risen, 3)}." if risen else "")
    )


def _shifts(snapshot: Snapshot) -> list[Markup]:
    shifts, half = snapshot.shifts, _MOST_SHIFTS // 2
    note = (
        "A shift is log₂ of a category's share of all context weight, over its share at the start."
    )
    if len(shifts) > _MOST_SHIFTS:
        note += f" These are the {half} at each end of {len(shifts):,}."
        shifts = shifts[:half] + shifts[-half:]
    rows = [
        (s.category, _number(s.size, "+z.2f"), _number(s.error or math.nan), "yes" * s.is_supported)
        for s in shifts
    ]
    headings, middle = ["category", "shift", "std. error", "supported"], (len(rows) + 1) // 2
    halves = (table(headings, part, "shifts") for part in (rows[:middle], rows[middle:]) if part)
    return [tag("p", note), tag("div", *halves, style="halves")]


def _neighbours(state: State) -> list[Markup]:
    asked = (state.deck[place] for place in state.asked_places)
    counts = Counter(chain.from_iterable(asked)) or Counter(chain.from_iterable(state.deck))
    known = (term for term, _ in counts.most_common() if term in state.index)
    rows = []
    for term in islice(known, _TERMS_SHOWN):
        models = of_words(state.untrained.model), state.model
        before, after = ([word for word, _ in model.related(term)] for model in models)
        marked = [word if word in before else tag("b", word) for word in after]
        rows.append((term, ", ".join(before), joined([p for w in marked for p in (", ", w)][1:])))
    note = "The nearest terms to those most asked about, nearest first. Newcomers are in bold."
    return [tag("p", note), table(["term", "before learning", "after"], rows, "neighbours")]


def _ranking(ranking: Ranking) -> list[Markup]:
    note = "Most related first."
    if len(ranking.pairs) > _MOST_PAIRS:
        note += f" These are the first {_MOST_PAIRS}; the export of scores holds them all."
    rows = (
        (
            _number(ranking.ranks[place], ",.0f"),
            " – ".join(ranking.pairs[place]),
            _number(ranking.scores[place], ".3f"),
            _number(ranking.errors[place], ".3f"),
            _number(ranking.starting_ranks[place], ",.0f"),
            str(ranking.times_asked[place] or ""),
        )
        for place in ranking.order[:_MOST_PAIRS]
    )
    headings = ["rank", "pair", "score", "std. error", "rank at the start", "times asked"]
    return [tag("p", note), table(headings, rows, "ranking")]


def _number(value: float, form: str = ".2f") -> str:
    return "" if math.isnan(value) else number_text(value, form)
