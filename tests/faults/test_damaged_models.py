"""A model file that is damaged, or was made to do harm, gets one short message."""

import pickle
import shutil
import tracemalloc
import warnings
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from semsort_gui import SemsortError, load_model
from semsort_gui.locations import USER_DIRS
from semsort_gui.model.learners import train
from semsort_gui.model.sentences.features import FEATURES
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.model.sentences.trees import LEAF, Nodes, Trees
from semsort_gui.vocabulary import Answer, Question
from tests.faults.crafting import changed, members_of, setting, use_index, write_zip

PAIRS = [("play", "guitar"), ("play", "football"), ("guitar band", "song")]


@pytest.fixture
def sent(example, starter, tmp_path):
    """A sentence model with every kind of member, whose index is not known here."""
    words = train(example, [Answer(Question(*PAIRS[:2]), "first")])
    moved = {"moved_contexts": np.array([0, 3], np.int32), "moved_weights": np.array([2.0, 0.5])}
    words = replace(words, parameters=replace(words.parameters, **moved))
    stump = Nodes([0, LEAF, LEAF], [0, 0, 0], [1, 0, 0], [2, 0, 0], [0, -1, 1])
    model = replace(SentenceModel.untrained(words), trees=Trees.of([stump], len(FEATURES)))
    model.save(tmp_path / "sent.semmodel", with_index=True)
    shutil.rmtree(USER_DIRS.user_data_path)
    return tmp_path / "sent.semmodel"


def assert_refused(path, reason=None):
    tracemalloc.start()
    try:
        with pytest.raises(SemsortError, match=reason) as refusal:
            load_model(path)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()
    message = str(refusal.value)
    assert path.name in message and message.isprintable() and len(message) < 600


def test_a_cut_or_a_flipped_bit_is_refused_or_harmless(sent):
    def use(model):
        return model.score(PAIRS).tolist(), model.words.shifts(), use_index(model.index)

    whole, expected, generator = sent.read_bytes(), use(load_model(sent)), np.random.default_rng(0)
    for length in [0, *generator.integers(len(whole), size=20)]:
        sent.write_bytes(whole[:length])
        assert_refused(sent, "Export it again")
    for place in generator.integers(8 * len(whole), size=300).tolist():
        data = bytearray(whole)
        data[place // 8] ^= 1 << place % 8
        sent.write_bytes(data)
        try:
            assert use(load_model(sent)) == expected
        except SemsortError as error:
            assert sent.name in str(error)


class Planter:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def test_nothing_is_unpickled(sent, tmp_path):
    members, planter = members_of(sent), Planter(tmp_path / "ran")
    for pickled in (np.array([planter], object), pickle.dumps(planter)):
        assert_refused(write_zip(sent, changed(members, "tastes.npy", pickled)), "no array")
    assert not planter.path.exists()


def array_claiming(shape):
    header = f"{{'descr': '<f8', 'fortran_order': False, 'shape': {shape}, }}\n".encode()
    return b"\x93NUMPY\1\0" + len(header).to_bytes(2, "little") + header + bytes(8 * 19)


LIES = [
    *(("tastes.npy", array_claiming(s)) for s in [(10**12,), (-1,), (0, 10**30), "(" * 5000]),
    ("tastes.npy", lambda old: old.astype(">f8")),
    ("tastes.npy", lambda old: old.astype(np.float32)),
    ("tastes.npy", lambda old: old[None]),
    ("tastes.npy", lambda old: old[1:]),
    *(("tastes.npy", setting(0, wrong)) for wrong in (np.nan, -np.inf, 1e308)),
    *(("group_weights.npy", setting(0, wrong)) for wrong in (0, 1e-320, 1e308)),
    ("group_deviations.npy", setting(0, -1)),
    *(("moved_contexts.npy", setting(0, wrong)) for wrong in (-1, 8, 3)),
    *(("moved_weights.npy", setting(0, wrong)) for wrong in (-1, 1e308)),
    ("analogies.npy", np.ones(4, np.float32)),
    ("asked_scores.npy", np.ones(7)),
    *(
        (f"sentence_{name}.npy", wrong)
        for name in ("weights", "scale", "asked_raw", "starts", "features")
        for wrong in (None, np.ones(7), np.full(2, np.nan))
    ),
    ("sentence_weights.npy", setting(0, 1e308)),
    *(("sentence_left.npy", setting(0, wrong)) for wrong in (0, -1, 3)),
    *(("sentence_columns.npy", setting(0, wrong)) for wrong in (-2, len(FEATURES))),
    ("sentence_columns.npy", setting(2, 0)),
    ("sentence_starts.npy", setting(1, 2**62)),
    ("sentence_thresholds.npy", setting(0, np.nan)),
    ("sentence_values.npy", setting(1, np.inf)),
    *(("model.json", wrong) for wrong in (None, [], b"[" * 100_000, b"\xff", b"1" * 10_000)),
    ("model.json", setting("format_version", "1")),
    ("model.json", setting("learner", "os.system")),
    ("model.json", setting("settings", {"deep": [[[]]] * 500})),
    ("model.json", setting("index", [])),
    ("model.json", setting("index", {"name": "a", "fingerprint": "../outside"})),
    ("model.json", setting("index", {"name": "a", "fingerprint": "0" * 24})),
    ("model.json", setting("asked_pairs", [["a", "b"], ["\x1b[2J" * 1000]])),
    ("model.json", setting("asked_pairs", [["a", "b"], ["c", "\ud800"]])),
    ("model.json", setting("asked_pairs", ["ab", "cd"])),
    ("model.json", setting("sentences", {"features": [], "asked_pairs": []})),
    *((f"index/{name}", b"{}") for name in ("../../up.json", "..\\up.json", "/up.json", "a.py")),
    ("index/stems.json", setting(0, "other")),
    ("index/postings.npy", setting(-1, 0)),
    ("index/index.json", None),
]


def test_wrong_content_is_refused_and_leaves_nothing(sent, tmp_path):
    members, before = members_of(sent), set(tmp_path.rglob("*"))
    assert load_model(write_zip(sent, changed(members, "tastes.npy", array_claiming((19,)))))
    for name, lie in LIES:
        assert_refused(write_zip(sent, changed(members, name, lie)), "damaged")
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(
    ("name", "unit", "count", "reason"),
    [
        ("tastes.npy", b"\0", 40_000_000, "times its size"),
        ("model.json", b"[],", 1_000_000, "times its size"),
        ("index/texts.npy", b"\0", 1_000_000, "compressed"),
    ],
)
def test_what_would_swell_is_refused(sent, name, unit, count, reason):
    members = members_of(sent) | {name: unit * count}
    assert_refused(write_zip(sent, members, zipfile.ZIP_DEFLATED), reason)


@pytest.mark.parametrize("name", ["tastes.npy", "index/texts.npy"])
@pytest.mark.parametrize("field", ["file_size", "compress_size", "header_offset"])
def test_a_size_or_place_that_lies_is_refused(sent, name, field):
    with zipfile.ZipFile(sent, "a") as archive:
        setattr(archive.getinfo(name), field, 10**15)
        archive.comment = b"has the list of members written again"
    assert_refused(sent)


@pytest.mark.parametrize("names", [["tastes.npy"], [f"{n:01000}" for n in range(3000)]])
def test_repeated_or_countless_members_are_refused(sent, names):
    with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(sent, "a") as archive:
        for name in names:
            archive.writestr(name, b"")
    assert_refused(sent, "members")


def test_the_limit_holds_for_saving_too_and_for_an_indexs_json(sent, tmp_path, monkeypatch):
    model = load_model(sent)
    monkeypatch.setattr("semsort_gui.corpus.model_zip.MAX_BYTES", 50_000)
    assert load_model(write_zip(sent, members_of(sent) | {"index/spare.npy": bytes(100_000)}))
    write_zip(sent, members_of(sent) | {"index/stems.json": b"[]," * 10_000})
    assert_refused(sent, "proportion")
    with pytest.raises(SemsortError, match="fewer pairs"):
        model.words.with_asked_scores(PAIRS * 500, np.ones(1500)).save(tmp_path / "big.semmodel")
    assert not (tmp_path / "big.semmodel").exists()


def test_a_newer_model_is_refused_by_name(tmp_path):
    members = {"model.json": b'{"format_version": 9}'}
    assert_refused(write_zip(tmp_path / "m.semmodel", members), "format version 9")


def test_a_study_in_a_models_place_is_not_called_damaged(study, semsort):
    assert "is a study. Export" in semsort("related", "play", "--model", study.path, status=1).err
