"""Why a study cannot be read or written, and what to do about it."""

from pathlib import Path

from semsort_gui.errors import SemsortError

_OUT_OF_REACH = ("CANTOPEN", "READONLY", "PERM", "IOERR", "FULL")


class DamagedStudyError(SemsortError):
    """Its answers may yet be rescued."""


def damaged(path: Path, cause: object) -> SemsortError:
    return DamagedStudyError(
        f"{path} is damaged or is not a study ({cause}). It was left as it is. Restore a backup, "
        "or rescue its answers (`semsort export STUDY -o new.csv`) and start a new study from them."
    )


def unreadable(path: Path, error: Exception) -> SemsortError:
    if _kind(error) == "BUSY":
        return _in_use(path)
    if _kind(error) in _OUT_OF_REACH:
        return SemsortError(
            f"Cannot read {path}: {error}. Check its permissions, or copy it to a folder of your "
            f"own, together with {path.name}-journal if that is there."
        )
    return damaged(path, error)


def unwritable(path: Path, error: Exception) -> SemsortError:
    if _kind(error) == "BUSY":
        return _in_use(path)
    cause, remedy = str(error), "Save the study elsewhere"
    if _code(error) == "SQLITE_READONLY_DBMOVED":
        cause = "it has been moved, deleted or replaced"
    elif _kind(error) in ("READONLY", "CANTOPEN", "PERM"):
        cause = "it or its folder is read-only"
    elif _kind(error) in ("FULL", "IOERR"):
        remedy = "Free some space or save the study elsewhere"
    return SemsortError(
        f"Cannot write to {path}: {cause}. {remedy} (Save As), which keeps every earlier answer. "
        "Then try again."
    )


def _in_use(path: Path) -> SemsortError:
    return SemsortError(f"{path} is locked by another program. Close it there, and try again.")


def _code(error: Exception) -> str:
    return getattr(error, "sqlite_errorname", "")


def _kind(error: Exception) -> str:
    return _code(error).removeprefix("SQLITE_").partition("_")[0]
