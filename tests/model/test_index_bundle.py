import shutil
import zlib

import numpy as np
import pytest

from semsort_gui import SemsortError, Study, load_model, open_index
from semsort_gui.corpus import model_zip
from semsort_gui.locations import USER_DIRS
from semsort_gui.model.learners import train
from semsort_gui.vocabulary import Answer, Question
from tests.faults.crafting import members_of, write_zip

PAIRS = [("play", "guitar"), ("play", "football"), ("guitar band", "song")]


@pytest.fixture
def sent(example, tmp_path):
    """A model with its index, and its scores, on a machine that has never seen that index."""
    model = train(example, [Answer(Question(*PAIRS[:2]), "first")])
    (example.folder / "private.json").write_text("{}")
    model.save(tmp_path / "sent.semmodel", with_index=True)
    shutil.rmtree(USER_DIRS.user_data_path)
    return tmp_path / "sent.semmodel", model.score(PAIRS)


def changes_in(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


@pytest.mark.parametrize("mapped_from", [0, 10**9])
def test_it_opens_elsewhere_and_writes_nothing(sent, tmp_path, monkeypatch, mapped_from):
    monkeypatch.setattr(model_zip, "_MAPPED_FROM", mapped_from)
    path, scores = sent
    unpadded = write_zip(tmp_path / "unpadded.semmodel", members_of(path))
    before = changes_in(tmp_path)
    for model in map(load_model, [unpadded, path]):
        np.testing.assert_array_equal(model.score(PAIRS), scores)
        assert (model.index.text(0), model.index.title(0)) == ("play guitar band", "title 0")
        assert model.related("guitar")
    assert changes_in(tmp_path) == before
    assert model.index.posting_starts.flags.aligned
    assert "index/private.json" not in members_of(path)
    assert "all its texts" in model.disclosure(with_index=True)


def test_a_model_on_a_known_index_writes_nothing(sent, example, tmp_path):
    open_index(example.folder)
    before = changes_in(tmp_path)
    assert load_model(sent[0]).index.folder == example.folder
    assert changes_in(tmp_path) == before


def test_it_outlives_its_file_and_can_be_passed_on(sent, tmp_path):
    path, scores = sent
    whole, model = path.read_bytes(), load_model(path)
    path.write_bytes(b"")
    np.testing.assert_array_equal(model.score(PAIRS), scores)
    model.save(tmp_path / "again.semmodel", with_index=True)
    assert (tmp_path / "again.semmodel").read_bytes() == whole


def test_a_study_finds_the_carried_index_that_it_started_on(sent, new_study):
    study = new_study(PAIRS, load_model(sent[0]).index)
    study.answer(study.next_question(), "first")
    with Study.open(study.path) as again:
        np.testing.assert_array_equal(again.model.score(PAIRS), study.model.score(PAIRS))


def test_only_a_model_that_carries_an_index_serves_as_one(sent, tmp_path):
    load_model(sent[0]).save(plain := tmp_path / "plain.semmodel")
    np.testing.assert_array_equal(load_model(plain, index=sent[0]).score(PAIRS), sent[1])
    with pytest.raises(SemsortError, match="no index at"):
        open_index(plain)


def test_an_index_that_forges_a_fingerprint_reaches_no_other_model(sent, example, tmp_path):
    members = members_of(sent[0])
    titles = members["index/documents.json"]
    # Adding CRC-32's own polynomial leaves the checksum as it was.
    at, polynomial = titles.index(b"title 0"), bytes([0x41, 0x06, 0x71, 0xDB, 0x01])
    mixed = bytes(a ^ b for a, b in zip(titles[at:], polynomial, strict=False))
    members["index/documents.json"] = titles[:at] + mixed + titles[at + len(mixed) :]
    assert zlib.crc32(members["index/documents.json"]) == zlib.crc32(titles)
    forged = write_zip(tmp_path / "forged.semmodel", members)

    assert load_model(forged).index.fingerprint == example.fingerprint
    load_model(sent[0]).save(plain := tmp_path / "plain.semmodel")
    with pytest.raises(SemsortError, match="needs the index"):
        load_model(plain)
    open_index(forged)
    assert load_model(sent[0]).index.title(0) == "title 0"
    open_index(example.folder)
    open_index(forged)
    assert {load_model(path).index.folder for path in (plain, forged)} == {example.folder}
