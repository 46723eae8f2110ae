import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui import SemsortError
from semsort_gui.tables import cells, delimited
from semsort_gui.tables.cells import stream_rows

prose = st.text("ab é,;|\t\n\"'#=", min_size=1, max_size=30).map(str.strip).filter(bool)


@given(st.lists(st.lists(prose, min_size=2, max_size=2), max_size=6), st.sampled_from(",;\t"))
def test_prose_comes_back_as_written(tmp_path, rows, separator):
    rows = [["title", "text"], *rows]
    with (tmp_path / "t.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=separator).writerows(rows)
    assert [row.cells for row in stream_rows(tmp_path / "t.csv")] == rows


def test_a_long_cell_keeps_the_line_numbers(table):
    text = "One, two.\n" * 30_000 + "End."
    rows = list(stream_rows(table(f'text\n"{text}"\nlast')))
    assert rows == [(1, ["text"]), (2, [text]), (30_003, ["last"])]


def test_unquoted_tab_separated_prose_keeps_its_quotations(table):
    rows = stream_rows(table('title\ttext\nA\t"Go," she said\nB\t"Never closed\nC\tx', "t.tsv"))
    assert [row.cells[1] for row in rows] == ["text", '"Go," she said', '"Never closed', "x"]


def test_utf8_may_follow_a_plain_start(table, monkeypatch):
    monkeypatch.setattr(cells, "_BYTES_SAMPLED", 12)
    assert list(stream_rows(table("title,text\na,b\nc,café")))[-1].cells == ["c", "café"]


def test_rows_come_before_a_later_cell_is_refused(table, monkeypatch):
    monkeypatch.setattr(delimited, "MAX_CELL_LENGTH", 1000)
    rows = stream_rows(table("a,b\n" * 300 + 'c,"' + "line\n" * 300))
    assert next(rows).cells == ["a", "b"]
    with pytest.raises(SemsortError, match="line 301: a cell is over the limit"):
        list(rows)
