"""Numbers and names as people read them."""

from collections.abc import Sequence
from pathlib import Path

from semsort_gui.errors import SemsortError
from semsort_gui.locations import STARTER_INDEX
from semsort_gui.vocabulary import Pair

LONGEST_LINE = 200
_LONGEST_NAME = 60
_WORDS_IN_A_TERM, _LONGEST_QUOTE = 3, 40
_WITHOUT_OPTIONS = {
    " (--index on the command line)": "",
    " (`semsort export STUDY -o new.csv`)": "",
    "; --sheet chooses another": "",
    "; --terms gives another order": "",
    ", or name the choices with --column": "",
    "give --encoding": "save it as UTF-8",
    "Choose with --terms, or head": "Head",
    "Choose with --column, or head": "Head",
}


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def file_name(subject: str) -> str:
    """As much of `subject` as every system takes for the name of a file; it may be nothing."""
    kept = "".join(c for c in subject if c.isalnum() or c in " -_,'()")
    return " ".join(kept.split())[:_LONGEST_NAME].strip()


def one_line(text: str) -> str:
    """A name or a question that a person has typed, tidied."""
    if len(line := " ".join(text.split())) > LONGEST_LINE:
        raise SemsortError(f"“{line[:40]}…” is over {LONGEST_LINE} characters. Shorten it.")
    return line


def without_options(message: str) -> str:
    """For the window, which lacks the command line's options."""
    for advice, replacement in _WITHOUT_OPTIONS.items():
        message = message.replace(advice, replacement)
    return message


def listed(items: Sequence[str], most: int) -> str:
    shown = [*items[:most], "…"] if len(items) > most else items
    return ("; " if any("," in item for item in shown) else ", ").join(shown)


def pair_name(pair: Pair) -> str:
    """Short enough to stand in a sentence: tiger–cat, or “The cat sat on…” / “A cat lay down.”"""
    if all(len(text.split()) <= _WORDS_IN_A_TERM for text in pair):
        return "–".join(pair)
    return " / ".join(f"“{shortened(text, _LONGEST_QUOTE)}”" for text in pair)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0] + " …"


def corpus_name(name: str, folder: Path) -> str:
    return "Starter" if folder == STARTER_INDEX else name


def language_name(language: str) -> str:
    return "No stemming" if language == "none" else language.title()
