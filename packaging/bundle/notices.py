"""One file with the licences of all that the bundle carries."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from contents import distributions

Section = tuple[str, str]
_TEXTS = Path(__file__).parent / "licences"
_LICENCE_FILE = re.compile(r"\.dist-info/.*(licen[cs]e|copying|notice)", re.IGNORECASE)


def write(target: Path, root: Path, binaries: list[Path]) -> Path:
    sections = [
        (f"Qt, PySide6 and Shiboken6 {metadata.version('shiboken6')}", _read(_TEXTS / "Qt.txt")),
        ("Data", _read(root / "resources" / "CREDITS.md")),
        (f"Python {platform.python_version()}", _python_licence()),
        *_packages(),
        *_system_libraries(binaries),
        *((name, _read(_TEXTS / f"{name}.txt")) for name in ("ICU", "LGPL-3.0", "GPL-3.0")),
    ]
    rule = "=" * 79
    body = "".join(f"\n\n{rule}\n{title}\n{rule}\n\n{text.strip()}" for title, text in sections)
    target.write_text(f"Semantic Sort includes the following work of others.{body}\n", "utf-8")
    return target


def _python_licence() -> str:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return _read(Path(folder, "LICENSE.txt"))


def _packages() -> Iterator[Section]:
    # PyInstaller's launcher is in the executable.
    packages = distributions() | {"pyinstaller": metadata.distribution("pyinstaller")}
    for name, package in sorted(packages.items()):
        files = [file for file in package.files or [] if _LICENCE_FILE.search(file.as_posix())]
        if files:
            texts = (_read(Path(file.locate())) for file in files)
            yield f"{package.name} {package.version}", "\n\n".join(texts)
        elif name not in ("semsort-gui", "pyside6-essentials", "shiboken6"):
            raise SystemExit(f"{name} has no licence file. Add its notice in {__file__}.")


def _system_libraries(binaries: list[Path]) -> Iterator[Section]:
    """Those taken from Linux itself, as its package manager describes them."""
    for path in sorted(binaries):
        if path.parts[1:2] in [("lib",), ("lib64",), ("usr",)] and "python" not in str(path):
            yield path.name, "\n\n".join(map(_read, _system_licences(path)))


def _system_licences(library: Path) -> list[Path]:
    if shutil.which("dpkg"):
        package = _output("dpkg", "--search", f"*/{library.name}").partition(":")[0]
        return [Path("/usr/share/doc", package, "copyright")]
    if shutil.which("rpm"):
        listed = _output("rpm", "--query", "--licensefiles", "--file", str(library))
        return [Path(line) for line in listed.splitlines() if Path(line).is_file()]
    raise SystemExit(f"Finding the licence of {library} takes dpkg or rpm. Build where one is.")


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")
