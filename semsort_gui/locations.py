"""Where the app's own files live."""

from pathlib import Path

from platformdirs import PlatformDirs

USER_DIRS = PlatformDirs("semsort", appauthor=False)
LOG_FILE = USER_DIRS.user_log_path / "semsort.log"

_PACKAGE = Path(__file__).parent
# A wheel carries the resources inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent
RESOURCES = (_ROOT / "resources").resolve()
STARTER_INDEX = RESOURCES / "starter"
READY_DECKS = RESOURCES / "decks"
REFERENCE_RATINGS = RESOURCES / "wordsim353.tsv"
