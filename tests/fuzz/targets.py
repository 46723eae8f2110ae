"""What is fuzzed. An input's first byte picks a kind of file, and the rest is its content.

Each target works in the current folder, and must return or raise a SemsortError.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from semsort_gui import load_model
from semsort_gui.corpus.contexts import split_contexts
from semsort_gui.corpus.opening import open_unnoted
from semsort_gui.corpus.recipe import CONTEXT_KINDS, Recipe
from semsort_gui.corpus.sources.reading import Reading
from semsort_gui.model.learners import train
from semsort_gui.tables.sources import Pasted
from semsort_gui.tables.word_lists import read_list
from semsort_gui.vocabulary import Answer, Question
from tests.faults import crafting
from tests.formats.write import HERE as FORMATS
from tests.formats.write import PAIRS, SENTENCE_PAIRS
from tests.fuzz import examples


class Target(NamedTuple):
    run: Callable[[bytes], None]
    seeds: list[bytes]
    is_text: bool = False
    """Repeating a stretch of it leaves it readable."""


def of_kinds(read, kinds_and_contents, is_text=False):
    kinds = [kind for kind, _ in kinds_and_contents]
    contents = (c.encode() if isinstance(c, str) else c for _, c in kinds_and_contents)
    seeds = [bytes([number]) + content for number, content in enumerate(contents)]
    return Target(lambda data: read(kinds[data[0] % len(kinds)], data[1:]), seeds, is_text)


def written(name, data):
    (path := Path(name)).write_bytes(data)
    return path


def read_table(is_pasted, data):
    read_list(Pasted(data.decode(errors="replace")) if is_pasted else written("table.csv", data))


def read_workbook(member, data):
    members, name = member
    read_list(written("book.xlsx", examples.zipped(members | {name: data}) if name else data))


def workbooks():
    books = examples.workbooks()
    parts = [((members, name), data) for members in books for name, data in members.items()]
    return of_kinds(read_workbook, [*parts, *((({}, ""), examples.zipped(b)) for b in books)])


def read_source(ending, data):
    reading = Reading(Recipe([written(f"source{ending}", data)]))
    documents = list(reading)
    titles, paths = [d.title for d in documents], [d.category_path for d in documents]
    for document in documents:
        document.plain_bytes()
    # All of these get shown.
    shown = [*titles, *reading.settle_categories(titles, paths), *map(str, reading.problems)]
    "".join(shown).encode()


def cut_contexts(kind, data):
    text = data.decode(errors="replace").encode()
    kept = b"".join(split_contexts(text, kind))
    assert "".join(kept.decode().split()) == "".join(text.decode().split())


def use_model(model):
    if hasattr(model, "words"):
        assert np.isfinite(model.score(SENTENCE_PAIRS[:1])).all()
        model = model.words
    scores = model.score(PAIRS[:-1], "The band plays.")
    is_known = [one in model.index and other in model.index for one, other in PAIRS[:-1]]
    assert not np.isnan(scores[is_known]).any()
    assert np.isfinite(list(model.category_shifts().values())).all()
    model.related("guitar", 3)


def read_model(member, data):
    """A member is changed within a sound zip, whose checksum would otherwise stop it."""
    members, name = member
    path = written("m.semmodel", examples.zipped(members | {name: data}) if name else data)
    use_model(load_model(path))


def models():
    index, whole = (
        crafting.files_of(FORMATS / "index-2"),
        FORMATS / "carrying-word-model-1.semmodel",
    )
    own = crafting.members_of(FORMATS / "sentence-model-2.semmodel")
    members = crafting.carrying(own, index)
    parts = [((members, name), members[name]) for name in own]
    return of_kinds(read_model, [*parts, (({}, ""), whole.read_bytes())])


def read_index(file, data):
    """With checksums that fit, as a hostile writer would give it."""
    files, name = file
    files = files | {name: data}
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        files = crafting.resealed(files)
    index = open_unnoted(crafting.write_folder(Path(f"index-{len(files)}"), files))
    crafting.use_index(index)
    use_model(train(index, [Answer(Question(*PAIRS[:2]), "first")]))


def indexes():
    versions = map(crafting.files_of, sorted(FORMATS.glob("index-?")))
    return of_kinds(read_index, [((f, name), data) for f in versions for name, data in f.items()])


TARGETS = {
    "tables": lambda: of_kinds(read_table, [(p, t) for t in examples.TABLES for p in (0, 1)], True),
    "workbooks": workbooks,
    "markup": lambda: of_kinds(read_source, examples.MARKUP, True),
    "wiki": lambda: of_kinds(read_source, examples.WIKI, True),
    "records": lambda: of_kinds(read_source, examples.RECORDS, True),
    "archives": lambda: of_kinds(read_source, examples.archives()),
    "contexts": lambda: of_kinds(cut_contexts, [(k, examples.PROSE) for k in CONTEXT_KINDS], True),
    "models": models,
    "indexes": indexes,
}
