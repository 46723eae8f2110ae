"""Personal vectors in word2vec's text format."""

import math
import re
from pathlib import Path
from urllib.parse import quote

from semsort_gui.files import replacing_text
from semsort_gui.model.personal_vectors import PersonalVectors

_ESCAPED = re.compile(r"[%_\x00-\x1f]|[^\S ]")
_BRACKETS = "In brackets: the corpus's own vectors."


def key_of(term: str) -> str:
    """The format ends a key at a space. `unquote(key.replace("_", " "))` gives the term back."""
    escaped = _ESCAPED.sub(lambda found: quote(found[0]).replace("_", "%5F"), term)
    return escaped.replace(" ", "_")


def write_vectors(path: Path, personal: PersonalVectors) -> None:
    dimensions = personal.vectors.shape[1]
    line = "%s" + " %.4f" * dimensions + "\n"
    with replacing_text(path, ".vec") as file:
        file.write(f"{len(personal.rows)} {dimensions}\n")
        for term, row in personal.rows.items():
            file.write(line % (key_of(term), *personal.vectors[row].tolist()))


def describe_fidelity(personal: PersonalVectors) -> str:
    measured = [
        ("the deck, to which they were fitted", personal.deck),
        ("close pairs kept out of the fitting", personal.close),
        ("random ones", personal.random),
    ]
    figures = "; ".join(
        f"{fidelity.personal:.2f} ({fidelity.corpus:.2f}) on {name}"
        for name, fidelity in measured
        if not math.isnan(fidelity.personal)
    )
    return f"Their cosines follow the model's scores with a Spearman of {figures}. {_BRACKETS}"
