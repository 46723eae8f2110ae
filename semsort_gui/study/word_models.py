"""The word model that a study of sentences builds on, and keeps a copy of."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import gettempdir

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.opening import open_index, remember
from semsort_gui.errors import SemsortError
from semsort_gui.files import PathLike, endings, explaining
from semsort_gui.files.scratch import private_workshop_in
from semsort_gui.model.lesson import of_words
from semsort_gui.model.loading import load_word_model
from semsort_gui.model.model import Model
from semsort_gui.study.refusals import damaged

_NAME = f"words{endings.MODEL}"


def to_bytes(model: Model) -> bytes:
    with _scratch_file() as path:
        model.save(path)
        return path.read_bytes()


def from_bytes(stored: bytes, index: Index, study: Path) -> Model:
    with _scratch_file() as path:
        path.write_bytes(stored)
        try:
            return load_word_model(path, index)
        except SemsortError as error:
            raise damaged(study, "its word model is unreadable") from error


@contextmanager
def _scratch_file() -> Iterator[Path]:
    try:
        folder = Path(gettempdir())
    except FileNotFoundError as error:
        raise SemsortError(f"Cannot write: {error.strerror}. Check the free space.") from error
    with explaining("write to", folder), private_workshop_in(folder) as workshop:
        yield workshop / _NAME


def index_for(given: Index | PathLike | None, word_model: Model | None = None) -> Index:
    """The given one, or else the word model's, or else the starter."""
    own = of_words(word_model).index if word_model else None
    chosen = given or own
    index = chosen if isinstance(chosen, Index) else open_index(chosen)
    if index.folder.is_file():  # carried by a model, whose loading notes nothing
        remember(index)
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
