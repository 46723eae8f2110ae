import bz2
import gzip
import json
import lzma
import random
import subprocess
import sys
import tempfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semsort_gui.corpus.sources import limits
from semsort_gui.corpus.sources.streams import Stream, split_records

KINDS = ["zip", "tar", "tar.gz", "tar.bz2", "tar.xz"]


def noisy_lines(count):
    noise = random.Random(0)
    return "".join(json.dumps({"text": noise.randbytes(500).hex()}) + "\n" for _ in range(count))


@pytest.mark.parametrize("kind", KINDS)
def test_folders_are_categories_but_not_one_that_only_wraps(write, read, pack, kind):
    members = {"Music/a.txt": "a", "Sport/Çà/b.txt": "b"}
    wrapped = {f"./all/{name}": text for name, text in members.items()} | {"__MACOSX/._a": "x"}
    for content in (members, wrapped):
        found = read(write(f"c.{kind}", pack(kind, content)))
        assert found.rows == [("a", "Music", "a"), ("b", "Sport/Çà", "b")] and not found.problems


@pytest.mark.parametrize("compress", [gzip.compress, bz2.compress, lzma.compress, bytes])
def test_content_tells_how_a_file_is_packed(write, read, compress):
    assert read(write("a.md.gz", compress(b"# One") + compress(b" two"))).rows == [
        ("a", "", "One two")
    ]


def test_archives_nest_and_unpack_nothing_beside_them(tmp_path, write, read, pack):
    table = "title,text\nOde,a song of four words\n"
    inner = pack("zip", {"../../up.txt": "up", "t.csv.gz": gzip.compress(table.encode())})
    path = write("c/c.tgz", pack("tar.gz", {"A/inner.zip": inner, "B/bad.zip": "no zip"}))
    found = read(path)
    assert found.rows == [("Ode", "A", "a song of four words"), ("up", "A", "up")]
    assert found.problems[0].startswith("c/c.tgz/B/bad.zip: damaged")
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(sys.platform == "win32", reason="needs locks and modes")
def test_a_members_copy_is_private_and_goes_after_a_kill(monkeypatch, tmp_path, write, read):
    (temporary := tmp_path / "temporary").mkdir()
    path = write("t.csv.gz", gzip.compress(b"title,text\nOde,a song of four words\n"))
    killed_while_reading = f"""
import os, pathlib, tempfile
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.corpus.sources.reading import Reading
tempfile.tempdir = {str(temporary)!r}
for _ in Reading(Recipe((pathlib.Path({str(path)!r}),))):
    os._exit(0)
"""
    subprocess.run([sys.executable, "-c", killed_while_reading], check=True)
    assert [left.stat().st_mode & 0o777 for left in temporary.iterdir()] == [0o700]
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    assert read(path).titles == ["Ode"] and not any(temporary.iterdir())


def test_a_damaged_file_is_named_and_the_rest_is_read(write, read):
    packed = gzip.compress(b'{"text": "word"}\n' * 50)
    found = read(write("c.jsonl.gz", packed[:10] + b"\xff" * 9 + packed[19:]), write("d.txt", "x"))
    assert found.texts == ["x"] and found.problems[0].startswith("c.jsonl.gz: damaged")


@pytest.mark.parametrize("kind", ["tar", "tar.gz", "tar.xz"])
def test_what_came_before_a_cut_is_kept_and_the_cut_is_named_once(write, read, pack, kind):
    packed = pack(kind, {"a.txt": "first", "b.jsonl": noisy_lines(100)})
    found = read(write(f"c.{kind}", packed[: len(packed) // 2]))
    assert found.texts[0] == "first" and 40 < len(found.texts) < 60
    assert len(found.problems) == 1 and "b.jsonl: cut short" in found.problems[0]


def test_a_tar_that_breaks_at_a_header_is_named(write, read, pack):
    packed = pack("tar", {"a.txt": "first", "b.txt": "second"})
    for broken in (packed[:1024], packed[:1100], packed[:1024] + b"?" + packed[1025:]):
        found = read(write("c.tar", broken))
        assert found.texts == ["first"] and found.problem_count == 1


def test_cut_text_keeps_its_whole_words(write, read):
    packed = gzip.compress(("żółw " * 99).encode(), compresslevel=0)
    found = read(write("a.txt.gz", packed[: 15 + 8 * 50 + 1]))
    assert found.texts == ["żółw " * 50] and "cut short" in found.problems[0]


@pytest.mark.parametrize("kind", ["zip", "tar.gz", "tar"])
def test_progress_moves_within_one_file(write, read, pack, kind):
    shares = read(write(f"c.{kind}", pack(kind, {"a.jsonl": noisy_lines(4000)}))).shares
    assert shares[0] < 0.3 < shares[2000] < 0.8 < shares[-1]


@pytest.mark.parametrize("kind", ["zip", "tar.bz2"])
def test_a_bomb_is_refused_once(monkeypatch, write, read, pack, kind):
    monkeypatch.setattr(limits, "FREE_EXPANSION_BYTES", 100_000)
    found = read(write(f"c.{kind}", pack(kind, {f"{n}.txt": "a " * 500_000 for n in range(3)})))
    assert found.texts == [] and len(found.problems) == 1
    assert found.problems[0].startswith(f"c.{kind}: unpacks to over 500 times its size")


def test_deep_nesting_is_refused(write, read):
    packed = b"word"
    for _ in range(limits.MAX_NESTING):
        packed = gzip.compress(packed)
    assert read(write("a.gz", packed)).texts == ["word"]
    assert "over 8 layers deep" in read(write("a.gz", gzip.compress(packed))).problems[0]


@pytest.mark.parametrize("kind", ["zip", "tar", "tar.gz"])
@settings(max_examples=60)
@given(changes=st.dictionaries(st.integers(0, 1500), st.integers(0, 255), max_size=6))
def test_damage_never_raises(write, read, pack, kind, changes):
    packed = bytearray(pack(kind, {"é/a.jsonl": '{"text": "x"}', "b.md": "*y*"}))
    for position, byte in changes.items():
        packed[position % len(packed)] = byte
    assert len(read(write(f"c.{kind}", packed)).texts) <= 2


@given(st.lists(st.sampled_from([b"<", b"</d>", b"</", b"d>", b"x", b"<<x" * 5])))
def test_records_do_not_depend_on_where_blocks_end(blocks):
    records = [record for record, _ in split_records(Stream(blocks), b"</d>")]
    assert records == b"".join(blocks).split(b"</d>")


def test_zim_gives_its_pages_without_redirects_and_pictures(tmp_path, write, read):
    writer = pytest.importorskip("libzim.writer")

    def item(path, mimetype, content):
        methods = {
            "get_path": lambda self: path,
            "get_title": lambda self: path.title(),
            "get_mimetype": lambda self: mimetype,
            "get_contentprovider": lambda self: writer.StringProvider(content),
            "get_hints": lambda self: {},
        }
        return type("Item", (writer.Item,), methods)()

    footer = "<!--htdig_noindex-->Licence<!--/htdig_noindex-->"
    with writer.Creator(tmp_path / "w.zim").config_compression("none") as creator:
        creator.add_item(item("cat", "text/html", f"<p>It purrs.<p>It naps.{footer}"))
        creator.add_item(item("logo", "image/png", "x"))
        creator.add_redirection("kitty", "Kitty", "cat", {})
    assert read(tmp_path / "w.zim").rows == [("Cat", "", "It purrs.\n\nIt naps.")]
    cut = write("cut.zim", (tmp_path / "w.zim").read_bytes()[:200])
    assert read(cut).problems[0].startswith("cut.zim: damaged")


def test_zim_says_what_to_install(monkeypatch, write, read):
    monkeypatch.setitem(sys.modules, "libzim.reader", None)
    assert ".[zim]" in read(write("w.zim", b"ZIM\x04")).problems[0]
