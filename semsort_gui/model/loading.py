"""Opening a model file of either kind."""

from collections.abc import Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

from semsort_gui.corpus.index import Index
from semsort_gui.corpus.opening import find_index
from semsort_gui.errors import MissingIndexError, SemsortError
from semsort_gui.files import PathLike
from semsort_gui.model import index_bundle, model_file
from semsort_gui.model.model import Model
from semsort_gui.model.parameters import Parameters
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.vocabulary import as_pair


def load_model(path: PathLike, index: Index | PathLike | None = None) -> Model | SentenceModel:
    """Open a saved model. `index` is needed only if its index is neither in it nor known here."""
    path = Path(path)
    try:
        description, arrays = model_file.read(path)
        parameters = Parameters(**{field.name: arrays[field.name] for field in fields(Parameters)})
        found = _index_of(path, description["index"], index)
        asked_pairs = [as_pair(pair) for pair in description["asked_pairs"]]
        parameters.check(found, len(asked_pairs))
        if description["learner"] not in ("default", "paper"):
            raise ValueError("its learner is unknown")
        settings = dict(description["settings"])
        words = Model(found, description["learner"], settings, parameters, asked_pairs)
        if description["format_version"] == model_file.WORD_FORMAT:
            return words
        return SentenceModel.from_file(words, description, arrays)
    except model_file.DAMAGE as error:
        raise SemsortError(
            f"{path} is damaged or is not a model ({error}). Export it again from its study."
        ) from error


def load_word_model(path: PathLike, index: Index | PathLike | None = None) -> Model:
    model = load_model(path, index)
    if isinstance(model, SentenceModel):
        raise SemsortError(f"{path} is a model of sentences. Give a model of words here.")
    return model


def _index_of(path: Path, needed: Mapping[str, Any], given: Index | PathLike | None) -> Index:
    fingerprint = str(needed["fingerprint"])
    try:
        return find_index(fingerprint, needed["name"], path, given)
    except MissingIndexError:
        if given is None and (bundled := index_bundle.unpack(path, fingerprint)):
            return bundled
        raise
