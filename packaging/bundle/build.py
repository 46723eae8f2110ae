"""Build the desktop bundle for this system, in dist/."""

import shutil
import sys
from pathlib import Path

import PyInstaller.__main__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DIST, WORK = ROOT / "dist", ROOT / "build"
BESIDE_THE_EXECUTABLE = {
    "linux": [HERE / "linux" / "install.sh"],
    "win32": [HERE / "windows" / "install.ps1"],
}


def main() -> None:
    places = ["--distpath", str(DIST), "--workpath", str(WORK)]
    PyInstaller.__main__.run([str(HERE / "semsort.spec"), *places, "--noconfirm", "--clean"])
    for file in [WORK / "semsort" / "NOTICES.txt", *BESIDE_THE_EXECUTABLE.get(sys.platform, [])]:
        shutil.copy(file, DIST / "semsort")


if __name__ == "__main__":
    main()
