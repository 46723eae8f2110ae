"""Why Qt did not start on Linux. Qt itself names one library at most, and often the wrong one."""

import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from semsort_gui.errors import SemsortError

_DISPLAY_VARIABLES = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
# The Debian packages that are not named after their library.
_PACKAGES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}
_PACKAGES |= {"libgcc_s.so.1": "libgcc-s1", "libz.so.1": "zlib1g"}


class QtLoadError(SemsortError):
    def __init__(self, cause: str, for_window: bool = False) -> None:
        """`cause` is what Qt said, which is told only if no better is found."""
        self.cause = cause
        problems = _window_problems() if for_window else _library_problems(["offscreen"])
        super().__init__(" ".join(problems) or f"Qt could not start ({cause}). Reinstall the app.")


def plugin_file(platform: str) -> Path:
    return _qt_folder() / "plugins" / "platforms" / f"libq{platform}.so"


def _window_problems() -> list[str]:
    if sys.platform != "linux" or not _qt_folder().is_dir():
        return []
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    platforms = re.findall(r"(?:^|;)(\w+)", chosen) or list(_DISPLAY_VARIABLES)
    if chosen and not any(plugin_file(platform).exists() for platform in platforms):
        return [f"QT_QPA_PLATFORM asks for “{chosen}”, which this Qt does not have. Unset it."]
    variables = {p: name for p, name in _DISPLAY_VARIABLES.items() if p in platforms}
    displays = {p: f"{name}={os.environ[name]}" for p, name in variables.items() if os.getenv(name)}
    if variables and not displays:
        return [
            f"There is no display for the window: no {' or '.join(variables.values())} is set. "
            "Start it from a desktop, or over `ssh -X`. "
            "The commands in `semsort --help` need no display.",
            *_library_problems(list(variables)[-1:]),
        ]
    if problems := _library_problems(list(displays) or platforms):
        return problems
    if displays:
        return [
            f"No display accepts the window at {' or '.join(displays.values())}. Check that it "
            "runs and is yours: start from a terminal on the desktop, or connect with `ssh -X`."
        ]
    return []


def _library_problems(platforms: list[str]) -> list[str]:
    widgets = _qt_folder().parent.glob("QtWidgets.*so")
    if not (missing := missing_libraries([*widgets, *map(plugin_file, platforms)])):
        return []
    if own := [name for name in missing if name.startswith(("libQt", "libicu"))]:
        return [f"Parts of Qt are missing: {', '.join(own)}. Reinstall the app."]
    packages = " ".join(dict.fromkeys(map(debian_package, missing)))
    return [
        f"Qt needs system libraries that are missing: {', '.join(missing)}. Install the packages "
        f"that provide them. On Debian and Ubuntu: sudo apt install {packages}"
    ]


def missing_libraries(files: list[Path]) -> list[str]:
    """All that these files need, where loading one would stop at the first."""
    # A bundle's own libraries are on its path, but not on that of the programs that it starts.
    folders = [getattr(sys, "_MEIPASS", ""), os.environ.get("LD_LIBRARY_PATH", "")]
    path = os.pathsep.join([*os.get_exec_path(), os.defpath])
    environment = {"PATH": path, "LD_LIBRARY_PATH": os.pathsep.join(filter(None, folders))}
    try:
        listing = subprocess.run(["ldd", *files], env=environment, capture_output=True).stdout
    except OSError:
        return []
    return sorted({name.decode() for name in re.findall(rb"(\S+) => not found", listing)})


def debian_package(library: str) -> str:
    name, _, version = library.lower().partition(".so.")
    return _PACKAGES.get(library, f"{name}{'-' * name[-1].isdigit()}{version}")


def _qt_folder() -> Path:
    spec = find_spec("PySide6")
    return Path(spec.origin or "").parent / "Qt" if spec else Path("Qt")
