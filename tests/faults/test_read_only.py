import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import semsort_gui
from semsort_gui import SemsortError, Study, export, open_index
from semsort_gui.errors import MissingIndexError
from semsort_gui.jit import cache
from semsort_gui.locations import RESOURCES
from tests.faults.hardships import bound_by_permissions, files_in, read_only


def test_a_study_there_opens_and_goes_on_in_a_copy(study, answer, desk, example, tmp_path):
    before = files_in(desk)
    with read_only(desk, example.folder), Study.open(study.path) as locked:
        with pytest.raises(SemsortError, match=r"read-only\. Save the study elsewhere"):
            answer(locked)
        locked.save_as(tmp_path / "copy.semsort")
        answer(locked)
        assert locked.entries[:-1] == study.entries
    assert files_in(desk) == before


def test_nothing_can_be_written_there(study, desk, example_corpus, semsort):
    export(study, desk / "earlier.semmodel")
    before = files_in(desk)
    with read_only(desk):
        for arguments in (
            ("export", study.path, "-o", desk / "earlier.semmodel"),
            ("export", study.path, "-o", desk / "new.csv"),
            ("index", example_corpus, "-o", desk / "new" / "index"),
        ):
            assert "permissions" in semsort(*arguments, status=1).err
        with pytest.raises(SemsortError, match="permissions"):
            Study.create(desk / "new.semsort", pairs=study.deck)
    assert files_in(desk) == before


def test_a_protected_export_is_not_replaced(study, answer, desk):
    export(study, path := desk / "earlier.semmodel")
    path.chmod(0o444)
    before = path.read_bytes()
    answer(study)
    with bound_by_permissions(), pytest.raises(SemsortError, match="permissions"):
        export(study, path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (["train", "absent.csv", "-o"], "m.semmodel"),
        (["merge", "absent.csv", "-o"], "m.semmodel"),
        (["merge", "absent.csv", "-o"], "s.semsort"),
        (["simulate", "absent.csv", "--plot"], "p.png"),
    ],
)
def test_a_command_refuses_its_output_before_it_reads_anything(semsort, desk, command, name):
    (desk / "taken" / name).mkdir(parents=True)
    (protected := desk / name).touch(0o444)
    (desk / "locked").mkdir(0o555)
    before = files_in(desk)
    for target in (protected, *(desk / folder / name for folder in ("absent", "taken", "locked"))):
        with bound_by_permissions():
            assert str(target) in semsort(*command, target, status=1).err
    assert files_in(desk) == before


def test_a_private_export_stays_private_when_it_is_replaced(study, desk):
    export(study, path := desk / "earlier.csv")
    path.chmod(0o600)
    export(study, path)
    assert path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("is_folder", [False, True])
def test_a_study_that_may_not_be_read_is_not_called_damaged(study, desk, is_folder):
    (closed := desk if is_folder else study.path).chmod(0)
    with bound_by_permissions(), pytest.raises(SemsortError, match=r"^Cannot read.*permissions"):
        Study.open(study.path)
    closed.chmod(0o700)


@pytest.mark.parametrize("closed", [".", "..", "postings.npy"])
def test_nor_is_an_index_and_nobody_is_told_to_rebuild_it(study, example, closed):
    (path := (example.folder / closed).resolve()).chmod(0)
    with bound_by_permissions():
        with pytest.raises(MissingIndexError, match=r"^Cannot read.*permissions"):
            open_index(example.folder)
        with Study.open(study.path) as orphan, pytest.raises(MissingIndexError):
            orphan.next_question()
    path.chmod(0o700)


def test_a_read_only_install_needs_no_writable_home_or_cache(desk, tmp_path, home):
    pairs = [("tiger", "cat"), ("book", "paper"), ("play", "guitar")]
    with Study.create(tmp_path / "warm.semsort", pairs=pairs) as study:
        study.answer(study.next_question(), "first")
        expected = study.model.score(pairs).tolist()
    package = shutil.copytree(Path(semsort_gui.__file__).parent, desk / "semsort_gui")
    (desk / "resources").symlink_to(RESOURCES)
    kernels = shutil.copytree(cache.FOLDER, home / "kernels")  # only to save compiling
    script = f"""
from tests.faults.hardships import bound_by_permissions
with bound_by_permissions():
    import semsort_gui
    assert semsort_gui.__path__ == [{str(package)!r}]
    with semsort_gui.Study.create({str(tmp_path / "s.semsort")!r}, pairs={pairs}) as study:
        study.answer(study.next_question(), "first")
        print(study.model.score({pairs}).tolist())
    assert not any(name.startswith("PySide6") for name in __import__("sys").modules)
"""
    paths = os.pathsep.join(map(str, [desk, Path(__file__).parents[2]]))
    environment = os.environ | {"PYTHONPATH": paths, "NUMBA_CACHE_DIR": str(kernels)}
    with read_only(desk, home):
        ran = subprocess.run(
            [sys.executable, "-c", script], env=environment, cwd=home, capture_output=True
        )
    assert (ran.stderr.decode(), ran.stdout.decode().strip()) == ("", str(expected))
