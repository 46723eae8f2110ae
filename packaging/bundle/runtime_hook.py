"""Runs first in each of the bundle's processes."""

import os
import sys
from pathlib import Path


def _give_windowed_executable_streams() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


def _keep_our_libraries_from_other_programs() -> None:
    """A file manager, started by Show Folder, would load our Qt in place of its own."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so our own children set the path again


if sys.platform == "linux":
    _keep_our_libraries_from_other_programs()
elif sys.platform == "win32":
    _give_windowed_executable_streams()
