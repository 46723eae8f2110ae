"""Following a sheet's XML to its last row and column in use, without holding any of it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

_REFERENCE = re.compile(r"([A-Za-z]*+)(\d*+)")


def column_number(letters: str) -> int:
    digits = reversed(letters[:7].upper())
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(digits))


@dataclass
class ExcelExtent:
    """A cell or row that does not name its place follows the one before."""

    check_cells: Callable[[int, int], None]
    row: int = 0
    column: int = 0
    cell_row: int = 0
    height: int = 0
    width: int = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        if name == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif name == "c" and (place := _REFERENCE.match(attributes.get("r", ""))):
            self.column = column_number(place[1]) or self.column + 1
            self.cell_row = int(place[2] or self.row)
        elif name in ("v", "is"):
            self.height, self.width = max(self.height, self.cell_row), max(self.width, self.column)
            self.check_cells(self.height, self.width)


@dataclass
class OpenDocumentExtent:
    """In an .ods file, one element may stand for many rows, cells or spaces."""

    check_cells: Callable[[int, int], None]
    check_bytes: Callable[[int], None]
    row: int = 0
    column: int = 0
    width: int = 0
    row_copies: int = 1
    cell_copies: int = 1
    size: int = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        def count(name: str) -> int:
            return max(int(attributes.get(name, 1)), 1)

        if tag == "table:table":
            self.row = self.width = 0
        elif tag == "table:table-row":
            self.row_copies = count("table:number-rows-repeated")
            self.row, self.column = self.row + self.row_copies, 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self.cell_copies = count("table:number-columns-repeated")
            self.column += self.cell_copies
            if any(key.startswith("office:") for key in attributes):
                self.width = max(self.width, self.column)
                self.check_cells(self.row, self.width)
                self.text(attributes.get("office:string-value", ""))
        elif tag == "text:s":
            self._grow(count("text:c"))

    def text(self, characters: str) -> None:
        self._grow(len(characters))

    def _grow(self, size: int) -> None:
        self.size += size * self.row_copies * self.cell_copies
        self.check_bytes(self.size)
