import subprocess
import sys
from functools import partial

import numpy as np
import pytest
from distributed import Client, LocalCluster

from semsort_gui import SemsortError
from semsort_gui.corpus.building import shards
from semsort_gui.corpus.building.build import write_index
from semsort_gui.corpus.documents import Document, Listed
from semsort_gui.corpus.recipe import Recipe

# Dask leaves sockets to the garbage collector.
pytestmark = pytest.mark.filterwarnings(
    "ignore::ResourceWarning", "ignore::pytest.PytestUnraisableExceptionWarning"
)


@pytest.fixture
def scheduler():
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster:
        yield cluster.scheduler_address


@pytest.fixture
def workers(scheduler):
    """Real processes, with nobody to restart them."""
    command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler]
    options = ["--nthreads=1", "--no-nanny", "--no-dashboard", "--host=127.0.0.1"]
    processes = [subprocess.Popen(command + options, stderr=subprocess.DEVNULL) for _ in range(2)]
    with Client(scheduler, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=120)
    yield processes
    for process in processes:
        process.kill()
        process.wait()


def test_the_index_equals_the_local_one_although_a_worker_dies(
    scheduler, workers, tmp_path, monkeypatch
):
    def kill_the_first_worker_here(mark, text):
        import os
        import signal

        if not mark.exists():
            mark.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return text

    monkeypatch.setattr(shards, "SHARD_BYTES", 3000)
    words = np.random.default_rng(0).zipf(1.3, (300, 20))
    documents = Listed(Document("", "", " ".join(f"w{w}" for w in row)) for row in words)
    local = write_index(documents, tmp_path / "local" / "index", Recipe([]))

    fatal = partial(kill_the_first_worker_here, tmp_path / "killed")
    documents[150] = Document("", "", documents[150].text, fatal)
    spread = write_index(documents, tmp_path / "spread" / "index", Recipe([]), scheduler=scheduler)
    assert sorted(process.poll() is None for process in workers) == [False, True]
    assert spread.fingerprint == local.fingerprint
    for path in local.folder.iterdir():
        assert (spread.folder / path.name).read_bytes() == path.read_bytes()


def test_a_cluster_without_workers_is_refused(scheduler, tmp_path):
    with pytest.raises(SemsortError, match="no workers"):
        write_index(Listed(), tmp_path / "index", Recipe([]), scheduler=scheduler)
