"""An index that is damaged, or was made to mislead, is refused by name."""

import re

import numpy as np
import pytest

from semsort_gui import SemsortError, load_model, open_index
from semsort_gui.corpus import large_array, storage
from semsort_gui.model.learners import train
from tests.faults.crafting import (
    carrying,
    changed,
    files_of,
    members_of,
    resealed,
    setting,
    use_index,
    write_folder,
    write_zip,
)


def test_every_file_is_guarded_against_damage(example, tmp_path):
    files = files_of(example.folder)
    for name, data in files.items():
        flipped = data[:-4] + bytes([data[-4] ^ 1]) + data[-3:]
        for number, harmed in enumerate([flipped, data[:20], data[:-1], b"", None]):
            copy = write_folder(tmp_path / f"{name}{number}", changed(files, name, harmed))
            with pytest.raises(SemsortError, match=f"{copy.name}.*semsort index"):
                open_index(copy)


@pytest.mark.parametrize("name", ["postings.npy", "index.json"])
def test_a_flip_that_no_checksum_covers_is_refused_or_harmless(example, tmp_path, name):
    files, expected = files_of(example.folder), use_index(example)
    copy = write_folder(tmp_path / "copy", files)
    for place in range(128):
        data = bytearray(files[name])
        data[place] ^= 1 << place % 8
        (copy / name).write_bytes(data)
        try:
            assert use_index(open_index(copy)) == expected
        except SemsortError as error:
            assert re.search("copy.*(semsort index|Update)", str(error))


def test_a_large_file_is_checked_where_it_is_read(index_of, monkeypatch):
    monkeypatch.setattr(storage, "BLOCK_BYTES", 4)
    monkeypatch.setattr(large_array, "_CHECKED_AT_ONCE", 0)
    folder = index_of(*["red wine"] * 20, "red apple pie").folder
    for name in ("postings", "word_order", "texts"):
        with (folder / f"{name}.npy").open("rb+") as file:
            file.seek(-4, 2)
            file.write(b"\1")
    index = open_index(folder)
    assert (len(index.contexts("red wine")), index.text(0)) == (20, "red wine")
    with pytest.raises(SemsortError, match=r"postings\.npy has been changed"):
        index.contexts("pie")
    with pytest.raises(SemsortError, match=r"word_order\.npy has been changed"):
        index.contexts("red red")
    with pytest.raises(SemsortError, match=r"texts\.npy has been changed"):
        index.text(20)


def test_titles_that_change_after_opening_are_refused(example):
    path = example.folder / "documents.json"
    path.write_text(path.read_text().replace("title 0", "other 0"))
    with pytest.raises(SemsortError, match=r"documents\.json has been changed"):
        example.title(0)


LIES = [
    ("postings.npy", setting(-1, 8)),
    ("postings.npy", setting(0, -1)),
    ("postings.npy", lambda old: old[::-1].copy()),
    ("postings.npy", np.zeros_like),
    ("postings.npy", lambda old: old[:-1]),
    ("posting_starts.npy", setting(1, 10**12)),
    ("posting_starts.npy", lambda old: old[:0]),
    ("posting_starts.npy", lambda old: old.astype(np.int32)),
    ("word_order.npy", setting(0, 10**6)),
    ("word_order_starts.npy", setting(1, -5)),
    ("text_starts.npy", setting(-1, 10**9)),
    ("context_sizes.npy", setting(0, -1)),
    ("context_sizes.npy", lambda old: old.reshape(2, -1)),
    ("context_categories.npy", setting(0, 2)),
    ("context_categories.npy", np.zeros_like),
    ("context_documents.npy", setting(0, -1)),
    ("context_documents.npy", setting(0, 8)),
    ("familiar_terms.npy", np.array([99], np.int32)),
    ("familiar_terms.npy", np.array([print], object)),
    ("vectors.npy", np.empty((0, 10**6), np.int8)),
    ("vectors.npy", np.ones((4, 3), np.int8)),
    ("vectors.npy", np.ones((99, 16), np.int8)),
    ("stems.json", setting(0, 7)),
    ("stems.json", setting(0, "")),
    ("stems.json", dict.fromkeys),
    ("words.json", setting(0, ["a"])),
    ("words.json", b"[" * 100_000),
    ("documents.json", []),
    ("documents.json", setting("titles", [])),
    ("documents.json", setting("document_paths", [99] * 8)),
    ("documents.json", setting("document_paths", [10**30] * 8)),
    ("index.json", setting("name", None)),
    ("index.json", setting("categories", [1, 2])),
    ("index.json", setting("stemmer", "klingon")),
    ("index.json", setting("stop_words", [1])),
    ("index.json", setting("checksums", {"../mine/stems.json": 0})),
]


def test_wrong_content_is_refused_despite_good_checksums(example, tmp_path):
    train(example).save(tmp_path / "plain.semmodel")
    members, files = members_of(tmp_path / "plain.semmodel"), files_of(example.folder)
    for number, (name, lie) in enumerate(LIES):
        crafted = resealed(changed(files, name, lie))
        model = write_zip(tmp_path / f"{number}-{name}.semmodel", carrying(members, crafted))
        with pytest.raises(SemsortError, match=f"{model.name} is damaged.*new copy"):
            use_index(load_model(model).index)
        with pytest.raises(SemsortError, match=f"{number}-{name} is damaged.*semsort index"):
            use_index(open_index(write_folder(tmp_path / f"{number}-{name}", crafted)))


def test_half_a_character_can_be_shown(example, tmp_path):
    files = changed(files_of(example.folder), "words.json", setting(0, "a\ud800"))
    assert open_index(write_folder(tmp_path / "odd", resealed(files))).word(0) == "a?"
