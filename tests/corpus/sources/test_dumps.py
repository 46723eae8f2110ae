import bz2
import pickle
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui.corpus.recipe import Recipe
from semsort_gui.corpus.sources import limits
from semsort_gui.corpus.sources.category_graph import CategoryGraph
from semsort_gui.corpus.sources.reading import Reading

SITE = """<siteinfo><namespaces><namespace key="0" /><namespace key="4">Уики</namespace>
<namespace key="6" case="first-letter">Файл</namespace>
<namespace key="14" case="first-letter">Категория</namespace></namespaces></siteinfo>"""


def page(title, *revisions, namespace=0, extra=""):
    texts = "".join(f'<revision><text bytes="1">{escape(r)}</text></revision>' for r in revisions)
    tag = "" if namespace is None else f"<ns>{namespace}</ns>"
    return f"<page>\n<title>{escape(title)}</title>\n{tag}{extra}{texts}</page>\n"


def links(*names):
    return "".join(f"[[Category:{name}]]" for name in names)


def category(name, *parents, text=""):
    return page(f"Category:{name}", text + links(*parents), namespace=14)


def dump(*pages):
    return f'<mediawiki xml:lang="en">{SITE}{"".join(pages)}</mediawiki>\n'


def rolled_up(parents, articles):
    graph = CategoryGraph()
    for name, own_parents in parents.items():
        graph.add_category(name, own_parents, False)
    for categories in articles:
        graph.add_article(categories)
    return graph.article_paths()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_only_the_last_revision_of_articles_is_read(write, read, encoding):
    content = dump(
        page("R&B", "old", "[[файл:x|caption]]'''New''' [[КАТЕГОРИЯ:soul_music/funk|key]]"),
        page("Moved", "#виж [[R&B]]", extra='<redirect title="R&amp;B" />'),
        page("Moved too", "#REDIRECT [[R&B]]"),
        page("Talk:R&B", "chat", namespace=1),
        page("Уики:Rules", "rules", namespace=None),
        page("Troy: A Film", "Old dump.<!-- [[Category:No]] -->", namespace=None),
        page("Blank", ""),
    )
    found = read(write("wiki.xml-p1p9-short.bz2", bz2.compress(content.encode(encoding))))
    assert found.rows == [("R&B", "/Soul music-funk", "New"), ("Troy: A Film", "/", "Old dump.")]
    assert not found.problems
    assert pickle.loads(pickle.dumps(found.documents[0])).plain_bytes() == b"New"


@pytest.mark.parametrize("cut", [3, 15, 50])
def test_a_cut_dump_keeps_its_whole_pages(write, read, cut):
    content = dump(page("A", "one"), page("B", "two"), page("C", "three"))
    found = read(write("w.xml", content[: content.index("<title>C") + cut]))
    assert found.texts == ["one", "two"]
    assert len(found.problems) == 1 and found.problems[0].startswith("w.xml: cut short")


def test_a_damaged_page_costs_only_itself(write, read):
    pages = page("A", "one").replace("</text>", ""), page("B", "x").replace("title", "?")
    found = read(write("w.xml", dump(*pages, page("C", "three"))))
    assert found.texts == ["three"] and found.problem_count == 2


def test_revisions_after_an_overlong_one_reach_no_other_page(monkeypatch, write, read):
    monkeypatch.setattr(limits, "MAX_RECORD_BYTES", 1000)
    pages = page("A", "one"), page("B", "x" * 1000, "two"), page("C", "three")
    found = read(write("w.xml", dump(*pages)))
    assert found.texts == ["one", "three"] and found.problem_count == 1


def test_entities_are_refused(write, read):
    content = '<?xml version="1.0"?><!DOCTYPE x [<!ENTITY a "aa">]>' + dump(page("A", "x"))
    found = read(write("w.xml", content))
    assert found.texts == [] and "declares XML entities" in found.problems[0]


def test_categories_roll_up_to_main_topics_across_files(tmp_path, write, read):
    write("w/0.txt", "plain")
    articles = [
        page("Lute", links("Upkeep", "1900 births", "Lutes")),
        page("Chant", links("Lutes", "Ball games", "Sports")),
        page("Odd", links("Oddities")),
    ]
    write("w/1.xml", dump(*articles))
    categories = [
        category("Music", "Main topic classifications"),
        category("Sports", "Main topic classifications"),
        category("Instruments", "Music", "Lutes"),
        category("Lutes", "Instruments"),
        category("Ball games", "Sports"),
        category("Upkeep", "Sports", text="__HIDDENCAT__"),
    ]
    write("w/2.xml", dump(*categories))
    assert read(tmp_path / "w").paths == ["", "Music/Lutes", "Sports/Ball games", "/Oddities"]

    reading = Reading(Recipe([tmp_path / "w/1.xml"]))
    first = next(iter(reading))
    assert reading.settle_categories([first.title], [first.category_path]) == ["/Upkeep"]


def test_broad_categories_are_derived_below_mere_containers():
    parents = {"Pages": ["Root"], "Root": ["Pages"], "Art": ["Pages"], "Sea": ["Pages"]}
    parents |= {"Oils": ["Art"], "Fish": ["Sea"], "Cod": ["Fish"]}
    assert rolled_up(parents, [["Oils"], ["Art"], ["Cod"]]) == ["Art/Oils", "Art", "Sea/Cod"]


def test_a_flat_wiki_keeps_its_few_categories_but_scattered_ones_are_not_broad():
    assert rolled_up({}, [["Art"], ["Sea"]] * 2) == ["Art", "Sea"] * 2
    assert rolled_up({}, [["A"], ["A"], ["B"], ["C"], ["D"]]) == ["/A", "/A", "/B", "/C", "/D"]


def test_a_large_tree_gives_a_few_dozen():
    parents = {f"N{n}": [f"N{(n - 1) // 5}"] for n in range(1, 781)}
    paths = rolled_up(parents, [[f"N{n}"] for n in range(156, 781)] * 5)
    assert {path.split("/")[0] for path in paths} == {f"N{n}" for n in range(6, 31)}


NAMES = st.lists(st.sampled_from("ABCDEFG"), max_size=3)


@given(st.dictionaries(st.sampled_from("ABCDEFG"), NAMES), st.lists(NAMES, max_size=8))
def test_in_any_graph_a_broad_category_is_an_ancestor(parents, articles):
    for categories, path in zip(articles, rolled_up(parents, articles), strict=True):
        broad, own = path.split("/")[0], path.split("/")[-1]
        ancestors = {own}
        for _ in parents:
            ancestors |= {parent for name in ancestors for parent in parents.get(name, [])}
        assert own in (categories or [""]) and broad in ancestors | {""}
