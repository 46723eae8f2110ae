"""What can be measured on a pair of sentences. Every measure is the same in either order."""

import math
import re
from collections.abc import Callable, Hashable, Sequence
from itertools import chain, combinations, repeat

import numpy as np

from semsort_gui.model.sentences.alignment import matches
from semsort_gui.model.sentences.reading import Sentence
from semsort_gui.vocabulary import Floats

Measures = dict[str, float]
_NEGATION = re.compile(r"\b(?:no|not|never|none|nobody|nothing|neither|nor|cannot)\b|n['’]t\b")
_BROAD_DIMENSIONS = 48
TOPICS = [f"topic {number}" for number in range(1, 25)]


def of_alignment(one: Sentence, other: Sentence, strength: Floats) -> Measures:
    """How much of each sentence the other covers, with rare words counting more."""
    weights, bests = (one.weights, other.weights), (strength.max(axis=1), strength.max(axis=0))

    def covered(credit: Callable[[Floats], Floats], power: int = 1) -> list[float]:
        sides = zip(weights, bests, strict=True)
        return sorted(float((w**power * credit(b)).sum() / (w**power).sum()) for w, b in sides)

    loosely, closely = covered(lambda best: best), covered(np.square)
    missing = [w * (1 - best**2) for w, best in zip(weights, bests, strict=True)]
    totals, worst = (sorted(float(f(m)) for m in missing) for f in (np.sum, np.max))
    matched = sorted(matches(strength))
    paired = sum(strength[r, c] ** 2 * (one.weights[r] + other.weights[c]) for r, c in matched)
    in_order = [a < b for (_, a), (_, b) in combinations(matched[:60], 2)]
    left = np.concatenate([best[best < 1] for best in bests])
    return {
        "cover": _harmonic(*closely),
        "lesser cover": closely[0],
        "greater cover": closely[1],
        "loose cover": _harmonic(*loosely),
        "rare cover": _harmonic(*covered(np.square, 3)),
        "plain cover": _harmonic(*covered(np.square, 0)),
        "exact cover": _harmonic(*covered(np.floor)),
        "one-to-one cover": paired / (one.weights.sum() + other.weights.sum()),
        "lesser remainder": math.log1p(totals[0]),
        "greater remainder": math.log1p(totals[1]),
        "lesser gap": worst[0],
        "greater gap": worst[1],
        "shared weight": math.log1p(paired / 2),
        "substitutes": (left.sum() + 0.5) / (len(left) + 1),
        "word order": (sum(in_order) + 1) / (len(in_order) + 1),
        "first words": (bests[0][0] + bests[1][0]) / 2,
        "last words": (bests[0][-1] + bests[1][-1]) / 2,
    }


def of_vectors(
    one: Sentence, other: Sentence, strength: Floats, vectors: Sequence[Floats]
) -> Measures:
    """Cosines of sums of the words' vectors, which are (words, dimensions) for each sentence."""

    def sums(ones: Floats, others: Floats) -> list[Floats]:
        return [np.einsum("i,ij->j", *side) for side in zip((ones, others), vectors, strict=True)]

    whole = sums(one.weights, other.weights)
    rest = sums(
        one.weights * (strength.max(axis=1) < 1), other.weights * (strength.max(axis=0) < 1)
    )
    exact = float((strength.max(axis=1) == 1).mean())
    # The broadest dimensions say what the pair is about.
    topics = (vectors[0].mean(axis=0) + vectors[1].mean(axis=0)) / 2
    return {
        **dict(zip(TOPICS, chain(topics.tolist(), repeat(0.0)), strict=False)),
        "cosine": _cosine(whole, exact),
        "rare cosine": _cosine(sums(one.weights**3, other.weights**3), exact),
        "broad cosine": _cosine([vector[:_BROAD_DIMENSIONS] for vector in whole], exact),
        "remainders' cosine": _cosine(rest, 0.5),
    }


def of_wording(one: Sentence, other: Sentence) -> Measures:
    """Shared runs of words and letters, and the details that change what a sentence claims."""
    both = (one, other)
    stems = [tuple(word.stem for word in sentence.all_words) for sentence in both]
    letters = [f" {' '.join(sentence.tokens).lower()} " for sentence in both]
    telling = [tuple(word.stem for word in sentence.words) for sentence in both]
    fillers = [tuple(w.stem for w in sentence.all_words if not w.weight) for sentence in both]
    numbers = [{word.stem for word in sentence.words if word.is_number} for sentence in both]
    names = [_names(one), _names(other)]
    negated = [bool(_NEGATION.search(text.lower())) for text in (one.text, other.text)]
    return {
        **{f"runs of {n} words": _shared_runs(stems, n) for n in (1, 2, 3)},
        **{f"runs of {n} letters": _shared_runs(letters, n) for n in (2, 3, 5)},
        "runs of telling words": _shared_runs(telling, 2),
        "stop words": _shared_runs(fillers, 1),
        "numbers": math.log1p(len(numbers[0] | numbers[1])),
        "other numbers": math.log1p(len(numbers[0] ^ numbers[1])),
        "clashing numbers": float(bool(numbers[0] - numbers[1] and numbers[1] - numbers[0])),
        "names": math.log1p(len(names[0] | names[1])),
        "other names": math.log1p(len(names[0] - {*stems[1]}) + len(names[1] - {*stems[0]})),
        "negation": float(negated[0] != negated[1]),
    }


def of_style(one: Sentence, other: Sentence) -> Measures:
    """A shared word says more in one kind of text than in another."""
    shorter, longer = sorted([len(one.tokens), len(other.tokens)])
    words, tokens = one.words + other.words, one.tokens + other.tokens
    return {
        "length": math.log(shorter + longer),
        "length ratio": shorter / longer,
        "rarity": (one.weights.sum() + other.weights.sum()) / len(words),
        "telling words": len(words) / len(tokens),
        "word length": sum(len(word.stem) for word in words) / len(words),
    }


def _names(sentence: Sentence) -> set[str]:
    capitals = (place for place in sentence.places if place and sentence.tokens[place][0].isupper())
    return {sentence.all_words[place].stem for place in capitals}


def _shared_runs(sequences: Sequence[Sequence[Hashable]], length: int) -> float:
    """Dice's coefficient. A sequence that is too short is one run."""
    one, other = (
        set(zip(*(each[start:] for start in range(length)), strict=False)) or {tuple(each)}
        for each in sequences
    )
    return 2 * len(one & other) / (len(one) + len(other))


def _harmonic(one: float, other: float) -> float:
    return 2 * one * other / (one + other) if one + other else 0.0


def _cosine(vectors: Sequence[Floats], otherwise: float) -> float:
    one, other = vectors
    scale = math.sqrt((one * one).sum() * (other * other).sum())
    return float((one * other).sum() / scale) if scale else otherwise
