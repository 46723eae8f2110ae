import json

import pytest

from semsort_gui import SemsortError, open_index
from semsort_gui.corpus.indexing import index_sources
from semsort_gui.corpus.recipe import Recipe


@pytest.fixture
def indexed(table, tmp_path):
    def build(text, name, **options):
        summary = index_sources(Recipe([table(text, name)], **options), tmp_path / "index")
        index = open_index(summary.folder)
        return summary, [index.text(context) for context in range(index.context_count)]

    return build


DOGS, CATS = "Dogs bark, wolves howl, and foxes scream", "Cats purr all day long"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", f"id,text\n1,{CATS}\n2,{DOGS}"),
        ("a.csv", f"text\n{CATS}\n{DOGS}"),
        ("a.csv", f'text,id\n"{CATS}<br /><br />{DOGS}",1'),
        ("a.json", json.dumps([CATS, DOGS])),
    ],
)
def test_texts_arrive_whole(indexed, name, text):
    summary, texts = indexed(text, name)
    assert (texts, summary.problems) == ([CATS, DOGS], [])


@pytest.mark.parametrize("row", [f"{DOGS},2", f'"{DOGS},2'])
def test_a_broken_row_is_named_and_those_before_are_kept(indexed, row):
    summary, texts = indexed(f"text,id\n{CATS},1\n{row}\n", "a.csv")
    assert texts == [CATS]
    assert "line 3" in summary.problems[0]


def test_markdown_may_mention_tags(indexed):
    prose = ["Use the <script> tag or <title>.", "If x <y and z> w, stop."]
    assert indexed("<style>p {}</style>" + "\n\n".join(prose), "a.md")[1] == prose


def test_a_title_does_not_join_the_lines_of_a_list(indexed):
    posts = [f"post {number} " + "word " * (number % 9) for number in range(50)]
    assert len(indexed("My posts\n\n" + "\n".join(posts), "a.txt")[1]) == 51


def test_categories_ignore_case_and_missing_values(indexed):
    rows = "".join(f"{CATS},{category}\n" for category in ("Sports", "sports", "N/A"))
    assert indexed("text,category\n" + rows, "a.csv")[0].categories == ["Sports", "Uncategorised"]


def test_a_label_for_each_document_is_no_category(indexed):
    rows = "".join(f"Re: secret {number},{CATS}\n" for number in range(150))
    summary, _ = indexed("subject,body\n" + rows, "mail.csv", counts_only=True)
    assert summary.categories == ["Uncategorised"]


def test_a_script_without_spaces_is_refused(indexed):
    with pytest.raises(SemsortError, match="does not separate its words"):
        indexed("河水在夜里上涨了，把下面的桥冲走了。", "a.txt")
