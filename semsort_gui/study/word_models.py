"""The word model that a study of sentences builds on, and keeps a copy of."""

from pathlib import Path
from tempfile import TemporaryDirectory

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.opening import open_index
from semsort_gui.errors import SemsortError
from semsort_gui.files import PathLike
from semsort_gui.model import model_file
from semsort_gui.model.lesson import of_words
from semsort_gui.model.loading import load_word_model
from semsort_gui.model.model import Model

_NAME = f"words{model_file.SUFFIX}"


def to_bytes(model: Model) -> bytes:
    with TemporaryDirectory() as folder:
        model.save(path := Path(folder, _NAME))
        return path.read_bytes()


def from_bytes(stored: bytes, index: Index) -> Model:
    with TemporaryDirectory() as folder:
        (path := Path(folder, _NAME)).write_bytes(stored)
        try:
            return load_word_model(path, index)
        except SemsortError as error:
            raise SemsortError("its word model is unreadable") from error


def index_for(given: Index | PathLike | None, word_model: Model | None = None) -> Index:
    """The given one, or else the word model's, or else the starter."""
    own = of_words(word_model).index if word_model else None
    chosen = given or own
    index = chosen if isinstance(chosen, Index) else open_index(chosen)
    if own:
        check_corpus(own.fingerprint, own.name, index)
    return index


def check_corpus(fingerprint: str, name: str, index: Index) -> None:
    """A word model is weights on the contexts of one corpus, and means nothing on another."""
    if index.fingerprint != fingerprint:
        raise SemsortError(
            f"The sentences build on a word model of the corpus “{name}”, which fits no other. "
            "For another corpus, start a new study without it; that can import the answers."
        )
