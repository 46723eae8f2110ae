"""Refusing a workbook that would exhaust memory, before it is loaded.

calamine holds a sheet as one rectangle, with a copy of the text in each cell. A failed allocation
ends the process, so it cannot be caught afterwards.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.parsers import expat
from zipfile import ZipFile, is_zipfile

from semsort_gui.errors import SemsortError

MAX_UNPACKED_BYTES = 1_000_000_000
MAX_SHEET_CELLS = 25_000_000
_BLOCK_BYTES = 4_000_000
# A cell that is only formatted closes its own tag, and takes no memory.
_FILLED_CELL = re.compile(rb"""\sr=["']([A-Za-z]++)(\d++)["'][^<>/]*+>(?!</)""")
_SHARED_TEXT_USE = re.compile(rb"""\st=["']s["'][^<>]*+>\s*+<(?:\w+:)?v>(\d++)""")
_SHARED_TEXT_END = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si/>")


def check_size(path: Path) -> None:
    """An .xls file needs no check: it is not compressed, and has at most 65,536 × 256 cells."""
    if not is_zipfile(path):
        return
    with ZipFile(path) as archive:
        _check_bytes(path, sum(member.file_size for member in archive.infolist()))
        if "content.xml" in archive.namelist():
            parser, extent = expat.ParserCreate(), _OpenDocumentExtent(path)
            parser.StartElementHandler, parser.CharacterDataHandler = extent.start, extent.text
            with archive.open("content.xml") as content:
                parser.ParseFile(content)
        elif "xl/workbook.bin" in archive.namelist():
            raise SemsortError(f"{path} is a binary workbook. Save it as .xlsx or CSV.")
        else:
            _check_excel(path, archive)


def _check_bytes(path: Path, size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise SemsortError(
            f"{path} unpacks to over the limit of {MAX_UNPACKED_BYTES // 10**6:,} MB. "
            "Save the sheet as CSV."
        )


def _check_cells(path: Path, rows: int, columns: int) -> None:
    if rows * columns > MAX_SHEET_CELLS:
        raise SemsortError(
            f"{path} has a sheet that reaches row {rows:,} and column {columns:,}, over the limit "
            f"of {MAX_SHEET_CELLS:,} cells. Delete stray cells, or save the sheet as CSV."
        )


def _check_excel(path: Path, archive: ZipFile) -> None:
    parts = [name for name in archive.namelist() if name.lower().endswith(".xml")]
    text_sizes = [0]
    for name in (name for name in parts if "sharedstrings" in name.lower()):
        for block in _blocks(archive, name, b"<"):
            rest, *others = map(len, _SHARED_TEXT_END.split(block))
            text_sizes[-1] += rest
            text_sizes += others
    for name in parts:
        rows = columns = size = 0
        for block in _blocks(archive, name, b"<c "):
            if cells := _FILLED_CELL.findall(block):
                letters, numbers = zip(*cells, strict=True)
                rows = max(rows, *map(int, set(numbers)))
                columns = max(columns, *map(_column_number, set(letters)))
            uses = map(int, _SHARED_TEXT_USE.findall(block))
            size += sum(text_sizes[use] for use in uses if use < len(text_sizes))
            _check_cells(path, rows, columns)
            _check_bytes(path, size)


def _blocks(archive: ZipFile, name: str, opening: bytes) -> Iterator[bytes]:
    """A member in pieces, cut in front of `opening` where there is one."""
    rest = b""
    with archive.open(name) as member:
        while block := member.read(_BLOCK_BYTES):
            cut = block.rfind(opening) if opening in block else len(block)
            yield rest + block[:cut]
            rest = block[cut:]
    yield rest


def _column_number(letters: bytes) -> int:
    digits = reversed(letters[:7].upper())
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(digits))


@dataclass
class _OpenDocumentExtent:
    """Follows an .ods file, in which one element may stand for many rows, cells or spaces."""

    path: Path
    row: int = 0
    column: int = 0
    width: int = 0
    row_copies: int = 1
    cell_copies: int = 1
    size: int = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table:table":
            self.row = self.width = 0
        elif tag == "table:table-row":
            self.row_copies = int(attributes.get("table:number-rows-repeated", 1))
            self.row, self.column = self.row + self.row_copies, 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self.cell_copies = int(attributes.get("table:number-columns-repeated", 1))
            self.column += self.cell_copies
            if any(key.startswith("office:") for key in attributes):
                self.width = max(self.width, self.column)
                _check_cells(self.path, self.row, self.width)
                self.text(attributes.get("office:string-value", ""))
        elif tag == "text:s":
            self._grow(int(attributes.get("text:c", 1)))

    def text(self, characters: str) -> None:
        self._grow(len(characters))

    def _grow(self, size: int) -> None:
        self.size += size * self.row_copies * self.cell_copies
        _check_bytes(self.path, self.size)
