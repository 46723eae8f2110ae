"""What an export is made from: a study at one moment, or only a model."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from semsort_gui.errors import SemsortError
from semsort_gui.model.lesson import AnyModel
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.study.snapshot import Snapshot
from semsort_gui.study.state import State
from semsort_gui.vocabulary import Pair, plain


@dataclass(frozen=True)
class Subject:
    source: Snapshot | State | AnyModel
    """Only plots and reports need a whole snapshot, with its advice and next question."""

    @property
    def is_model_alone(self) -> bool:
        return isinstance(self.source, AnyModel)

    @property
    def model(self) -> AnyModel:
        return self.source if isinstance(self.source, AnyModel) else self.state.lesson.model

    @property
    def is_of_sentences(self) -> bool:
        return isinstance(self.model, SentenceModel)

    @property
    def deck(self) -> Sequence[Pair]:
        """A model knows only the pairs that were asked."""
        return self.model.asked_pairs if self.is_model_alone else self.state.deck

    @property
    def state(self) -> State:
        return self.source if isinstance(self.source, State) else self.snapshot.state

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
