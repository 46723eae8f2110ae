"""Files that past commits wrote open whole, and give what they gave then. `write.py` adds one."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from semsort_gui import Study, load_model, open_index
from semsort_gui.corpus import storage
from semsort_gui.files import endings
from semsort_gui.model import model_file
from semsort_gui.study import schema
from tests.formats.write import observe_index, observe_model, observe_study

HERE = Path(__file__).parent
FIRST_RELEASE = "74441d7"
RECORDS = {path.stem: json.loads(path.read_text()) for path in sorted(HERE.glob("*.json"))}


def named(kind):
    return [name for name in RECORDS if name.split("-")[-2] == kind]


def given_index(name):
    return HERE / RECORDS[name]["index"] if RECORDS[name]["index"] else None


def delisted(name):
    """Since 0.2.0, `related` picks other words of the starter. Their scores must still hold."""
    seen = RECORDS[name]["seen"]
    is_early = name.startswith("starter") and RECORDS[name]["written_by"] == FIRST_RELEASE
    return seen.get("model", seen)["neighbours"] if is_early else None


def flattened(value, place=""):
    if isinstance(value, dict):
        parts = value.items()
    elif isinstance(value, list | tuple):
        parts = enumerate(value)
    else:
        return {place: value}
    return {k: v for key, part in parts for k, v in flattened(part, f"{place}/{key}").items()}


def assert_as_written(name, seen):
    # Another processor may round differently.
    assert flattened(seen) == pytest.approx(flattened(RECORDS[name]["seen"]), abs=1e-4, nan_ok=True)


def version_of(path):
    if path.is_dir():
        return json.loads((path / storage.MANIFEST).read_text())["format_version"]
    if path.suffix == endings.MODEL:
        with zipfile.ZipFile(path) as archive:
            return json.loads(archive.read("model.json"))["format_version"]
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


@pytest.mark.parametrize(
    ("kind", "newest"),
    [
        ("index", storage.FORMAT_VERSION),
        ("model", model_file.SENTENCE_FORMAT),
        ("study", schema.FORMAT_VERSION),
    ],
)
def test_every_version_has_a_fixture(kind, newest):
    versions = {version_of(HERE / RECORDS[name]["file"]) for name in named(kind)}
    assert versions == set(range(1, newest + 1)), "Add one with tests/formats/write.py."


@pytest.mark.parametrize("name", named("index"))
def test_an_index_opens_whole(name):
    assert_as_written(name, observe_index(open_index(HERE / name)))


@pytest.mark.parametrize("name", named("model"))
def test_a_model_opens_whole(name):
    index = None if "carrying" in name else given_index(name)
    model = load_model(HERE / RECORDS[name]["file"], index)
    assert_as_written(name, observe_model(model, delisted(name)))


@pytest.mark.parametrize("name", named("study"))
def test_a_study_opens_whole_and_goes_on(name, tmp_path):
    path = Path(shutil.copy(HERE / RECORDS[name]["file"], tmp_path))
    before = path.read_bytes()
    with Study.open(path, given_index(name)) as study:
        assert_as_written(name, observe_study(study, delisted(name)))
        assert path.read_bytes() == before
        earlier = list(study.entries)
        study.answer(study.next_question(), "first")
        continued = flattened(observe_study(study))
    with Study.open(path, given_index(name)) as study:
        assert list(study.entries[:-1]) == earlier
        assert flattened(observe_study(study)) == pytest.approx(continued, nan_ok=True)
    assert version_of(path) == schema.FORMAT_VERSION
