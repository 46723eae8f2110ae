"""What an index's parts must be. Kernels check no bounds, and checksums vouch for no writer."""

from itertools import filterfalse
from pathlib import Path
from typing import Any

import numpy as np

from semsort_gui.errors import MissingIndexError
from semsort_gui.locations import STARTER_INDEX
from semsort_gui.vocabulary import Ints

MISFIT = "its files do not fit together"
_DIMENSIONS = range(12, 1025)
"""The model takes twelve for topics, and holds a square matrix over them all."""
_LONGEST_CAUSE = 200


def require(*conditions: object) -> None:
    if not all(conditions):
        raise ValueError(MISFIT)


def are_starts(starts: Ints, count: int, total: int) -> bool:
    ends_fit = len(starts) == count + 1 and starts[0] == 0 and starts[-1] == total
    return bool(ends_fit and (starts[1:] > starts[:-1]).all())


def are_below(numbers: Ints, limit: int) -> bool:
    return bool(len(numbers) == 0 or (numbers.min() >= 0 and numbers.max() < limit))


def are_vectors(rows: Ints) -> bool:
    return rows.shape[1] in _DIMENSIONS if len(rows) else not rows.shape[1]


def texts(value: Any) -> list[str]:
    """A list of strings. JSON can hold half a character, which nothing could show or store."""
    require(isinstance(value, list))
    try:
        "".join(filterfalse(str.isascii, value)).encode()
    except UnicodeEncodeError:
        return [text.encode(errors="replace").decode() for text in value]
    return value  # type: ignore[no-any-return]


def documents(stored: Any, context_documents: Ints) -> dict[str, Any]:
    titles, paths = texts(stored["titles"]), texts(stored["category_paths"])
    places = np.fromiter(stored["document_paths"], np.int32)
    require(
        len(places) == len(titles),
        are_below(places, len(paths)),
        are_below(context_documents, len(titles)),
    )
    return {"titles": titles, "category_paths": paths, "document_paths": places}


def damaged(place: Path, cause: object) -> MissingIndexError:
    where = f"in {place}" if place.is_file() else place
    return MissingIndexError(f"The index {where} is damaged: {briefly(cause)}. {remedy(place)}")


def briefly(cause: object) -> str:
    """An error may quote any amount of the file."""
    shown = f"{cause} is missing or unknown" if isinstance(cause, KeyError) else str(cause)
    return "".join(c if c.isprintable() else " " for c in shown[:_LONGEST_CAUSE])


def remedy(place: Path) -> str:
    if place.is_file():
        return "Get a new copy of the model, exported with its index."
    is_starter = place == STARTER_INDEX
    return "Install Semantic Sort again." if is_starter else "Build it again with `semsort index`."
