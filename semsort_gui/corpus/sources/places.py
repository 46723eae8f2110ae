"""Which files count, and the categories that their folders give them."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

_CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "$recycle.bin", "icon\r"}
_ENDING = re.compile(r"\.(?=\d*[a-z])[a-z\d]{1,8}\Z", re.IGNORECASE)
_EXTRACTOR_FILE = re.compile(r"wiki_\d+(\.\w+)?")
_EXTRACTOR_FOLDER = re.compile(r"[A-Z]{2}")


def is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _CLUTTER


def split_ending(file_name: str) -> tuple[str, str]:
    """The name, and its ending in lower case. "Vol. 2" and "2024.01" have none."""
    match = _ENDING.search(file_name)
    return (file_name[: match.start()], match[0].lower()) if match else (file_name, "")


def encodable(name: str) -> str:
    """Without half characters, which a file's name or a JSON string may hold."""
    return name.encode(errors="replace").decode()


@dataclass(frozen=True, slots=True)
class Folder:
    name: str
    archive_tops: Set[str] | None = None
    """For a folder at the top of an archive, all that is there. A tar's grows as it is read."""

    @property
    def only_wraps(self) -> bool:
        return self.archive_tops is not None and len(self.archive_tops) == 1


@dataclass(frozen=True, slots=True)
class Place:
    file_name: str
    folders: tuple[Folder, ...] = ()
    source_name: str = ""
    """The category of files in no subfolder, when there are several sources to tell apart."""

    def inside(self, parts: Sequence[str], archive_tops: Set[str] | None = None) -> "Place":
        """The place of a file, by its path within this folder or archive."""
        *names, file_name = map(encodable, parts)
        folders = [Folder(name, None if i else archive_tops) for i, name in enumerate(names)]
        return replace(self, file_name=file_name, folders=(*self.folders, *folders))

    def category_path(self) -> str:
        names = [folder.name for folder in self.folders if not folder.only_wraps]
        names = names or [self.source_name]
        if _EXTRACTOR_FILE.fullmatch(self.file_name) and _EXTRACTOR_FOLDER.fullmatch(names[-1]):
            names.pop()
        return "/".join(names)
