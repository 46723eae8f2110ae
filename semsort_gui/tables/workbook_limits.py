"""Refusing a workbook that would exhaust memory, before it is loaded.

calamine holds a sheet as one rectangle, with a copy of the text in each cell. A failed allocation
ends the process, so it cannot be caught afterwards.
"""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from xml.parsers import expat
from zipfile import ZipFile, is_zipfile

from semsort_gui.errors import SemsortError
from semsort_gui.tables.sheet_extents import ExcelExtent, OpenDocumentExtent, column_number

MAX_UNPACKED_BYTES = 1_000_000_000
MAX_SHEET_CELLS = 25_000_000
_BLOCK_BYTES = 4_000_000
# A cell that is only formatted closes its own tag, and takes no memory.
_FILLED_CELL = re.compile(rb"""\sr=["']([A-Za-z]++)(\d++)["'][^<>/]*+>(?!</)""")
# Spreadsheets write every cell in the usual way, which is quick to follow without parsing.
_UNUSUAL_CELL = re.compile(rb"""c(?<=[<:]c)(?:[>/]|\s(?!r="[A-Z]++\d++"[^<>/]*+/?>))""")
_SHARED_TEXT_USE = re.compile(rb"""\st=["']s["'][^<>]*+>\s*+<(?:\w+:)?v>(\d++)""")
_SHARED_TEXT_END = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si/>")


def check_size(path: Path) -> None:
    """An .xls file needs no check: it is not compressed, and has at most 65,536 × 256 cells."""
    if not is_zipfile(path):
        return
    with ZipFile(path) as archive:
        _check_bytes(path, sum(member.file_size for member in archive.infolist()))
        if "xl/workbook.bin" in archive.namelist():
            raise SemsortError(f"{path} is a binary workbook. Save it as .xlsx or CSV.")
        if "content.xml" in archive.namelist():
            parser = expat.ParserCreate()
            extent = OpenDocumentExtent(partial(_check_cells, path), partial(_check_bytes, path))
            parser.StartElementHandler, parser.CharacterDataHandler = extent.start, extent.text
            with archive.open("content.xml") as content:
                parser.ParseFile(content)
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
    parts = archive.namelist()  # a sheet may have any name
    text_sizes = [0]
    for name in (name for name in parts if "sharedstrings" in name.lower()):
        for block in _blocks(archive, name, b"<"):
            rest, *others = map(len, _SHARED_TEXT_END.split(block))
            text_sizes[-1] += rest
            text_sizes += others
    for name in parts:
        rows = columns = size = 0
        is_sheet = is_unusual = False
        for block in _blocks(archive, name, b"<c "):
            is_sheet = is_sheet or b"sheetData" in block
            is_unusual = is_unusual or (is_sheet and bool(_UNUSUAL_CELL.search(block)))
            if cells := _FILLED_CELL.findall(block):
                letters, numbers = zip(*cells, strict=True)
                rows = max(rows, *map(int, set(numbers)))
                columns = max(columns, *(column_number(each.decode()) for each in set(letters)))
            uses = map(int, _SHARED_TEXT_USE.findall(block))
            size += sum(text_sizes[use] for use in uses if use < len(text_sizes))
            _check_cells(path, rows, columns)
            _check_bytes(path, size)
        if is_unusual:
            parser = expat.ParserCreate()
            parser.StartElementHandler = ExcelExtent(partial(_check_cells, path)).start
            with archive.open(name) as sheet:
                parser.ParseFile(sheet)


def _blocks(archive: ZipFile, name: str, opening: bytes) -> Iterator[bytes]:
    """A member in pieces, cut in front of `opening` where there is one."""
    rest = b""
    with archive.open(name) as member:
        while block := member.read(_BLOCK_BYTES):
            cut = block.rfind(opening) if opening in block else len(block)
            yield rest + block[:cut]
            rest = block[cut:]
    yield rest
