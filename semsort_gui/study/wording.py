"""Numbers and names as people read them."""

from collections.abc import Sequence
from pathlib import Path

from semsort_gui.locations import STARTER_INDEX

_LONGEST_NAME = 60


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def file_name(subject: str) -> str:
    """As much of `subject` as every system takes for the name of a file; it may be nothing."""
    kept = "".join(c for c in subject if c.isalnum() or c in " -_,'()")
    return " ".join(kept.split())[:_LONGEST_NAME].strip()


def listed(items: Sequence[str], most: int) -> str:
    shown = [*items[:most], "…"] if len(items) > most else items
    return ("; " if any("," in item for item in shown) else ", ").join(shown)


def corpus_name(name: str, folder: Path) -> str:
    return "Starter" if folder == STARTER_INDEX else name


def language_name(language: str) -> str:
    return "No stemming" if language == "none" else language.title()
