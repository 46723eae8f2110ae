"""The icon in the formats of Windows and macOS."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader


def convert(svg: Path, target: Path, pixels: int) -> str:
    reader = QImageReader(str(svg))
    reader.setScaledSize(QSize(pixels, pixels))
    if not reader.read().save(str(target)):
        raise SystemExit(f"Qt could not turn {svg} into {target}.")
    return str(target)
