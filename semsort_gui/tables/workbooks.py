"""The rows of a workbook's sheet, as text."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from semsort_gui.errors import SemsortError
from semsort_gui.files import explaining
from semsort_gui.tables.workbook_limits import check_size

_SIGNATURES = (b"PK\3\4", b"\xd0\xcf\x11\xe0")


def is_workbook(path: Path) -> bool:
    """By content, since many programs name a text file .xls."""
    with explaining("read", path):
        if not path.is_file():  # looking into a pipe would use it up
            return False
        with path.open("rb") as file:
            return file.read(4) in _SIGNATURES


def sheet_rows(
    path: Path, wanted: str | None = None, remark: Callable[[str], object] = str
) -> Iterator[tuple[int, list[str]]]:
    """Numbered rows of the wanted sheet, or else of the first visible one that holds anything."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    damage = (CalamineError, BadZipFile, ExpatError, zlib.error, EOFError, RuntimeError, ValueError)
    try:
        with explaining("read", path), path.open("rb") as file:
            check_size(path)
            book = CalamineWorkbook.from_filelike(file)
        with book:
            shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
            for name in [_named_sheet(path, book.sheet_names, wanted)] if wanted else shown:
                sheet = book.get_sheet_by_name(name, load_merged_cells=False)
                if sheet.start is None:
                    continue
                if len(shown) > 1 and not wanted:
                    remark(f"Read the sheet “{name}” of {path.name}; --sheet chooses another.")
                # Rows come from the top of the sheet, but without the empty columns on the left.
                margin = [""] * sheet.start[1]
                rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
                for number, values in enumerate(rows, 1):
                    yield number, margin + [v if type(v) is str else _text(v) for v in values]
                return
    except damage as error:
        raise SemsortError(
            f"{path} is no workbook, or is damaged or has a password. Save it as .xlsx or CSV."
        ) from error


def _named_sheet(path: Path, names: list[str], wanted: str) -> str:
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    known = by_number | {name.casefold(): name for name in names}
    if wanted.casefold() not in known:
        raise SemsortError(
            f"{path} has no sheet “{wanted}”. Give --sheet one of: {', '.join(names)}."
        )
    return known[wanted.casefold()]


def _text(value: object) -> str:
    """As the spreadsheet shows it: 1984 is stored as 1984.0, and the word "true" as a flag."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if isinstance(value, datetime):
        return value.isoformat()
    return str(getattr(value, "value", value))  # an error, such as #DIV/0!, has its text there
