"""SEMSORT_FLIPS sets how many bits are flipped, each in its own copy."""

import os
import random
import sqlite3
from contextlib import closing, suppress

import pytest

from semsort_gui import SemsortError, Study
from semsort_gui.study.rescue import rescue_answers
from semsort_gui.study.workspace import Workspace
from semsort_gui.tables.word_lists import read_list
from tests.faults.hardships import flipped

FLIPS = int(os.environ.get("SEMSORT_FLIPS", 400))


def contents(study):
    return study.entries, study.deck, study.description


def rescued(path):
    (table := path.with_suffix(".csv")).unlink(missing_ok=True)
    before, message = path.read_bytes(), rescue_answers(path, table)
    assert path.read_bytes() == before
    return read_list(table).answers, message


def test_a_flipped_bit_is_harmless_or_refused_and_nothing_false_is_rescued(study, desk):
    whole, path, refused = study.path.read_bytes(), desk / "flipped.semsort", []
    # Most of a small file is padding.
    bits = [bit for bit in range(8 * len(whole)) if any(whole[max(bit // 8 - 2, 0) : bit // 8 + 2])]
    for bit in random.Random(0).sample(bits, min(FLIPS, len(bits))):
        path.write_bytes(flipped(whole, bit))
        try:
            with Study.open(path) as opened:
                assert contents(opened) == contents(study), bit
        except SemsortError as error:
            assert "rescue its answers" in str(error) or "format version" in str(error), bit
            refused.append(bit)
        assert path.read_bytes() == flipped(whole, bit)
    counts = []
    for bit in refused[::10]:
        path.write_bytes(flipped(whole, bit))
        with suppress(SemsortError):
            answers, _ = rescued(path)
            assert answers == [answer for answer in study.answers if answer in answers], bit
            counts.append(len(answers))
    assert sum(count >= len(study.answers) - 1 for count in counts) > 0.9 * len(refused[::10])


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE answers SET term3 = 'plax' WHERE position = 2",
        "UPDATE answers SET choice = 'tie' WHERE position = 0",
        "DELETE FROM answers WHERE position = 5",
        "UPDATE deck SET term1 = 'plax' WHERE position = 1",
        "UPDATE study SET description = replace(description, '\"seed\": 0', '\"seed\": 1')",
    ],
)
def test_a_change_that_sqlite_finds_sound_is_refused(study, change):
    with closing(sqlite3.connect(study.path)) as connection, connection:
        assert connection.execute(change).rowcount == 1
    with pytest.raises(SemsortError, match="is damaged"):
        Study.open(study.path)
    assert f"holds {5 if 'answers' in change else 6} of its 6 answers" in rescued(study.path)[1]


@pytest.mark.parametrize("keep", [0, 50, 5000, 12_288])
def test_a_stump_is_named_and_left_alone(study, desk, keep):
    (path := desk / "cut.semsort").write_bytes(data := study.path.read_bytes()[:keep])
    with pytest.raises(SemsortError, match=r"cut\.semsort is damaged"):
        Study.open(path)
    with pytest.raises(SemsortError, match=r"No answer can be read.*Restore a backup"):
        rescued(path)
    assert path.read_bytes() == data


def test_a_long_study_is_rescued_up_to_the_cut_or_without_its_first_page(study, new_study, example):
    long = new_study(index=example, answers=study.answers * 100)
    whole, path = long.path.read_bytes(), study.path.with_name("cut.semsort")
    path.write_bytes(whole[:-8192])
    with pytest.raises(SemsortError, match="is damaged"):
        Study.open(path)
    answers, message = rescued(path)
    assert len(answers) > 400 and answers == long.answers[: len(answers)]
    assert f"holds {len(answers)} of its 600 answers" in message
    path.write_bytes(bytes(4096) + whole[4096:])
    assert rescued(path)[0] == long.answers


def test_an_older_study_is_rescued_with_a_caution(study):
    with closing(sqlite3.connect(study.path)) as connection:
        connection.executescript("DROP TABLE seal; ALTER TABLE answers DROP COLUMN checksum")
    study.path.write_bytes(flipped(study.path.read_bytes(), 0))
    answers, message = rescued(study.path)
    assert answers == study.answers and "no checksums" in message


def test_the_command_rescues_but_fails_and_replaces_no_earlier_export(study, semsort, desk):
    study.export_answers(earlier := desk / "earlier.csv")
    before = earlier.read_bytes()
    study.path.write_bytes(study.path.read_bytes().replace(b"skip\x32", b"skip\x33"))
    assert "Choose a new name" in semsort("export", study.path, "-o", earlier, status=1).err
    assert earlier.read_bytes() == before
    assert "5 of its 6" in semsort("export", study.path, "-o", desk / "new.csv", status=1).err
    assert read_list(desk / "new.csv").answers == study.answers[:5]


def test_the_search_of_a_large_file_gives_up_past_the_last_answer(study, monkeypatch):
    statements = []

    def connect(*arguments, **options):
        (connection := sqlite3.Connection(*arguments, **options)).set_trace_callback(
            statements.append
        )
        return connection

    study.path.write_bytes(bytes(4096) + study.path.read_bytes()[4096:] + b"x" * 20_000_000)
    monkeypatch.setattr(sqlite3, "connect", connect)
    assert rescued(study.path)[0] == study.answers
    assert len(statements) < 200_000


@pytest.mark.parametrize("harm", [lambda path: path.write_bytes(b"x" * 5000), os.remove])
def test_a_study_that_comes_to_harm_while_open_goes_on_in_a_copy(study, answer, desk, harm):
    entries = study.entries
    harm(study.path)
    with pytest.raises(SemsortError, match="Save the study elsewhere"):
        answer(study)
    study.save_as(desk / "copy.semsort")
    answer(study)
    with Study.open(desk / "copy.semsort") as copy:
        assert copy.entries[:-1] == entries


def test_a_backup_that_is_copied_over_an_open_study_costs_no_answer(study, answer, desk):
    backup = study.path.read_bytes()
    answer(study, 3)
    entries = study.entries
    study.path.write_bytes(backup)
    with pytest.raises(SemsortError, match="Choose another name"):
        study.save_as(study.path, replace=True)
    study.save_as(desk / "copy.semsort")
    assert study.entries == entries


def test_the_window_exports_the_answers_of_a_study_that_is_deleted_while_open(study, desk):
    with closing(Workspace()) as workspace:
        workspace.open(study.path)
        study.path.unlink()
        workspace.export_answers(desk / "answers.csv")
    assert read_list(desk / "answers.csv").answers == study.answers
