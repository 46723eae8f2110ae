import os

import pytest

from semsort_gui import SemsortError
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.corpus.sources import plain
from semsort_gui.corpus.sources.reading import Reading

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")


def test_a_folder_gives_categories_and_names_what_it_skips(tmp_path, write, read):
    write("c/Food/Fruit/pear.TXT", "poire belle-Hélène".encode("utf-16"))
    write("c/Food/Vol. 2", "Le café était déjà très animé à côté.".encode("cp1252"))
    write("c/photo.png", b"\x89PNG")
    write("c/empty.txt", "")
    for hidden in (".hidden", "__MACOSX/a.txt", "Thumbs.db", ".semsort-1.part/a.txt", "~$a.xlsx"):
        write(f"c/{hidden}", "secret")
    write("c/index/index.json", '{\n "format_version": 1}')
    write("c/index/postings.npy", "x")
    found = read(tmp_path / "c")
    assert found.rows == [
        ("pear", "Food/Fruit", "poire belle-Hélène"),
        ("Vol. 2", "Food", "Le café était déjà très animé à côté."),
    ]
    assert found.problems == [
        "c/photo.png: not in a format that can be read. If it holds text, save that as .txt."
    ]
    assert "an index, not a corpus" in read(tmp_path / "c/index").problems[0]


def test_several_folders_are_categories_and_no_file_counts_twice(tmp_path, write, read):
    write("music/a.txt", "music")
    again = write("sport/a.txt", "sport")
    assert read(tmp_path / "music", tmp_path / "sport", again).paths == ["music", "sport"]


def test_a_chosen_file_is_text_whatever_its_ending_unless_it_is_not(write, read):
    found = read(write("a.log", "words"), write("b.pdf", "%PDF-1.4 x"), write("c.txt", bytes(99)))
    assert found.texts == ["words"] and found.problem_count == 2


def test_a_missing_source_stops_everything_at_once(tmp_path, write):
    with pytest.raises(SemsortError, match=r"absent.*Check the path"):
        Reading(Recipe([write("a.txt", "x"), tmp_path / "absent"]))


@posix_only
def test_links_and_pipes_neither_hang_nor_repeat(tmp_path, write, read):
    folder = write("c/Real/a.txt", "once").parent.parent
    (folder / "Alias").symlink_to(folder / "Real")
    (folder / "Real/loop").symlink_to(folder)
    (folder / "Linked").symlink_to(write("elsewhere/b.txt", "linked").parent)
    (folder / "self.txt").symlink_to(folder / "self.txt")
    os.mkfifo(folder / "pipe.txt")
    found = read(folder)
    assert found.rows == [("a", "Real", "once"), ("b", "Linked", "linked")]
    assert [problem.split(":")[0] for problem in found.problems] == ["c/pipe.txt", "c/self.txt"]


@pytest.mark.parametrize("gap", ["\n\n", "\r\n\r\n", "\n", " "])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_huge_file_comes_in_pieces_cut_between_paragraphs(
    monkeypatch, write, read, gap, encoding
):
    monkeypatch.setattr(plain, "PIECE_BYTES", 500)
    text = "".join(f"déjà vu {number}{gap}" for number in range(200))
    texts = read(write("big.txt", text.encode(encoding))).texts
    assert len(texts) > 4 and "".join(texts) == text
    assert all(piece.endswith(gap) for piece in texts)


def test_text_without_any_space_is_refused(monkeypatch, write, read):
    monkeypatch.setattr(plain, "PIECE_BYTES", 500)
    assert "without a space or a line end" in read(write("a.txt", "x" * 900)).problems[0]


@pytest.mark.parametrize("heading", ["", "title,category\n", "My list\n\nTitle,Topic\n"])
def test_a_table_gives_categories_by_title_or_file_name(tmp_path, write, read, heading):
    write("c/Old/Moby_Dick.txt", "whale")
    write("c/Old/emma.txt", "match")
    write("c/Old/other.txt", "other")
    write("c/Old/page.html", "<title>Walden</title>pond")
    rows = "moby dick,Sea / Whales\nEMMA.TXT,Love\npage.html,Woods\nUlysses,Dublin\n"
    found = read(tmp_path / "c", categories_table=write("c/table.csv", heading + rows))
    assert found.paths == ["Sea/Whales", "Love", "Old", "Woods"]
    assert len(found.problems) == 1 and 'no document is called "Ulysses"' in found.problems[0]


@pytest.mark.parametrize("content", ["one\ntwo\n", "a,b,c\nd,e,f\n"])
def test_a_bad_category_table_fails_before_any_reading(write, content):
    with pytest.raises(SemsortError, match=r"table\.csv"):
        Reading(Recipe([write("a.txt", "x")], categories_table=write("table.csv", content)))


def test_a_preview_settles_what_it_has_and_blames_no_later_row(tmp_path, write):
    write("c/a.txt", "x")
    write("c/b.txt", "y")
    reading = Reading(Recipe([tmp_path / "c"], categories_table=write("t.csv", "a,One\nb,Two\n")))
    first = next(iter(reading))
    assert reading.settle_categories([first.title], [first.category_path]) == ["One"]
    assert reading.problems == [] and reading.share_read == 0.5


def test_no_bytes_are_silently_replaced(write, read):
    film = read(write("film", b"\0\0\0\x18ftypmp42" + bytes(range(256))))
    assert not film.texts and "not in a format that can be read" in film.problems[0]
    marked = read(write("c.jsonl", b'\xef\xbb\xbf{"text": "a"}\n{"text": "K\xe4se"}'))
    assert marked.texts == ["a"] and "line 2: not UTF-8" in marked.problems[0]
