"""The headings that say where a table's terms are."""

import re
from itertools import pairwise

from semsort_gui.tables.numbers import is_number

_TERM = r"(?:word|term|w|t|item|concept|stimulus|wort|mot|palabra|parola)"
_NUMBERING = r"{}(?P<after>[1-4a-d]|one|two)|(?P<before>first|second|left|right){}"
_NUMBERED = re.compile(_NUMBERING.format(_TERM, "(?:word|term|item)"))
_SENTENCE = r"(?:sentence|sent|text|satz)"
_NUMBERED_SENTENCE = re.compile(_NUMBERING.format(_SENTENCE, _SENTENCE))
_ORDINALS = {"a": 1, "b": 2, "c": 3, "d": 4, "one": 1, "two": 2}
_ORDINALS |= {"first": 1, "second": 2, "left": 1, "right": 2}
_PLAIN = {
    ("word", "word"), ("term", "term"), ("a", "b"), ("word", "relatedword"), ("source", "target"),
    ("cue", "target"), ("prime", "target"), ("cue", "response"), ("word", "synonym"),
    ("word", "antonym"), ("word", "associate"), ("word", "related"), ("term", "relatedterm"),
}  # fmt: skip
_HEAD = re.compile(r"head|anchor|reference|ref|query|target|center|centre|cue|probe|pivot")
_WINNER = re.compile(r"winner|positive|pos|chosen|closer|near|nearer|preferred|similar")
_LOSER = re.compile(r"loser|negative|neg|rejected|farther|further|far|other|dissimilar")
_OPTION = r"(?:option|choice|candidate|alternative)"
_LEFT, _RIGHT = re.compile(rf"left|{_OPTION}[1a]"), re.compile(rf"right|{_OPTION}[2b]")
_WORDS = re.compile(r"(word|term|item|concept)s?(list)?|stimul(us|i)|vocabulary|wort|wörter")
_ASIDE = re.compile(r"(note|comment|remark|definition|tag)s?|pos|category|frequency|freq|count|id|")
_CHOICE = re.compile(r"choice|answer|response|winner|chosen")


def squash(heading: str) -> str:
    """ "Word 1", "word_1" and "WORD1" are one heading."""
    return re.sub(r"[\W_]", "", heading.casefold())


def certain_term_columns(cells: list[str]) -> list[int]:
    """From headings that nobody would ask about: two for pairs, three or four for answers."""
    names = [squash(cell) for cell in cells]
    offered = _find_all(names, _HEAD, _LEFT, _RIGHT) if choice_column(cells) is not None else []
    numbered = _numbered_columns(names, _NUMBERED) or _numbered_columns(names, _NUMBERED_SENTENCE)
    return offered or triplet_columns(cells) or numbered


def names_sentence(heading: str) -> bool:
    return bool(_NUMBERED_SENTENCE.fullmatch(squash(heading)))


def likely_term_columns(cells: list[str]) -> list[int]:
    """From headings that could be terms too, and so count only in a table's first row."""
    if any(map(is_number, cells)):
        return []
    if (words := word_column(cells)) is not None:
        return [words]
    for column, (one, other) in enumerate(pairwise(map(squash, cells))):
        # Such as "Stimulus 1" and "Stimulus 2", in any language.
        counted = len(one) > 2 and one.endswith("1") and other == f"{one[:-1]}2"
        if counted or ((one, other) in _PLAIN and (column or len(cells) < 5)):
            return [column, column + 1]
    return []


def triplet_columns(cells: list[str]) -> list[int]:
    """Head, winner and loser."""
    names = [re.sub(r"(?<=.)(word|term|obj|object)$", "", squash(cell)) for cell in cells]
    return _find_all(names, _HEAD, _WINNER, _LOSER)


def choice_column(cells: list[str]) -> int | None:
    return next(iter(_find_all([squash(cell) for cell in cells], _CHOICE)), None)


def word_column(cells: list[str]) -> int | None:
    """From the header of a word list: "word", perhaps beside notes or counts."""
    names = [squash(cell) for cell in cells]
    others = [column for column, name in enumerate(names) if not _ASIDE.fullmatch(name)]
    if len(others) == 1 and (_WORDS.fullmatch(names[others[0]]) or cells[-1].endswith(":")):
        return others[0]
    return None


def _find_all(names: list[str], *patterns: re.Pattern[str]) -> list[int]:
    """The first column that fits each pattern, if all are there."""
    fitting = [[c for c, name in enumerate(names) if p.fullmatch(name)] for p in patterns]
    return [columns[0] for columns in fitting] if all(fitting) else []


def _numbered_columns(names: list[str], pattern: re.Pattern[str]) -> list[int]:
    columns: dict[int, int] = {}
    for column, name in enumerate(names):
        if match := pattern.fullmatch(name):
            ordinal = match["after"] or match["before"]
            columns.setdefault(_ORDINALS.get(ordinal) or int(ordinal), column)
    wanted = range(1, 5 if len(columns) == 4 else 3)
    return [columns[n] for n in wanted] if all(n in columns for n in wanted) else []
