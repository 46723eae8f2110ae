import gzip
import json

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui.corpus.sources import json_records, limits

CAT, DOG = "The cat sat on the warm mat all day", "A dog ran after the ball in the park"


def test_json_lines_may_be_packed_and_loosely_written(write, read):
    lines = '\ufeff{"Title": 1984, "categories": ["A/B", "C"], "TEXT": "x"}\r\n\r\n{"text": "y"}'
    assert read(write("corpus.jsonl.gz", gzip.compress(lines.encode()))).rows == [
        ("1984", "A/B", "x"),
        ("corpus.jsonl.gz, line 3", "", "y"),
    ]


@pytest.mark.parametrize("line", ["{", "[1]", '{"title": "no text"}', '{"text": 3}', "[" * 9999])
def test_a_bad_record_is_named_by_line(write, read, line):
    found = read(write("c.jsonl", f'{{"text": "a"}}\n{line}\n{{"text": "b"}}'))
    assert found.texts == ["a", "b"]
    assert len(found.problems) == 1 and found.problems[0].startswith("c.jsonl, line 2: no")


def test_all_problems_are_counted_and_a_thousand_kept(write, read):
    found = read(write("c.jsonl", "x\n" * 1200))
    assert (found.problem_count, len(found.problems)) == (1200, 1000)


def test_a_record_over_the_limit_is_skipped(monkeypatch, write, read):
    monkeypatch.setattr(limits, "MAX_RECORD_BYTES", 100)
    lines = "\n".join(json.dumps({"text": text}) for text in ("a", "x" * 600_000, "b"))
    found = read(write("c.jsonl", lines), write("d.html", "x " * 99))
    assert found.texts == ["a", "b"]
    assert [problem.split(": longer than")[0] for problem in found.problems] == [
        "c.jsonl, line 2",
        "d.html",
    ]


@given(st.lists(st.text(), max_size=5), st.sampled_from([None, 2]), st.booleans())
def test_an_array_streams_to_the_same_texts(monkeypatch, write, read, texts, indent, escaped):
    monkeypatch.setattr(json_records, "BLOCK_BYTES", 7)
    content = json.dumps([{"body": text} for text in texts], indent=indent, ensure_ascii=escaped)
    found = read(write("c.json", content))
    assert found.texts == texts and not found.problems


@pytest.mark.parametrize("end", [', {"te', ","])
def test_a_cut_array_keeps_its_start(write, read, end):
    found = read(write("c.json", '[{"text": "a"}' + end))
    assert found.texts == ["a"] and found.problems[0].startswith("c.json, record 2: not valid")


@pytest.mark.parametrize("indent", [None, 2])
def test_an_object_may_wrap_the_records(write, read, indent):
    def found(value):
        return read(write("c.json", json.dumps(value, indent=indent)))

    records = [{"text": "a"}, {"text": "b"}]
    for wrapper in (
        {"data": records},
        {"description": "My corpus", "data": records},
        {"authors": [{"name": "Ann"}], "train": records[:1], "test": records[1:]},
    ):
        assert found(wrapper).texts == ["a", "b"] and not found(wrapper).problems
    assert found({"text": "article", "comments": records}).texts == ["article"]
    assert "1, item 1: no" in found({"songs": [{"lyrics": "la"}]}).problems[0]


@pytest.mark.parametrize("start", ["[\n{", "[{\n", "[{"])
def test_wrapped_records_may_have_a_line_each(write, read, start):
    found = read(write("c.json", '{"data": ' + start + '"text": "a"},\n{"text": "b"}\n]}'))
    assert found.texts == ["a", "b"] and not found.problems


def test_the_text_key_can_be_chosen(write, read):
    path = write("c.jsonl", '{"lyrics": ["la", "di"], "year": 1}')
    assert "from: lyrics, year" in read(path).problems[0]
    assert read(path, text_column="Lyrics").texts == ["la\n\ndi"]


def test_wikiextractor_output_in_both_forms(tmp_path, write, read):
    opening = '<doc id="1" url="?curid=1" title="AT&amp;T &quot;Labs&quot;">'
    write("w/AA/wiki_00", f'{opening}\nAT&T "Labs"\n\nOne<br>two.\nR&amp;D.\n\n</doc>\n')
    record = {"id": "2", "revid": "3", "url": "?curid=2", "title": "B", "text": "B\n\nOne.\nTwo."}
    write("w/AB/wiki_00", json.dumps(record))
    write(
        "w/AB/wiki_01",
        '<doc id="3" title="C">\r\nOne.\rTwo.\r\n</doc>\r\n<doc id="4" title="D">\nCu',
    )
    found = read(tmp_path / "w")
    assert found.rows == [
        ('AT&T "Labs"', "", "One two.\n\nR&D."),
        ("B", "", "One.\n\nTwo."),
        ("C", "", "One.\n\nTwo."),
    ]
    assert len(found.problems) == 1 and found.problems[0].startswith("w/AB/wiki_01: cut short")


@pytest.mark.parametrize(
    "table",
    [
        f"Title,Category,Text\nCat,Pets/Soft,{CAT}\nDog,Pets,{DOG}\n",
        f'My corpus\n\nid;Full text;topic;name\n1;"{CAT}";Pets/Soft;Cat\n2;{DOG};Pets;Dog\n',
        f"title\tarticle\tstory\tgenre\nCat\t1\t{CAT}\tPets/Soft\nDog\t2\t{DOG}\tPets\n",
    ],
)
def test_columns_are_found_by_heading_or_length(write, read, table):
    assert read(write("c.csv", table)).rows == [("Cat", "Pets/Soft", CAT), ("Dog", "Pets", DOG)]


@pytest.mark.parametrize("top", ["", "nr,histoire\n"])
def test_a_table_needs_no_known_headings(write, read, top):
    assert read(write("c.csv", f"{top}1,{CAT}\n2,{DOG}\n")).texts == [CAT, DOG]


def test_two_long_columns_need_a_choice(write, read):
    path = write("c.csv", f"left,right\n{CAT},{DOG}\n{CAT},\n{DOG},{CAT}\n")
    assert read(path).problems == [
        "c.csv: no column is plainly the text. Choose the text column by number, or from: "
        "left, right."
    ]
    assert read(path, text_column="1").texts == [CAT, CAT, DOG]
    found = read(path, text_column="RIGHT")
    assert found.texts == [DOG, CAT] and found.problems[0].startswith("c.csv, line 3: no text")
    assert 'no column "middle"' in read(path, text_column="middle").problems[0]


def test_a_workbook_is_read_even_from_an_archive(tmp_path, write, read, pack):
    book = openpyxl.Workbook()
    for row in (["Title", "Abstract"], [1984, f"{CAT}\n\n{DOG}"]):
        book.active.append(row)
    book.save(tmp_path / "b.xlsx")
    members = {"b.xlsx": (tmp_path / "b.xlsx").read_bytes(), "bad.xlsx": b"PK\3\4\0"}
    found = read(write("c.zip", pack("zip", members)))
    assert found.rows == [("1984", "", f"{CAT}\n\n{DOG}")]
    assert found.problems[0].startswith("c.zip/bad.xlsx: ") and "member" not in found.problems[0]


def test_progress_moves_within_a_table(write, read):
    shares = read(write("c.csv", "id,text\n" + f"1,{CAT}\n" * 100)).shares
    assert shares[49] == pytest.approx(0.5, abs=0.02)
