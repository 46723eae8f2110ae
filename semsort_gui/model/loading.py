"""Opening a model file of either kind."""

import json
import re
from collections.abc import Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

from semsort_gui.corpus.checks import briefly
from semsort_gui.corpus.index import Index
from semsort_gui.corpus.model_zip import carries_index
from semsort_gui.corpus.opening import find_index, open_unnoted
from semsort_gui.corpus.storage import DAMAGE
from semsort_gui.errors import MissingIndexError, SemsortError
from semsort_gui.files import PathLike
from semsort_gui.files.endings import SIGNATURES, STUDY, head_of
from semsort_gui.model import model_file
from semsort_gui.model.model import Model
from semsort_gui.model.parameters import Parameters, stored_pairs
from semsort_gui.model.sentences.model import SentenceModel

_FINGERPRINT = re.compile(r"[0-9a-f]{24}")
_MOST_SETTINGS_BRACKETS = 200


def load_model(path: PathLike, index: Index | PathLike | None = None) -> Model | SentenceModel:
    """Open a saved model. `index` is needed only if its index is neither in it nor known here."""
    path = Path(path)
    try:
        description, arrays = model_file.read(path)
        parameters = Parameters(**{field.name: arrays[field.name] for field in fields(Parameters)})
        found = _index_of(path, description["index"], index)
        asked_pairs = stored_pairs(description["asked_pairs"])
        parameters.check(found, len(asked_pairs))
        if description["learner"] not in ("default", "paper"):
            raise ValueError("its learner is unknown")
        settings = _checked_settings(description["settings"])
        words = Model(found, description["learner"], settings, parameters, asked_pairs)
        if description["format_version"] == model_file.WORD_FORMAT:
            return words
        return SentenceModel.from_file(words, description, arrays)
    except DAMAGE as error:
        if re.search(SIGNATURES[STUDY], head_of(path)):
            raise SemsortError(
                f"{path} is a study. Export its model (`semsort export STUDY -o me.semmodel`), "
                "and give that."
            ) from error
        raise SemsortError(
            f"{path} is damaged or is not a model ({briefly(error)}). "
            "Export it again from its study."
        ) from error


def load_word_model(path: PathLike, index: Index | PathLike | None = None) -> Model:
    model = load_model(path, index)
    if isinstance(model, SentenceModel):
        raise SemsortError(f"{path} is a model of sentences. Give a model of words here.")
    return model


def _index_of(path: Path, needed: Mapping[str, Any], given: Index | PathLike | None) -> Index:
    """A carried index may only claim its fingerprint, so a folder that is known here goes first."""
    fingerprint = needed["fingerprint"]
    if not _FINGERPRINT.fullmatch(fingerprint):
        raise ValueError("its index's fingerprint is unreadable")
    has_own = given is None and carries_index(path)
    try:
        known = find_index(fingerprint, briefly(needed["name"]), path, given)
        if not (has_own and known.folder.is_file()):
            return known
    except MissingIndexError:
        if not has_own:
            raise
    carried = open_unnoted(path.resolve())
    if carried.fingerprint != fingerprint:
        raise ValueError("it holds another index than the one that it was made with")
    return carried


def _checked_settings(stored: Any) -> dict[str, Any]:
    """They are only shown and saved again, which deep nesting or half a character would stop."""
    text = json.dumps(settings := dict(stored), ensure_ascii=False).encode()
    if text.count(b"[") + text.count(b"{") > _MOST_SETTINGS_BRACKETS:
        raise ValueError("its settings are unreadable")
    return settings
