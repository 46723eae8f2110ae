import gzip

import pytest

from semsort_gui import SemsortError
from semsort_gui.corpus.contexts import split_contexts
from semsort_gui.corpus.readers import Document, read_documents


def test_a_folder_gives_categories_and_names_what_it_skips(tmp_path):
    folder = tmp_path / "corpus"
    (folder / "Food" / "Fruit").mkdir(parents=True)
    (folder / "Food" / "Fruit" / "pear.TXT").write_text("poire belle-Hélène", "utf-16")
    (folder / "photo.png").write_bytes(b"\x89PNG")
    (folder / ".hidden").write_text("secret")
    skipped = []
    documents = list(read_documents([folder], skipped.append))
    assert documents == [Document("pear", "Food/Fruit", "poire belle-Hélène")]
    assert skipped == [folder / "photo.png"]


def test_several_folders_are_categories_and_no_file_counts_twice(tmp_path):
    for name in ("music", "sport"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "a.txt").write_text(name)
    sources = [tmp_path / "music", tmp_path / "sport", tmp_path / "sport" / "a.txt"]
    assert [d.category_path for d in read_documents(sources)] == ["music", "sport"]


def test_a_damaged_archive_is_named(tmp_path):
    packed = gzip.compress(b'{"text": "word"}\n' * 50)
    (tmp_path / "c.jsonl.gz").write_bytes(packed[:10] + b"\xff" * 9 + packed[19:])
    with pytest.raises(SemsortError, match=r"c\.jsonl\.gz is damaged"):
        list(read_documents([tmp_path / "c.jsonl.gz"]))


def test_json_lines_may_be_packed_and_loosely_written(tmp_path):
    path = tmp_path / "corpus.jsonl.gz"
    lines = '\ufeff{"Title": 1984, "categories": ["A/B", "C"], "TEXT": "x"}\r\n\r\n{"text": "y"}'
    path.write_bytes(gzip.compress(lines.encode()))
    assert list(read_documents([path])) == [
        Document("1984", "A/B", "x"),
        Document("corpus.jsonl.gz, line 3", "", "y"),
    ]


@pytest.mark.parametrize("line", ["{", "[1]", '{"title": "no text"}', '{"text": 3}'])
def test_a_bad_record_is_named_by_line(table, line):
    with pytest.raises(SemsortError, match=r"c\.jsonl, line 2"):
        list(read_documents([table('{"text": "fine"}\n' + line, "c.jsonl")]))


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("one\r\ntwo\r\n \r\nthree", "paragraph", ["one\ntwo", "three"]),
        ("one\ntwo\n", "paragraph", ["one", "two"]),
        ("Title\n\n" + "x" * 200 + "\ny", "paragraph", ["Title", "x" * 200, "y"]),
        (
            "Dr. No met J. Bond. He left! Why?",
            "sentence",
            ["Dr. No met J. Bond.", "He left!", "Why?"],
        ),
        ("one\n\ntwo", "document", ["one\n\ntwo"]),
    ],
)
def test_contexts(text, kind, expected):
    assert split_contexts(text, kind) == expected
