import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from semsort_gui.extras import how_to_install
from semsort_gui.qt_needs import debian_package, missing_libraries, plugin_file

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's libraries")
QT_LIBRARIES = plugin_file("xcb").parents[2] / "lib"
WINDOW = ["-m", "semsort_gui"]
DRAWING = """
from semsort_gui import SemsortError
try:
    from semsort_gui.ui.starting import start_offscreen
    start_offscreen()
except SemsortError as error:
    raise SystemExit(error)
"""


def complaint(arguments, **variables):
    unset = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    done = subprocess.run(
        [sys.executable, *arguments], env=environment | variables, capture_output=True, timeout=60
    )
    assert done.returncode == 1
    (line,) = done.stderr.decode().splitlines()
    return line


@pytest.fixture
def lacking(tmp_path):
    """Puts a library's copy on the path, which needs others that do not exist."""

    def patch(library, name, *renamings):
        content = Path(library).read_bytes()
        for needed, absent in renamings:
            assert needed in content
            content = content.replace(needed, absent)
        (tmp_path / name).write_bytes(content)
        return f"{tmp_path}:{QT_LIBRARIES}"

    return patch


def test_no_display():
    assert "There is no display" in complaint(WINDOW)


def test_a_display_without_a_server():
    if missing_libraries([plugin_file("xcb")]):
        pytest.skip("the missing libraries would be named instead")
    assert "No display accepts the window at DISPLAY=gone" in complaint(WINDOW, DISPLAY="gone")


def test_an_unknown_platform():
    assert "“sofa”" in complaint(WINDOW, QT_QPA_PLATFORM="sofa")


def test_each_missing_library_is_named_for_what_needs_it(lacking):
    renamings = (b"libxcb-icccm", b"libxcb-first"), (b"libxcb-keysyms", b"libxcb-another")
    path = lacking(QT_LIBRARIES / "libQt6XcbQpa.so.6", "libQt6XcbQpa.so.6", *renamings)
    told = complaint(WINDOW, DISPLAY="gone", LD_LIBRARY_PATH=path)
    assert "libxcb-first.so.4" in told and "libxcb-another1" in told

    egl = re.search(r"/.*/libEGL\.so.*", Path("/proc/self/maps").read_text())[0]
    lacking(egl, "libEGL.so.1", (b"libGLdispatch", b"libNeverThere"))
    told = complaint(WINDOW, DISPLAY="gone", LD_LIBRARY_PATH=path)
    assert "libNeverThere.so" in told and "libxcb-first.so.4" in told
    told = complaint(["-c", DRAWING], LD_LIBRARY_PATH=path)
    assert "libNeverThere.so" in told and "xcb" not in told and "display" not in told


@pytest.mark.parametrize(
    ("library", "package"),
    [("libEGL.so.1", "libegl1"), ("libX11.so.6", "libx11-6"), ("libglib-2.0.so.0", "libglib2.0-0")],
)
def test_package_names(library, package):
    assert debian_package(library) == package


def test_a_bundle_says_that_it_has_no_extras(monkeypatch):
    assert "bundle" not in how_to_install("zim")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert "bundle" in how_to_install("zim")
