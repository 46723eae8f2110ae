import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from semsort_gui import SemsortError, Study, open_index
from semsort_gui.study import schema

FORMATS = Path(__file__).parents[1] / "formats"


@pytest.fixture
def old(tmp_path):
    open_index(FORMATS / "index-2")
    return Path(shutil.copy(FORMATS / "imported-study-1.semsort", tmp_path))


def version(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def test_a_read_only_old_study_opens_as_it_was_and_goes_on_in_a_copy(old, tmp_path):
    before = old.read_bytes()
    old.chmod(0o444)
    with Study.open(old) as study:
        assert study.next_question()
        study.export_answers(tmp_path / "answers.csv")
        study.save_as(tmp_path / "copy.semsort")
        study.edit(2, "tie")
        entries = study.entries
    with Study.open(tmp_path / "copy.semsort") as copy:
        assert copy.entries == entries
    assert (old.read_bytes(), version(copy.path)) == (before, schema.FORMAT_VERSION)


def test_a_failed_change_takes_its_upgrade_back_with_it(old, monkeypatch):
    with Study.open(old) as study:
        entries = study.entries
        with monkeypatch.context() as broken, pytest.raises(SemsortError, match="Cannot write"):
            broken.setattr(schema, "_ADD_ANSWER", "INSERT INTO nowhere VALUES (?)")
            study.remove(0)
        assert (version(old), study.entries) == (1, entries)
        study.remove(0)
    with Study.open(old) as study:
        assert (version(old), study.entries) == (schema.FORMAT_VERSION, entries[1:])


def test_an_upgrade_renews_the_seal(new_study, example, answer_with, monkeypatch):
    study = new_study([("play", "guitar"), ("team", "club")], example)
    monkeypatch.setattr(schema, "FORMAT_VERSION", later := schema.FORMAT_VERSION + 1)
    monkeypatch.setitem(schema._UPGRADES, later, ["ALTER TABLE deck ADD COLUMN note TEXT"])
    answer_with(study, lambda _: "first", 1)
    with Study.open(study.path) as upgraded:
        assert (version(study.path), upgraded.entries) == (later, study.entries)
