"""The part of a report that is needed to cite a study and to repeat it."""

import platform
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from datetime import date
from importlib import metadata

from semsort_gui.model.lesson import AnyModel
from semsort_gui.model.model import Model
from semsort_gui.study.exports.markup import Markup, section, table, tag
from semsort_gui.study.snapshot import Snapshot
from semsort_gui.study.wording import corpus_name, counted

_LEARNERS = {
    "default": "A pair's starting score blends the weighted normalised semantic distance (WNSD) of "
    "its terms with the cosine of their vectors, if the corpus has vectors. A Thurstone model of "
    "the answers, fitted by expectation propagation, gives each category's weight, the person's "
    "tastes and each asked pair's own score. SemanticSort then moves the weights of single "
    "contexts, and what was learned about a pair is shared with the pairs that resemble it.",
    "paper": "A pair's score is minus the weighted normalised semantic distance (WNSD) of its "
    "terms. The contexts' weights were learned by SemanticSort, Algorithm 1 of the paper below.",
    "sentences": "A pair of sentences starts with a score from features such as how well their "
    "words align under a model of word relatedness. A Thurstone model of the answers, fitted by "
    "expectation propagation, gives each feature's weight and each asked pair's own score. Scores "
    "run from 0 to 5.",
}
_STRATEGIES = {
    "sort": "Questions were chosen for what they would reveal, except for one in seven: a random "
    "check, predicted before it was answered.",
    "random": "Questions were drawn at random.",
    "insertion": "Questions were chosen by binary insertion.",
}
_FIXED_LIST = "The questions were a list that was fixed in advance."
_PAPER = (
    "Ran El-Yaniv and David Yanay, Semantic Sort: A Supervised Approach to Personalized Semantic "
    "Relatedness."
)
_REPEATING = (
    "The model follows from the index, the deck, the settings and the answers alone. With the same "
    "seed, the same answers also bring the same questions, unless one was changed or asked for."
)


def method_sections(snapshot: Snapshot) -> list[Markup]:
    description = snapshot.state.description
    settings, script = description.settings, description.script
    chosen = _FIXED_LIST if script.fixed else _STRATEGIES[settings.strategy]
    asking = f"Each question set two pairs side by side, under “{description.wording}” {chosen}"
    if script.repeat_share:
        asking += f" About {script.repeat_share:.0%} were repeats, to measure consistency."
    citation = f"Semantic Sort {_version('semsort-gui')} (software). Its method builds on: {_PAPER}"
    return [
        section("Method", tag("p", asking), tag("p", _LEARNERS[settings.learner])),
        section(
            "Citing and repeating",
            tag("p", citation),
            tag("p", _REPEATING),
            table([], [fact for fact in _facts(snapshot).items() if fact[1]], "facts"),
        ),
    ]


def _facts(snapshot: Snapshot) -> dict[str, str]:
    state, index = snapshot.state, snapshot.state.index
    settings = asdict(state.description.settings)
    choices = Counter(entry.answer.choice for entry in state.entries)
    checks = sum(entry.answer.question.is_check for entry in state.entries)
    days = sorted({entry.answered_at[:10] for entry in state.entries if not entry.is_imported})
    libraries = (f"{name} {_version(name)}" for name in ("numpy", "scipy", "numba", "PyStemmer"))
    return {
        "Corpus": f"{corpus_name(index.name, index.folder)}: "
        f"{counted(index.context_count, 'context')}, {counted(index.term_count, 'term')}, "
        f"{counted(len(index.categories), 'category', 'categories')}, "
        f"{counted(len(index.vectors), 'vector')}; stemmer: {index.analyser.language}",
        "Index fingerprint": index.fingerprint,
        "Corpus changed after answer": ", ".join(map(str, state.description.moved_after)),
        "Seed": str(settings.pop("seed")),
        "Study settings": _assignments(settings),
        **_about_the_model(state.lesson.model),
        "Answers": f"{len(state.entries):,}, with {counted(choices['tie'], 'tie')}, "
        f"{counted(choices['skip'], 'skip')} and {counted(checks, 'check')}; "
        f"{snapshot.imported_count:,} imported",
        "Answered (UTC)": " to ".join(dict.fromkeys(days[:1] + days[-1:])),
        "Questions planned": str(state.description.script.length or ""),
        "Checks removed": str(len(state.description.removed_checks) or ""),
        "Compared with": snapshot.ratings_name,
        "Versions": f"Semantic Sort {_version('semsort-gui')}, "
        f"Python {platform.python_version()}, {', '.join(libraries)}",
        "Report made": date.today().isoformat(),
    }


def _about_the_model(model: AnyModel) -> dict[str, str]:
    if isinstance(model, Model):
        return {"Learner settings": _assignments(model.settings)}
    asked = counted(len(model.words.asked_pairs), "pair")
    return {"Word model": f"learner: {model.words.learner}; asked about {asked}"}


def _assignments(settings: Mapping[str, object]) -> str:
    return ", ".join(f"{name}={value}" for name, value in settings.items())


def _version(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "(version unknown)"
