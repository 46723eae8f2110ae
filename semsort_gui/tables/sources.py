"""Where a table comes from, and what its owner says about it."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from semsort_gui.errors import SemsortError


@dataclass(frozen=True)
class Pasted:
    """What a person pasted or typed."""

    text: str
    name: ClassVar[str] = "the pasted text"

    def __str__(self) -> str:
        return self.name


Source = Path | Pasted


@dataclass(frozen=True)
class TableOptions:
    """What is not given is found. A column or sheet is a name, or a number from 1."""

    terms: tuple[str, ...] = ()
    """One column for words, two for pairs, three for triplets, four for answers."""
    column: str | None = None
    """The ratings, or the answers' choices."""
    sheet: str | None = None
    encoding: str | None = None
    sentences: bool = False
    """The terms are sentences, however short."""

    def __post_init__(self) -> None:
        if len(self.terms) > 4:
            raise SemsortError("--terms takes at most four columns. Put it after the table's name.")
        try:
            "a".encode(self.encoding or "utf-8")
        except (LookupError, ValueError):
            raise SemsortError(
                f"“{self.encoding}” is no encoding. Give --encoding one such as cp1252 or utf-8."
            ) from None


AUTOMATIC = TableOptions()


def mistake_at(source: Source, line: int, message: str) -> SemsortError:
    return SemsortError(f"{source}, line {line}: {message}.")
