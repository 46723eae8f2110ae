import json
import shutil
import zipfile

import numpy as np
import pytest

from semsort_gui import SemsortError, load_model
from semsort_gui.locations import USER_DIRS
from semsort_gui.model.learners import train
from semsort_gui.vocabulary import Answer, Question

PAIRS = [("play", "guitar"), ("play", "football"), ("guitar band", "song")]


@pytest.fixture
def sent(example, tmp_path):
    """A model with its index, and its scores, on a machine that has never seen that index."""
    model = train(example, [Answer(Question(*PAIRS[:2]), "first")])
    (example.folder / "private.json").write_text("{}")
    model.save(tmp_path / "sent.semmodel", with_index=True)
    shutil.rmtree(USER_DIRS.user_data_path)
    return tmp_path / "sent.semmodel", model.score(PAIRS)


def rewrite(path, changes, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, data in members.items():
            if (data := changes.pop(name, lambda same: same)(data)) is not None:
                archive.writestr(name, data)
        for name, make in changes.items():
            archive.writestr(name, make(b""))


def files_in(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


def test_it_opens_elsewhere_and_writes_only_to_the_cache(sent, tmp_path):
    path, scores = sent
    before = files_in(tmp_path)
    model = load_model(path)
    np.testing.assert_array_equal(model.score(PAIRS), scores)
    assert model.index.text(0) == "play guitar band"
    assert {file.parent for file in files_in(tmp_path) - before} == {model.index.folder}
    assert model.index.folder.is_relative_to(USER_DIRS.user_cache_path)
    assert not (model.index.folder / "private.json").exists()
    assert "all its texts" in model.disclosure(with_index=True)


def test_a_cache_that_was_cleaned_in_part_is_filled_again(sent):
    path, scores = sent
    (load_model(path).index.folder / "stems.json").unlink()
    np.testing.assert_array_equal(load_model(path).score(PAIRS), scores)


def with_fingerprint(fingerprint):
    index = {"index": {"name": "other", "fingerprint": fingerprint}}
    return {"model.json": lambda data: json.dumps(json.loads(data) | index)}


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"index/../../outside.json": bytes}, "files that no index has"),
        ({"index/..\\outside.json": bytes}, "files that no index has"),
        ({"index/module.py": bytes}, "files that no index has"),
        ({"index/stems.json": lambda data: data + b" "}, "stems.json has been changed"),
        ({"index/postings.npy": lambda data: data[:-4] + b"\xff" * 4}, "postings.npy has been"),
        ({"index/index.json": lambda _: None}, "in its index"),
        (with_fingerprint("0" * 24), "another index"),
        (with_fingerprint("../outside"), "fingerprint"),
    ],
)
def test_a_spoilt_index_is_refused_and_leaves_nothing(sent, tmp_path, changes, reason):
    rewrite(sent[0], dict(changes))
    before = files_in(tmp_path)
    with pytest.raises(SemsortError, match=reason):
        load_model(sent[0])
    assert files_in(tmp_path) == before


def test_an_index_that_would_swell_is_refused(sent):
    rewrite(sent[0], {"index/texts.npy": lambda _: bytes(10**6)}, zipfile.ZIP_DEFLATED)
    with pytest.raises(SemsortError, match="compressed"):
        load_model(sent[0])


def test_the_limit_on_a_models_size_leaves_its_index_out(sent, monkeypatch):
    monkeypatch.setattr("semsort_gui.model.model_file.MAX_UNPACKED_BYTES", 100_000)
    rewrite(sent[0], {"index/spare.npy": lambda _: bytes(200_000)})
    assert load_model(sent[0]).asked_pairs
