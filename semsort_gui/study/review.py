"""What a study, a move or a corpus would be, told before anything is written."""

from dataclasses import dataclass, field

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.reports import Preview
from semsort_gui.corpus.unknown import describe_unknown
from semsort_gui.questions.decks import distinct_words, word_deck_size
from semsort_gui.study.material import Material, read_plan
from semsort_gui.study.plan import StudyPlan
from semsort_gui.study.study import Study
from semsort_gui.study.wording import counted, language_name, listed
from semsort_gui.vocabulary import Pair

_EXAMPLES = 6
_MOST_LISTED = 50
_PROBLEMS_NAMED = 5
_LONGEST_SAMPLE = 300


@dataclass(frozen=True)
class Review:
    headline: str
    paragraphs: list[str]
    excerpts: list[tuple[str, str]] = field(default_factory=list)
    """(source, text)"""


def of_plan(plan: StudyPlan, index: Index) -> Review:
    material, remark = read_plan(plan)
    if material.seeks_outlook:
        fields = listed(index.categories, _MOST_LISTED)
        return Review("The quickest way to find your fields", [f"The corpus has: {fields}"])
    if material.words is not None:
        words = distinct_words(material.words)
        pairs = counted(word_deck_size(len(words)), "pair")
        headline = f"{counted(len(words), 'word')}, set side by side in {pairs}"
        return Review(headline, [f"{listed(words, _EXAMPLES)}\n{remark}", _coverage(index, words)])
    deck = material.deck(index, seed=0)
    if material.around is not None:
        headline = f"{counted(len(deck), 'neighbour')} of “{material.around}”"
        return Review(headline, [listed([word for _, word in deck], _MOST_LISTED)])
    headline, note = _reading(material, deck)
    examples = listed([f"{one}–{other}" for one, other in deck[: _EXAMPLES + 1]], _EXAMPLES)
    remark = f"{remark} {note}".strip()
    return Review(headline, [f"{examples}\n{remark}", _deck_coverage(index, deck)])


def of_move(study: Study, index: Index) -> Review:
    if index.fingerprint == study.description.fingerprint:
        return Review("The study is on this corpus now", ["Choose another, or build a new one."])
    kept = f"{counted(len(study.deck), 'pair')} and {counted(len(study.answers), 'answer')}"
    return Review(f"The study keeps its {kept}", [_deck_coverage(index, study.deck)])


def of_preview(preview: Preview) -> Review:
    paragraphs = [
        f"Categories so far: {listed(preview.categories, _MOST_LISTED)}"
        if preview.categories
        else "The texts have no categories, so topics will be found."
    ]
    if problems := preview.problems:
        more = [f"And {len(problems) - _PROBLEMS_NAMED:,} more."] * (
            len(problems) > _PROBLEMS_NAMED
        )
        paragraphs.append("\n".join(["Problems so far:", *problems[:_PROBLEMS_NAMED], *more]))
    excerpts = [
        ("  ·  ".join(filter(None, [sample.title, sample.category])), _shortened(sample.text))
        for sample in preview.contexts
    ]
    return Review(f"Preview  ·  {language_name(preview.language)}", paragraphs, excerpts)


def _shortened(text: str) -> str:
    if len(text) <= _LONGEST_SAMPLE:
        return text
    return text[:_LONGEST_SAMPLE].rsplit(" ", 1)[0] + " …"


def _reading(material: Material, deck: list[Pair]) -> tuple[str, str]:
    pairs = counted(len(deck), "pair")
    if material.ratings:
        return (
            f"{pairs} with ratings",
            "They are plotted for comparison, and teach the model nothing.",
        )
    if material.answers is None:
        return pairs, ""
    usable = len(material.usable_answers)
    note = "They are learned at once; the learning curve begins with your next answer."
    if left_out := len(material.answers) - usable:
        note += f" Left out, for setting a term or a pair against itself: {left_out:,}."
    return f"{counted(usable, 'answer')} about {pairs}", note


def _deck_coverage(index: Index, deck: list[Pair]) -> str:
    return _coverage(index, list(dict.fromkeys(term for pair in deck for term in pair)))


def _coverage(index: Index, terms: list[str]) -> str:
    unknown = [term for term in terms if term not in index]
    if not unknown:
        return "The corpus has every term."
    return (
        f"The corpus lacks {len(unknown):,} of the {len(terms):,} terms. Their pairs stay, and are "
        f"sorted by your answers alone.\n{describe_unknown(index, unknown)}"
    )
