"""WordNet 3.0's database files, read as data."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


@dataclass(frozen=True)
class Synset:
    lexicographer_file: int
    lemmas: list[str]
    pointers: list[tuple[str, str]]
    """(symbol, the target's id). An id is a part of speech's letter and an offset."""
    gloss: str

    def targets(self, *symbols: str) -> list[str]:
        return [target for symbol, target in self.pointers if symbol in symbols]


def read_synsets(folder: Path) -> dict[str, Synset]:
    synsets = {}
    for letter, name in PARTS_OF_SPEECH.items():
        for line in _records(folder / f"data.{name}"):
            head, _, gloss = line.partition("|")
            fields = head.split()
            lemmas_end = 4 + 2 * int(fields[3], 16)
            lemmas = [re.sub(r"\(\w+\)$", "", w).replace("_", " ") for w in fields[4:lemmas_end:2]]
            links = fields[lemmas_end + 1 :][: 4 * int(fields[lemmas_end])]
            pointers = [
                (links[at], links[at + 2].replace("s", "a") + links[at + 1])
                for at in range(0, len(links), 4)
            ]
            synsets[letter + fields[0]] = Synset(int(fields[1]), lemmas, pointers, gloss.strip())
    return synsets


def read_noun_senses(folder: Path) -> dict[str, list[str]]:
    """Each noun's synsets, the commonest sense first."""
    records = (line.split() for line in _records(folder / "index.noun"))
    return {
        fields[0].replace("_", " "): ["n" + offset for offset in fields[-int(fields[2]) :]]
        for fields in records
    }


def read_uses(folder: Path) -> tuple[Counter[str], Counter[str]]:
    """How often each lemma was met in WordNet's tagged texts: as a noun, and as anything."""
    as_noun: Counter[str] = Counter()
    in_all: Counter[str] = Counter()
    for line in _records(folder / "cntlist.rev"):
        sense_key, _, count = line.split()
        lemma, _, sense = sense_key.partition("%")
        in_all[lemma] += int(count)
        as_noun[lemma] += int(count) if sense.startswith("1") else 0
    return as_noun, in_all


def _records(path: Path) -> list[str]:
    # The licence at the top of each file is indented.
    return [line for line in path.read_text("latin-1").splitlines() if not line.startswith(" ")]
