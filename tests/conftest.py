import json
import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# As in the window. The last digits of a score depend on it, and tests compare across processes.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(__file__).parent.parent / ".numba_cache"))

from semsort_gui import Study, open_index
from semsort_gui.cli import main
from semsort_gui.corpus.building.build import write_index
from semsort_gui.corpus.documents import Document, Listed
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.locations import REFERENCE_RATINGS
from semsort_gui.simulation.raters import Rater
from semsort_gui.tables.ratings import read_ratings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

EXAMPLE = [
    ("Music", "play guitar band"),
    ("Music", "play guitar song"),
    ("Sports", "play football team"),
    ("Sports", "play football goal"),
    ("Sports", "play football team goal"),
    ("Music", "guitar band song"),
    ("Sports", "football team club"),
    ("Music", "club band song"),
]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the real user's files, or another test's."""
    folder = tmp_path / "home"
    folder.mkdir()
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(folder))
    return folder


@pytest.fixture(scope="session")
def starter():
    return open_index()


@pytest.fixture(scope="session")
def wordsim():
    return read_ratings(REFERENCE_RATINGS)


@pytest.fixture
def wordsim_rater(wordsim):
    return Rater(wordsim.pairs, wordsim.scores)


@pytest.fixture
def index_of(tmp_path):
    """Builds an index from texts, or from (category, text)."""

    def build(*texts, **options):
        labelled = [("", text) if isinstance(text, str) else text for text in texts]
        documents = [Document(f"title {n}", *entry) for n, entry in enumerate(labelled)]
        folder = Path(tempfile.mkdtemp(dir=tmp_path), "mine")
        return open_index(write_index(Listed(documents), folder, Recipe([], **options)).folder)

    return build


@pytest.fixture
def example(index_of):
    """Eight contexts, small enough to check by hand."""
    return index_of(*EXAMPLE)


@pytest.fixture
def example_corpus(tmp_path):
    path = tmp_path / "example.jsonl"
    records = [{"title": text, "categories": [c], "text": text} for c, text in EXAMPLE]
    path.write_text("\n".join(map(json.dumps, records)))
    return path


@pytest.fixture
def new_study(tmp_path, starter):
    studies = []

    def create(pairs=None, index=starter, **options):
        studies.append(Study.create(tmp_path / f"{len(studies)}.semsort", index, pairs, **options))
        return studies[-1]

    yield create
    for study in studies:
        study.close()


@pytest.fixture
def answer_with():
    def answer(study, rater, count):
        for _ in range(count):
            if question := study.next_question():
                study.answer(question, rater(question))

    return answer


@pytest.fixture
def table(tmp_path):
    def write(text, name="table.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


@pytest.fixture
def semsort(capsys, tmp_path, monkeypatch):
    """Runs the command in `tmp_path`, checks its status, and returns what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        try:
            returned = main([str(argument) for argument in arguments])
        except SystemExit as exit:
            returned = exit.code
        captured = capsys.readouterr()
        assert returned == status, captured.err
        return captured

    return run
