"""What the window remembers between runs."""

from pathlib import Path

from PySide6.QtCore import QObject, QSettings

from semsort_gui.locations import USER_DIRS

_RECENT_STUDIES = 10


class Settings(QSettings):
    def __init__(self, parent: QObject) -> None:
        path = USER_DIRS.user_config_path / "settings.ini"
        super().__init__(str(path), QSettings.Format.IniFormat, parent)

    @property
    def theme(self) -> str:
        return str(self.value("theme", "system"))

    @theme.setter
    def theme(self, name: str) -> None:
        self.setValue("theme", name)

    def recent_studies(self) -> list[Path]:
        """The latest first."""
        stored = (self.value(f"recent/{place}") for place in range(_RECENT_STUDIES))
        return [Path(str(path)) for path in stored if path]

    def add_recent_study(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent_studies()])
        for place, recent in enumerate(list(paths)[:_RECENT_STUDIES]):
            self.setValue(f"recent/{place}", str(recent))
        self.sync()
