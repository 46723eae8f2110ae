"""What fuzzing and review have found, and that the fuzzer still runs."""

import re
import tarfile
import unicodedata

import pytest

from semsort_gui import SemsortError
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.corpus.sources.reading import Reading
from semsort_gui.tables.numbers import to_number
from semsort_gui.tables.word_lists import Pasted, read_list
from semsort_gui.vocabulary import normalised
from tests.fuzz import examples, targets


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", targets.TARGETS)
def test_the_fuzzer_starts_from_sound_inputs(name):
    target = targets.TARGETS[name]()
    assert target.run(target.seeds[0]) is None


def test_one_wide_row_does_not_widen_all_the_others():
    rows = "".join(f"a{n},b,{n}\n" for n in range(2000))
    with pytest.raises(SemsortError, match="line 2001: 5,002 cells"):
        read_list(Pasted(rows + "c,d" + ",1" * 5000))
    header = "word1,word2," + ",".join(f"r{n}" for n in range(5000))
    assert len(read_list(Pasted(f"{header}\n{rows}")).ratings.scores) == 2000


def test_a_number_that_would_overflow_is_none():
    assert (to_number("-1e+99"), to_number("1e308"), to_number("0" * 1000)) == (-1e99, None, None)
    with pytest.raises(SemsortError, match=r"line 3.*no number"):
        read_list(Pasted("a,b,1\nc,d,2\ne,f,1e308\ng,h,3"))


FAR = b'<row r="900000"><c r="XFD900000"><v>1</v></c></row>'
SHEET = "xl/worksheets/sheet1.xml"


@pytest.mark.parametrize(
    ("rows", "sheet", "beside"),
    [
        (FAR, "xl/worksheets/sheet1.dat", {}),
        (FAR, SHEET, {"content.xml": b"<a/>"}),
        (FAR.replace(b'c r="', b'c r = "'), SHEET, {}),
        (FAR.replace(b'0"><v', b'0" a="/"><v'), SHEET, {}),
        (b'<row><c r="XFD4"><v>1</v></c></row><row r="900000"><c><v>1</v></c></row>', SHEET, {}),
        (
            b"<row>"
            + b"<c/>" * 9000
            + b"<c><v>1</v></c></row>"
            + b"<row><c><v>1</v></c></row>" * 9000,
            SHEET,
            {},
        ),
    ],
    ids=["another ending", "two kinds", "spaces", "a slash", "a far row", "no references"],
)
def test_a_vast_sheet_is_refused_however_it_is_written(rows, sheet, beside):
    members = examples.workbooks()[0] | beside
    members[sheet] = members.pop(SHEET).replace(b"</sheetData>", rows + b"</sheetData>")
    links = "xl/_rels/workbook.xml.rels"
    members[links] = members[links].replace(SHEET.encode(), sheet.encode())
    with pytest.raises(SemsortError, match="over the limit"):
        read_list(targets.written("book.xlsx", examples.zipped(members)))


def test_a_sheet_without_references_is_read():
    members = examples.workbooks()[0]
    members[SHEET] = re.sub(rb' r="\w+"', b"", members[SHEET])
    assert read_list(targets.written("book.xlsx", examples.zipped(members))).pairs[0] == ("a", "b")


def test_a_negative_count_buys_no_room_in_a_sheet():
    members = examples.workbooks()[1]
    spaces = b'<text:s text:c="-2000000000"/><text:s text:c="2000000000"/>'
    members["content.xml"] = members["content.xml"].replace(b'<text:s text:c="2"/>', spaces)
    with pytest.raises(SemsortError, match="unpacks to over the limit"):
        read_list(targets.written("book.ods", examples.zipped(members)))


def header(kind=tarfile.REGTYPE, size=0, **extended):
    member = tarfile.TarInfo("b.txt")
    member.type, member.size, member.pax_headers = kind, size, extended
    return member.tobuf(tarfile.PAX_FORMAT if extended else tarfile.GNU_FORMAT)


@pytest.mark.parametrize(
    "wrong",
    [
        header(tarfile.GNUTYPE_LONGNAME) * 2000,
        header(**{"GNU.sparse.map": "x"}),
        header(**{"GNU.sparse.major": "1", "GNU.sparse.minor": "0"}),
        header(**{"GNU.sparse.size": "x"}),
        header(tarfile.XHDTYPE, 2_000_000) + bytes(2_000_384),
    ],
    ids=["endless names", "a map of words", "no map", "a size of words", "a vast header"],
)
@pytest.mark.parametrize("is_first", [True, False])
def test_a_tars_wrong_header_is_a_named_problem(wrong, is_first):
    before = b"" if is_first else header(size=512) + b"red wine".ljust(512)
    path = targets.written("a.tar", before + wrong + header() + bytes(1024))
    reading = Reading(Recipe([path]))
    assert len(list(reading)) == (not is_first)
    assert ["damaged" in problem.cause for problem in reading.problems] == [True]


def test_an_endless_run_of_accents_is_sorted_in_pieces():
    text = normalised("x" + "\u0301\u0316" * 5000)
    pieces = text.split("\N{COMBINING GRAPHEME JOINER}")
    assert max(map(len, pieces)) <= 101
    assert normalised("ﬁ cafe\u0301 ｶﾞ") == unicodedata.normalize("NFKC", "ﬁ cafe\u0301 ｶﾞ")
