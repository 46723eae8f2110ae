"""What a study, a move or a corpus would be, told before anything is written."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.reports import Preview
from semsort_gui.corpus.terms import split_tokens
from semsort_gui.corpus.unknown import describe_unknown
from semsort_gui.model.model import Model
from semsort_gui.questions.decks import distinct_words, word_deck_size
from semsort_gui.study.material import Material, read_plan
from semsort_gui.study.plan import StudyPlan
from semsort_gui.study.study import Study
from semsort_gui.study.wording import corpus_name, counted, language_name, listed, shortened
from semsort_gui.vocabulary import Pair, plain

_EXAMPLES = 6
_MOST_LISTED = 50
_PROBLEMS_NAMED = 5
_PAIRS_SAMPLED = 300
_LONGEST_SAMPLE = 300


@dataclass(frozen=True)
class Review:
    headline: str
    paragraphs: list[str]
    excerpts: list[tuple[str, str]] = field(default_factory=list)
    """(source, text)"""
    is_of_sentences: bool = False


def of_plan(plan: StudyPlan, index: Index, read_word_model: Callable[[Path], Model]) -> Review:
    material, remark = read_plan(plan)
    if material.sentences is not None:
        model = read_word_model(plan.word_model) if plan.word_model else None
        return _of_sentences(material, remark, model.index if model else index, model)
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
    study.check_move(index)
    coverage = _word_coverage if study.description.is_of_sentences else _deck_coverage
    return Review(f"The study keeps its {kept}", [coverage(index, study.deck)])


def of_preview(preview: Preview) -> Review:
    paragraphs = [
        f"Categories so far: {listed(preview.categories, _MOST_LISTED)}"
        if preview.categories
        else "The texts have no categories, so topics will be found."
    ]
    if problems := preview.problems:
        lines = ["Problems so far:", *problems[:_PROBLEMS_NAMED]]
        if len(problems) > _PROBLEMS_NAMED:
            lines.append(f"And {len(problems) - _PROBLEMS_NAMED:,} more.")
        paragraphs.append("\n".join(lines))
    excerpts = [
        (
            "  ·  ".join(filter(None, [sample.title, sample.category])),
            shortened(sample.text, _LONGEST_SAMPLE),
        )
        for sample in preview.contexts
    ]
    return Review(f"Preview  ·  {language_name(preview.language)}", paragraphs, excerpts)


def _of_sentences(material: Material, remark: str, index: Index, words: Model | None) -> Review:
    deck = material.deck(index, seed=0)
    headline, note = _reading(material, deck)
    example = "\n".join(shortened(sentence, _LONGEST_SAMPLE) for sentence in deck[0])
    basis = ""
    if words:
        corpus = corpus_name(index.name, index.folder)
        basis = f"The study keeps a copy of the word model, and stays on its corpus, “{corpus}”."
    notes = " ".join(filter(None, [remark, note, _word_coverage(index, deck), basis]))
    return Review(headline, [example, notes], is_of_sentences=True)


def _reading(material: Material, deck: list[Pair]) -> tuple[str, str]:
    pairs = counted(len(deck), "pair" if material.sentences is None else "sentence pair")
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


def _word_coverage(index: Index, deck: list[Pair]) -> str:
    text = " ".join(
        sentence for pair in deck[:: 1 + len(deck) // _PAIRS_SAMPLED] for sentence in pair
    )
    words = (token for token in split_tokens(text) if token.isalpha())
    known = [word in index for word in words if plain(word) not in index.analyser.stop_words]
    if known and all(known):
        return "The corpus knows their words."
    share = 100 * sum(known) // max(len(known), 1)
    return f"The corpus knows {share}% of their words; the others are matched by spelling."


def _coverage(index: Index, terms: list[str]) -> str:
    unknown = [term for term in terms if term not in index]
    if not unknown:
        return "The corpus has every term."
    return (
        f"The corpus lacks {len(unknown):,} of the {len(terms):,} terms. Their pairs stay, and are "
        f"sorted by your answers alone.\n{describe_unknown(index, unknown)}"
    )
