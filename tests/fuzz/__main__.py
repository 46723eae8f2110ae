"""Fuzz the parsers for a bounded time. See docs/formats.md."""

import argparse
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
import traceback
import warnings
from pathlib import Path

PACKAGE = Path(__file__).parents[2] / "semsort_gui"
HANG_SECONDS = 20
GROWTH_SHARE = 0.3
"""Of the time, spent on looking for more than linear growth."""


class Session:
    """Runs one target, and keeps the first input for each place of failure."""

    def __init__(self, name, target, findings):
        self.name, self.target, self.findings = name, target, findings
        self.executions, self.places = 0, set()

    def run(self, data):
        """Returns the processor time taken."""
        from semsort_gui.errors import SemsortError

        self.executions += 1
        start = time.process_time()
        signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
        try:
            self.target.run(data)
        except SemsortError:
            pass
        except BaseException as error:  # a panic in a Rust library is no Exception
            frames = traceback.extract_tb(error.__traceback__)
            last = [frame for frame in frames if "semsort_gui" in frame.filename] or frames
            where = f"{type(error).__name__}-{Path(last[-1].filename).stem}-{last[-1].lineno}"
            self.keep(where, data, repr(error)[:200])
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        return time.process_time() - start

    def try_growth(self, generator):
        """Repeat a stretch of an example. Four times as much must not take ten times as long."""
        seed = generator.choice(self.target.seeds)
        start = generator.randrange(1, len(seed))
        unit = seed[start : start + generator.choice([1, 1, 2, 3, 5, 8, 13, 30, 80])]
        rest = generator.choice([seed[start:], b"", b"x"])
        small, large = (seed[:start] + unit * (n // len(unit)) + rest for n in (8_000, 32_000))
        if self.run(large) > 0.15 and self.run(large) > 10 * self.run(small):
            self.keep(f"growth-{unit.hex()[:20]}", large, repr(unit))

    def keep(self, place, data, remark):
        if place not in self.places:
            self.places.add(place)
            (path := self.findings / f"{self.name}-{place}").write_bytes(data)
            print(f"  {path}: {remark}", flush=True)


def on_hang(*_):
    raise RuntimeError("hang")


def fuzz(name, seconds, findings):
    import atheris

    # numba cannot compile instrumented functions.
    sources = (path for path in PACKAGE.rglob("*.py") if "semsort_gui.jit" in path.read_text())
    compiled = [
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts) for path in sources
    ]
    with atheris.instrument_imports(include=["semsort_gui"], exclude=compiled):
        from tests.fuzz.targets import TARGETS
    warnings.simplefilter("error")
    signal.signal(signal.SIGVTALRM, on_hang)
    target = TARGETS[name]()
    session, generator = Session(name, target, findings), random.Random()
    Path("examples").mkdir()
    for number, seed in enumerate(target.seeds):
        Path("examples", str(number)).write_bytes(seed)
        target.run(seed)  # it must be sound, and it compiles the kernels
    end = time.monotonic() + seconds
    while target.is_text and time.monotonic() < end - seconds * (1 - GROWTH_SHARE):
        session.try_growth(generator)

    def step(data):
        session.run(data or b"\0")
        if time.monotonic() > end:
            counts = f"{session.executions:,} executions, {len(session.places)} findings"
            print(f"{name}: {counts}", flush=True)
            os._exit(bool(session.places))

    options = [
        "-max_len=20000",
        "-len_control=0",
        "-rss_limit_mb=2500",
        f"-artifact_prefix={findings}/{name}-",
    ]
    atheris.Setup([name, "examples", f"-timeout={3 * HANG_SECONDS}", *options], step)
    atheris.Fuzz()


def fuzz_apart(name, seconds, findings):
    """In a process of its own, whose kernels check their bounds. Returns whether all was well."""
    with tempfile.TemporaryDirectory() as folder, (findings / f"{name}.log").open("w") as log:
        settings = {"HOME": folder, "XDG_DATA_HOME": folder, "OPENBLAS_NUM_THREADS": "1"}
        settings |= {"NUMBA_BOUNDSCHECK": "1", "NUMBA_CACHE_DIR": str(findings / "kernels")}
        settings["PYTHONPATH"] = os.pathsep.join([str(PACKAGE.parent), *sys.path])
        command = [sys.executable, "-m", "tests.fuzz", findings, name, f"--seconds={seconds}"]
        child = subprocess.run(
            [*command, "--here"], cwd=folder, env=os.environ | settings, stderr=log
        )
    if child.returncode:
        print(f"{name}: failed; see {log.name}", flush=True)
    return not child.returncode


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("findings", type=Path, help="a folder for the inputs that fail")
    parser.add_argument("targets", nargs="*", help="by default, all")
    parser.add_argument("--seconds", type=float, default=60, help="for each target")
    parser.add_argument("--here", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    options.findings.mkdir(parents=True, exist_ok=True)
    if options.here:
        fuzz(options.targets[0], options.seconds, options.findings)
    from tests.fuzz.targets import TARGETS

    names, folder = options.targets or TARGETS, options.findings.resolve()
    sys.exit(sum(not fuzz_apart(name, options.seconds, folder) for name in names))
