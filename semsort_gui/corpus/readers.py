"""Users' corpora, as a stream of documents."""

import bz2
import gzip
import json
import lzma
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from semsort_gui.errors import SemsortError
from semsort_gui.files import explaining, read_text

MAX_DOCUMENT_BYTES = 500_000_000
TEXT_ENDINGS = {".txt", ".text", ".md"}
JSON_LINES_ENDINGS = {".jsonl", ".ndjson"}
_OPENERS: dict[str, Callable[..., IO[str]]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}


@dataclass(frozen=True)
class Document:
    title: str
    category_path: str
    """Levels joined by slashes, such as "Science/Biology"; empty for none."""
    text: str


def read_documents(
    sources: Sequence[Path], on_skip: Callable[[Path], None] = lambda path: None
) -> Iterator[Document]:
    """Every document in the given files and folders, once. Subfolders are categories."""
    seen: set[Path] = set()
    for source in sources:
        for path, category_path in _files(source, len(sources) > 1):
            if path.resolve() in seen:
                continue
            seen.add(path.resolve())
            if path == source or _is_json_lines(path) or path.suffix.lower() in TEXT_ENDINGS:
                yield from _read_file(path, category_path)
            else:
                on_skip(path)


def _files(source: Path, is_one_of_several: bool) -> Iterator[tuple[Path, str]]:
    if not source.is_dir():
        yield source, ""
        return
    own_name = source.resolve().name if is_one_of_several else ""
    for path in sorted(source.rglob("*")):
        parts = path.relative_to(source).parts
        if path.is_file() and not any(part.startswith(".") for part in parts):
            yield path, "/".join(parts[:-1]) or own_name


def _is_json_lines(path: Path) -> bool:
    unpacked = path.with_suffix("") if path.suffix.lower() in _OPENERS else path
    return unpacked.suffix.lower() in JSON_LINES_ENDINGS


def _read_file(path: Path, category_path: str) -> Iterator[Document]:
    if _is_json_lines(path) or path.suffix.lower() == ".json":
        yield from _read_json_lines(path, category_path)
    else:
        yield Document(path.stem, category_path, read_text(path, MAX_DOCUMENT_BYTES))


def _read_json_lines(path: Path, category_path: str) -> Iterator[Document]:
    opener = _OPENERS.get(path.suffix.lower(), open)
    try:
        with explaining("read", path), opener(path, "rt", encoding="utf-8-sig") as file:
            lines = iter(lambda: file.readline(MAX_DOCUMENT_BYTES), "")
            for number, line in enumerate(lines, 1):
                if line.strip():
                    yield _parse_record(line, path, number, category_path)
    except UnicodeDecodeError:
        raise SemsortError(f"{path} is not UTF-8, as JSON Lines must be. Save it so.") from None
    except (EOFError, lzma.LZMAError, zlib.error) as error:
        raise SemsortError(f"{path} is damaged ({error}). Get a new copy.") from None


def _parse_record(line: str, path: Path, number: int, category_path: str) -> Document:
    try:
        record: dict[str, Any] = {key.lower(): value for key, value in json.loads(line).items()}
    except (ValueError, AttributeError, RecursionError):
        raise SemsortError(
            f"{path}, line {number}: not a JSON object. Put one whole object on each line."
        ) from None
    if not isinstance(record.get("text"), str):
        raise SemsortError(f'{path}, line {number}: no "text" string. Give each object one.')
    categories = record.get("categories") or record.get("category") or category_path
    first_path = categories[0] if isinstance(categories, list) else categories
    title = record.get("title") or f"{path.name}, line {number}"
    return Document(str(title), str(first_path or ""), record["text"])
