"""What an export is made from: a study at one moment, or only a model."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from semsort_gui.errors import SemsortError
from semsort_gui.model.lesson import AnyModel
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.study.snapshot import Snapshot
from semsort_gui.vocabulary import Pair, plain


@dataclass(frozen=True)
class Subject:
    source: Snapshot | AnyModel

    @property
    def model(self) -> AnyModel:
        return self.source.state.lesson.model if isinstance(self.source, Snapshot) else self.source

    @property
    def is_of_sentences(self) -> bool:
        return isinstance(self.model, SentenceModel)

    @property
    def deck(self) -> Sequence[Pair]:
        """A model knows only the pairs that were asked."""
        source = self.source
        return source.state.deck if isinstance(source, Snapshot) else source.asked_pairs

    @property
    def snapshot(self) -> Snapshot:
        if not isinstance(self.source, Snapshot):
            raise SemsortError(
                "This export needs the answers, and a model has none. Give its study."
            )
        return self.source

    def terms(self, words: Sequence[str] | None = None) -> list[str]:
        """The given words, or the deck's terms with those asked about first; each only once."""
        given = chain(*self.model.asked_pairs, *self.deck) if words is None else words
        spellings: dict[str, str] = {}
        for term in given:
            spellings.setdefault(plain(term), term)
        return list(spellings.values())
