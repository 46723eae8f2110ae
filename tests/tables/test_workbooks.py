from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from semsort_gui import SemsortError
from semsort_gui.tables import workbook_limits
from semsort_gui.tables.cells import read_rows, stream_rows
from semsort_gui.tables.layout import read_table
from semsort_gui.tables.ratings import read_ratings
from semsort_gui.tables.sources import TableOptions


@pytest.fixture
def xlsx(tmp_path):
    def write(**sheets):
        book = openpyxl.Workbook()  # its first sheet stays empty
        for name, cells in sheets.items():
            sheet = book.create_sheet(name)
            for place, value in cells.items():
                sheet[place] = value
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return write


@pytest.fixture
def ods(tmp_path):
    def write(*rows):
        """Each row is (copies, [(copies, text)])."""
        body = ""
        for row_copies, cells in rows:
            body += f'<table:table-row table:number-rows-repeated="{row_copies}">'
            for copies, text in cells:
                rest = f' office:value-type="string"><text:p>{text}</text:p>' if text else ">"
                body += f'<table:table-cell table:number-columns-repeated="{copies}"{rest}'
                body += "</table:table-cell>"
            body += "</table:table-row>"
        with ZipFile(tmp_path / "book.ods", "w", ZIP_DEFLATED) as archive:
            archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
            archive.writestr("META-INF/manifest.xml", "<manifest/>")
            archive.writestr("content.xml", f'<table:table table:name="A">{body}</table:table>')
        return tmp_path / "book.ods"

    return write


def test_cells_arrive_as_shown(xlsx):
    path = xlsx(Data={"B3": 1984, "C3": True, "D3": 7.35, "B5": "NA", "C5": "ox", "D5": 2.0})
    expected = [(3, ["", "1984", "TRUE", "7.35"]), (5, ["", "NA", "ox", "2"])]
    assert read_rows(path) == list(stream_rows(path)) == expected


def test_a_failed_formula_is_no_missing_rating(xlsx):
    cells = {f"{c}{n}": v for n in (1, 2, 3) for c, v in zip("ABC", ("ox", "cow", n), strict=True)}
    with pytest.raises(SemsortError, match="line 2: “#DIV/0!”"):
        read_ratings(xlsx(Data=cells | {"C2": "#DIV/0!"}))


def test_sheets(xlsx):
    path = xlsx(One={"A1": "ox", "B1": "cow"}, Two={"A1": "sun", "B1": "hat"})
    assert read_table(path).pairs() == [("ox", "cow")]
    assert "“One”" in read_table(path).remark
    for name in ("two", "3"):
        assert read_table(path, TableOptions(sheet=name)).pairs() == [("sun", "hat")]
    with pytest.raises(SemsortError, match="--sheet one of: Sheet, One, Two"):
        read_table(path, TableOptions(sheet="Three"))


def test_empty_repeats_in_open_document_are_free(ods):
    path = ods((1, [(1, "ox"), (1, "cow"), (16_382, "")]), (1_048_575, [(16_384, "")]))
    assert read_table(path).pairs() == [("ox", "cow")]


def test_a_stray_cell_is_refused(xlsx, ods):
    for path in (
        xlsx(Data={"A1": "ox", "XFD1048576": "x"}),
        ods((1, [(1, "ox")]), (1_048_574, [(1, "")]), (1, [(16_383, ""), (1, "x")])),
    ):
        with pytest.raises(SemsortError, match="row 1,048,576 and column 16,384"):
            read_rows(path)


def test_expansion_is_limited(xlsx, ods, monkeypatch):
    monkeypatch.setattr(workbook_limits, "MAX_UNPACKED_BYTES", 100_000)
    distinct = {f"A{n}": str(n) * 5000 for n in range(1, 50)}
    with pytest.raises(SemsortError, match="unpacks to over the limit"):
        read_rows(xlsx(Data=distinct))
    with pytest.raises(SemsortError, match="unpacks to over the limit"):
        read_rows(ods((100, [(100, "a long text")])))


def test_a_shared_text_counts_each_time_it_is_used(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook_limits, "MAX_UNPACKED_BYTES", 100_000)
    with ZipFile(tmp_path / "book.xlsx", "w") as archive:
        archive.writestr("xl/sharedStrings.xml", f"<sst><si/><si><t>{'x' * 5000}</t></si></sst>")
        archive.writestr("xl/worksheets/sheet1.xml", '<c r="A1" t="s"><v>1</v></c>' * 50)
    with pytest.raises(SemsortError, match="unpacks to over the limit"):
        read_rows(tmp_path / "book.xlsx")


def test_a_cut_off_workbook_is_named(xlsx):
    path = xlsx(Data={"A1": "ox"})
    path.write_bytes(path.read_bytes()[:2000])
    with pytest.raises(SemsortError, match="damaged"):
        read_rows(path)


def test_text_named_as_a_workbook_is_text(table):
    assert read_table(table("ox\tcow", "export.xls")).pairs() == [("ox", "cow")]
