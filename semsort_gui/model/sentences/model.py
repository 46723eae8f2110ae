"""One person's model of how alike two sentences are."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from semsort_gui.corpus.index import Index
from semsort_gui.files import PathLike
from semsort_gui.model import model_file
from semsort_gui.model.model import Model
from semsort_gui.model.parameters import LARGEST, is_within, stored_pairs
from semsort_gui.model.sentences.alignment import Link, links, strengths
from semsort_gui.model.sentences.features import FEATURES, UNTRAINED_WEIGHTS, features_of
from semsort_gui.model.sentences.precedents import MOST_PRECEDENTS, Precedents
from semsort_gui.model.sentences.reading import Reader, has_words
from semsort_gui.model.sentences.scale import Scale
from semsort_gui.model.sentences.trees import Trees
from semsort_gui.vocabulary import Floats, Pair, as_pair, as_pairs, pair_key

# A sentence beside itself gets nearly 5, a usual pair 3, and one with nothing in common under 0.5.
_UNTRAINED_SCALE = Scale(1.5, 0.5)
_OWN = "sentence_"
"""Starts the names of its arrays in a file, beside those of the word model."""


@dataclass(frozen=True, eq=False, repr=False)
class SentenceModel:
    words: Model
    weights: Floats
    """One for each feature."""
    trees: Trees
    precedents: Precedents
    """What these and the trees give is added to the weighted features."""
    scale: Scale
    """From raw scores to 0-5."""
    asked_pairs: Sequence[Pair] = ()
    asked_raw: Floats = field(default_factory=lambda: np.empty(0))
    """The sorter's raw scores of the pairs asked, which hold more than features can express."""

    @classmethod
    def untrained(cls, words: Model) -> "SentenceModel":
        trees, precedents = Trees.of([], len(FEATURES)), Precedents.none(len(FEATURES))
        return cls(words, UNTRAINED_WEIGHTS.copy(), trees, precedents, _UNTRAINED_SCALE)

    @property
    def index(self) -> Index:
        return self.words.index

    def score(self, pairs: Iterable[Pair]) -> Floats:
        """From 0 to 5, and the same in either order. 0 if a sentence has no words."""
        listed = as_pairs(list(pairs))
        return self.score_prepared(listed, self.features(listed))

    def score_prepared(self, pairs: Sequence[Pair], features: Floats) -> Floats:
        """`score` for pairs that are measured once and scored by many models."""
        raw = self.raw(features)
        for place, pair in enumerate(pairs):
            if not all(map(has_words, pair)):
                raw[place] = -np.inf
            if self._asked:
                raw[place] = self._asked.get(pair_key(pair), raw[place])
        with np.errstate(invalid="ignore"):  # a flat scale times infinity
            return np.nan_to_num(self.scale(raw))

    def features(self, pairs: Iterable[Pair]) -> Floats:
        """(pairs, features), each with a mean of roughly 0 and a deviation of roughly 1."""
        return features_of(self.words, map(as_pair, pairs))

    def raw(self, features: Floats) -> Floats:
        """What `scale` turns into scores. Over varied pairs, its deviation is about 1."""
        # einsum adds in the same order whatever the batch; a matrix product need not.
        raw: Floats = np.einsum("ij,j->i", features, self.weights)
        raw = raw + self.precedents.predict(features)
        return raw + self.trees.predict(features) if len(self.trees) else raw

    def align(self, one: str, other: str) -> list[Link]:
        """The words that stand in for each other, each at most once, in the order of `one`."""
        first, second = map(Reader(self.words).read, sorted([one, other]))
        found = links(first, second, *strengths(self.words, [(first, second)]))
        return sorted(found if one <= other else (Link(b, a, s) for a, b, s in found))

    def with_answers(
        self, weight_changes: Floats, asked_pairs: Sequence[Pair], asked_raw: Floats
    ) -> "SentenceModel":
        """The asked pairs replace any earlier ones."""
        weights, raw = self.weights + weight_changes, np.asarray(asked_raw, np.float64)
        return replace(self, weights=weights, asked_pairs=asked_pairs, asked_raw=raw)

    def disclosure(self, with_index: bool = False) -> str:
        """What someone who is given the saved file can read from it."""
        own = "It holds no sentences."
        if self.asked_pairs:
            own = f"It shows the {len(self.asked_pairs):,} sentence pairs asked, and their scores."
        if rated := len(self.precedents.corrections):
            own += f" Of {rated:,} rated pairs it shows the topics, other measures and ratings."
        words = self.words.disclosure(with_index).removeprefix("It ")
        return f"{own} Its word model {words}"

    def save(self, path: PathLike, *, with_index: bool = False) -> None:
        """The file holds the word model too."""
        description = self.words.description() | {
            "sentences": {"features": list(FEATURES), "asked_pairs": list(self.asked_pairs)}
        }
        own = {"weights": self.weights, "scale": np.array(self.scale), "asked_raw": self.asked_raw}
        own |= self.trees.arrays() | self.precedents._asdict()
        arrays = {_OWN + name: array for name, array in own.items()}
        model_file.write(
            Path(path),
            description,
            vars(self.words.parameters) | arrays,
            self.index if with_index else None,
            model_file.SENTENCE_FORMAT,
        )

    @classmethod
    def from_file(
        cls, words: Model, description: Mapping[str, Any], arrays: Mapping[str, np.ndarray]
    ) -> "SentenceModel":
        """Raises one of storage.DAMAGE unless it all fits together."""
        own = {name.removeprefix(_OWN): a for name, a in arrays.items() if name.startswith(_OWN)}
        if description["sentences"]["features"] != list(FEATURES):
            raise ValueError("its features are unknown")
        asked = stored_pairs(description["sentences"]["asked_pairs"])
        width, rated = len(FEATURES), min(own["corrections"].size, MOST_PRECEDENTS)
        shapes = {"weights": (width,), "scale": (2,), "asked_raw": (len(asked),)}
        for name, shape in (shapes | {"features": (rated, width), "corrections": (rated,)}).items():
            array = own[name]
            if array.dtype != np.float64 or array.shape != shape or not is_within(array, LARGEST):
                raise ValueError(f"{_OWN}{name} holds the wrong numbers")
        trees, scale = Trees.from_arrays(own, width), Scale(*own["scale"].tolist())
        # Copies, since a read-only array would have the kernel compiled again.
        precedents = Precedents(own["features"].copy(), own["corrections"].copy())
        return cls(words, own["weights"], trees, precedents, scale, asked, own["asked_raw"])

    @cached_property
    def _asked(self) -> dict[Pair, float]:
        return dict(zip(map(pair_key, self.asked_pairs), self.asked_raw.tolist(), strict=True))
