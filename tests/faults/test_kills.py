"""SIGKILL at seeded moments. SEMSORT_KILLS=200 makes a long run of it."""

import multiprocessing
import os
import random
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from semsort_gui import Study, open_index
from semsort_gui.corpus.known_indexes import known_indexes
from semsort_gui.files import replacing
from semsort_gui.files.scratch import workshop_beside
from tests.faults import victims
from tests.faults.hardships import files_in

KILLS = int(os.environ.get("SEMSORT_KILLS", 20))
PATIENCE_SECONDS = 120


@pytest.fixture
def kill(desk):
    """Kills the work within `seconds` of its first piece, and returns the pieces it confirmed."""
    context, chance = multiprocessing.get_context("forkserver"), random.Random(0)
    context.set_forkserver_preload(["tests.faults.warm_victims"])
    victims.furnish(desk)

    def run(work, seconds):
        reader, writer = context.Pipe(duplex=False)
        victim = context.Process(target=victims.run, args=(work, desk, dict(os.environ), writer))
        with reader:
            with writer:
                victim.start()
            reader.poll(PATIENCE_SECONDS)
            time.sleep(chance.uniform(0, seconds))
            victim.kill()
            victim.join()
            said = b""
            while (has_ended := reader.poll(PATIENCE_SECONDS)) and (
                more := os.read(reader.fileno(), 4096)
            ):
                said += more
        assert has_ended, "a process outlived its parent"
        assert victim.exitcode == -9 and b"Traceback" not in said, said.decode()
        return said.decode().splitlines()

    return run


def scratch_in(folder):
    return list(folder.glob(".semsort-*"))


def test_while_answering(kill, desk):
    stored = ["first"]
    for _ in range(KILLS * 7 // 20):
        confirmed = stored + kill(victims.answering, 0.05)
        with Study.open(desk / "me.semsort") as study:
            stored = [answer.choice for answer in study.answers]
        assert confirmed in (stored, stored[:-1])


def test_while_exporting_over_earlier_exports(kill, desk):
    work = victims.exporting(desk)
    whole = {name: (desk / name).read_bytes() for name in (next(work) for _ in victims.EXPORTS)}
    for _ in range(KILLS * 7 // 20):
        kill(victims.exporting, 0.05)
        assert {name: (desk / name).read_bytes() for name in whole} == whole
        assert len(scratch_in(desk)) <= 1
    next(work)
    work.close()
    assert not scratch_in(desk)


@pytest.mark.parametrize(
    ("work", "twentieths", "seconds"),
    [(victims.indexing, 5, 0.1), (victims.indexing_in_a_child, 1, 2)],
)
def test_while_indexing(kill, desk, work, twentieths, seconds):
    for _ in range(KILLS * twentieths // 20):
        confirmed = {*kill(work, seconds)} - {"started"}
        listed = {index.folder for index in known_indexes() if not index.is_starter}
        built = set(desk.glob("index *"))
        assert {desk / name for name in confirmed} <= listed <= built
        assert all(open_index(folder).context_count == 300 for folder in built)
        assert len(scratch_in(desk)) <= 1
    next(victims.indexing(desk))
    assert not scratch_in(desk)


def test_a_live_runs_scratch_stays_however_old(desk):
    with workshop_beside(desk / "index") as workshop:
        os.utime(workshop, (0, 0))
        with replacing(desk / "a.csv", ".csv") as scratch:
            scratch.touch()
        assert scratch_in(desk) == [workshop]


def test_writers_in_one_folder_never_clear_away_each_others_work(desk):
    def write(number):
        with replacing(desk / f"{number % 4}.csv", ".csv") as scratch:
            scratch.write_text("whole")

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(write, range(200)))
    assert all((desk / f"{number}.csv").read_text() == "whole" for number in range(4))
    assert not scratch_in(desk)


def test_scratch_whose_owner_cannot_be_known_goes_after_a_silent_day(desk):
    old, running, file = (desk / f".semsort-{name}.part" for name in ("old", "running", "file"))
    for scratch in (old, running):
        (scratch / "index").mkdir(parents=True)
        (scratch / "index" / "texts.npy").touch()
    file.touch()
    for path in (old, *old.rglob("*"), file, running, running / "index"):
        os.utime(path, (0, 0))
    with replacing(desk / "a.csv", ".csv") as scratch:
        scratch.touch()
    assert scratch_in(desk) == [running]


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_killed_programs_journal_harms_no_later_study_of_that_name(study, new_study, is_deleted):
    study.close()
    with closing(sqlite3.connect(study.path)) as connection:
        connection.execute("PRAGMA cache_size = 1")  # so that the change reaches the file
        connection.execute("UPDATE answers SET term1 = zeroblob(100000)")
        at_the_kill = files_in(study.path.parent)
    for path, data in at_the_kill.items():
        path.write_bytes(data)
    assert len(at_the_kill) == 2
    if is_deleted:
        study.path.unlink()
    other = new_study([("tiger", "cat"), ("book", "paper")])
    other.save_as(study.path, replace=True)
    with Study.open(study.path) as reopened:
        assert (reopened.deck, reopened.answers) == ([("tiger", "cat"), ("book", "paper")], [])
