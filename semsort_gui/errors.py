"""The exceptions that users are meant to read."""


class SemsortError(Exception):
    """A problem that the user can mend. The message names the file, the cause and the remedy."""


class MissingIndexError(SemsortError):
    """The index is absent, damaged or not the right one; another folder may do."""


def check_version(what: str, found: object, supported: int) -> None:
    """Refuse a file from a later release by name, before its content can be misread."""
    if not isinstance(found, int) or found < 1:
        raise ValueError("its format version is unreadable")
    if found > supported:
        raise SemsortError(
            f"{what} has format version {found}, and this release reads up to {supported}. "
            "Update Semantic Sort to open it."
        )
