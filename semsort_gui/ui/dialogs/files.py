"""Asking for files and folders, and showing them."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from semsort_gui.files import unused_path
from semsort_gui.locations import USER_DIRS
from semsort_gui.ui.widgets import Actions

TABLES = "Tables (*.csv *.tsv *.txt *.xlsx *.xls *.ods);;All files (*)"
MODELS = "Models and studies (*.semmodel *.semsort);;All files (*)"
STUDIES = "Studies (*.semsort);;All files (*)"


def show_folder(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder.absolute()))


def offer_folder_of(path: Path) -> Actions:
    return {"Show Folder": lambda: show_folder(path.parent)}


def choose_file(parent: QWidget, title: str, kinds: str, folder: Path | None = None) -> Path | None:
    chosen, _ = QFileDialog.getOpenFileName(parent, title, str(folder or ""), kinds)
    return Path(chosen) if chosen else None


def choose_files(parent: QWidget, title: str) -> list[Path]:
    chosen, _ = QFileDialog.getOpenFileNames(parent, title)
    return [Path(name) for name in chosen]


def choose_folder(parent: QWidget, title: str) -> Path | None:
    chosen = QFileDialog.getExistingDirectory(parent, title)
    return Path(chosen) if chosen else None


def choose_target(parent: QWidget, title: str, name: str, suffix: str) -> Path | None:
    """The dialog has asked before it returns a file that exists."""
    proposal = USER_DIRS.user_documents_path / f"{name}{suffix}"
    chosen, _ = QFileDialog.getSaveFileName(parent, title, str(proposal), f"*{suffix}")
    if not chosen or chosen.lower().endswith(suffix):
        return Path(chosen) if chosen else None
    # The dialog did not ask about the name with its ending, so that one must be free.
    return unused_path(Path(chosen).parent, Path(chosen).name, suffix)
