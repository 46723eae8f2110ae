"""A screen, a keyboard and an empty home, on which to run the bundle as its user would."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

Found = TypeVar("Found")
_PATIENCE_SECONDS = 300


@dataclass(frozen=True)
class Desktop:
    executable: Path
    home: Path
    display: str

    @property
    def environment(self) -> dict[str, str]:
        """Nothing is on the path, and so no Python."""
        nowhere = str(self.home / "nowhere")
        return {"HOME": str(self.home), "PATH": nowhere, "LANG": "C.UTF-8"}

    def run(self, *arguments: str | Path, status: int = 0) -> str:
        """Without the display. Returns all that the command wrote."""
        done = subprocess.run(
            [self.executable, *arguments],
            env=self.environment,
            cwd=self.home,
            capture_output=True,
            encoding="utf-8",
            timeout=_PATIENCE_SECONDS,
        )
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr

    @contextmanager
    def window(self, *arguments: str | Path) -> Iterator[None]:
        """Quits by key at the end."""
        environment = self.environment | {"DISPLAY": self.display}
        app = subprocess.Popen([self.executable, *arguments], env=environment, cwd=self.home)
        try:
            yield
            self.press("Semantic Sort$", "ctrl+q")
            assert app.wait(_PATIENCE_SECONDS) == 0
        finally:
            app.kill()
            app.wait()

    def shows(self, title: str) -> str:
        """The number of the window whose title matches, or nothing."""
        return self._xdotool("search", "--onlyvisible", "--name", title).partition("\n")[0]

    def press(self, title: str, key: str) -> None:
        self._focus(title)
        self._xdotool("key", key)

    def type(self, title: str, text: str) -> None:
        self._focus(title)
        self._xdotool("type", text)

    def _focus(self, title: str) -> None:
        window = wait_for(f"a window named {title}", lambda: self.shows(title))
        self._xdotool("windowfocus", "--sync", window, "sleep", "0.3")

    def _xdotool(self, *arguments: str) -> str:
        environment = os.environ | {"DISPLAY": self.display}
        command = ["xdotool", *arguments]
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout


@contextmanager
def virtual_desktop(executable: Path, home: Path) -> Iterator[Desktop]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **output) as server:
        try:
            yield Desktop(executable, home, f":{server.stdout.readline().strip()}")
        finally:
            server.terminate()


def wait_for(what: str, look: Callable[[], Found]) -> Found:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)
    return found
