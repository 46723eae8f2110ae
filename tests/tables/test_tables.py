import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui import SemsortError
from semsort_gui.tables import cells
from semsort_gui.tables.layout import read_table
from semsort_gui.tables.ratings import ratings_of, read_ratings
from semsort_gui.tables.sources import TableOptions

PAIRS = [("ice cream", "café"), ("null", "NA"), ("1984", "novel"), ("left", "right")]
SCORES = [7.35, 1.0, 8.5, 0.25]


def read_pairs(path):
    return read_table(path).pairs()


@given(
    separator=st.sampled_from([",", ";", "\t", " ", ", "]),
    header=st.sampled_from([None, "word1|word2|score", "TERM_1|Term_2|Mean", "one|other|value"]),
    title=st.sampled_from(["", "My ratings", "# made in May, by me", "Ratings, spring term"]),
    line_end=st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    decimal=st.sampled_from(".,"),
    quote_all=st.booleans(),
)
def test_any_way_of_saving_gives_the_same_ratings(
    table, separator, header, title, line_end, encoding, decimal, quote_all
):
    rows = [header.split("|")] if header else []
    rows += [[*p, str(s).replace(".", decimal)] for p, s in zip(PAIRS, SCORES, strict=True)]
    lines = [
        separator.join(f'"{c}"' if quote_all or separator[0] in c else c for c in row)
        for row in rows
    ]
    ratings = read_ratings(table(line_end.join([title, *lines]), encoding=encoding))
    assert (ratings.pairs, ratings.scores.tolist()) == (PAIRS, SCORES)


@pytest.mark.parametrize(
    "text",
    [
        "tiger,cat\nox,cow",
        "Word 1;Word 2;;\n;;;\ntiger;cat;;\nox;cow;;",
        ",word1,word2,score\n0,tiger,cat,1\n1,ox,cow,2",
        "1\ttiger\tcat\n2\tox\tcow",
        "word2,word1\ncat,tiger\ncow,ox",
        "tiger   cat \n ox cow",
        "tiger,cat,\nox,cow,3",
        "Word 1 Word 2\ntiger cat\nox cow",
        "sep=;\ntiger;cat\nox;cow",
        "Слово 1,Слово 2\ntiger,cat\nox,cow",
        "- tiger, cat\n- ox, cow",
        "My own pairs\n\ntiger cat\nox cow",
        'word1,word2,note\ntiger,cat,"big,\n# or not"\nox,cow',
        pytest.param("# note\n" * 300 + "tiger,cat\nox,cow", id="long preamble"),
        "kind,Prime,Target\nanimal,tiger,cat\nanimal,ox,cow",
        "| word1 | word2 |\n|---|:---:|\n| tiger | cat |\n| ox | cow |",
    ],
)
def test_pairs(table, text):
    assert read_pairs(table(text)) == [("tiger", "cat"), ("ox", "cow")]


def test_no_row_vanishes_unnamed(table):
    assert len(read_pairs(table("tiger,cat\nsource,target\nox,cow"))) == 3
    assert "line 1 (“tiger”)" in read_table(table("tiger,\nsun,moon\nox,cow")).remark


@pytest.mark.parametrize(
    "text",
    [
        "trial,word1,word2,judgement,RT\n1,ox,cow,8,640\n2,sun,hat,2,910",
        "One,Other,Value\nox,cow,8\nmud,tea,NA\nsun,hat,2",
        "ox,cow,N,8\nsun,hat,N,2",
        "word1,word2,judgement,rater,pair_id,Age,response time\nox,cow,8,1,1,20,3\na,b,2,2,2,21,4",
        "word1,word2,Astrid,David,Total\nox,cow,7,9,16\nsun,hat,1,3,4",
        "word1,word2,score\n1984,2001,8\n7,11,2",
    ],
)
def test_the_rating_is_found(table, text):
    assert read_ratings(table(text)).scores.tolist() == [8, 2]


def test_repeats_and_raters_are_averaged_and_blanks_left_out(table):
    path = table("id,word1,word2,Ann,Bo\n1,a,b,1,3\n2,B,A,5,\n3,c,d,NA,7\n4,e,f,,")
    ratings = read_ratings(path)
    assert (ratings.pairs, ratings.scores.tolist()) == ([("a", "b"), ("c", "d")], [3, 7])
    assert "left out: 1" in ratings.source
    assert list(ratings.raters) == ["Ann", "Bo"]
    assert read_ratings(path, "bo").scores.tolist() == [3, 7]


def test_raters_of_one_name_stay_apart(table):
    raters = read_ratings(table("word1,word2,Ann,Ann\na,b,1,3\nc,d,2,4")).raters
    assert [scores.tolist() for scores in raters.values()] == [[1, 2], [3, 4]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no pairs"),
        ("p1,tiger,cat,7\np2,ox,cow,8", "several columns that may be the terms"),
        ("tiger,cat,check this\nox,cow\nsun,moon", "line 1: 3 cells where 2"),
        ("ox,b,#DIV/0!\nc,d,1\ne,f,3", "line 1: “#DIV/0!” in column 3 is no number"),
        ("ox,cow,7,5\nsun,hat,2,25\ntea,cup,8", "one number with a decimal comma"),
        ("ox,12\ncow,40\nsun,7", "numbers in column 2"),
        ('a,b,1,"so\nc,d,2,"fine"\ne,f,3,x', "line 1: a quotation mark"),
        ("ox,cow\nsun,hat", "no column of ratings"),
        ("a,b,1\nc,,2\ne,f,3", "line 2: a term is missing"),
        ("a,b,1\n\nc,d,high\ne,f,3", "line 3: “high” in column 3 is no number"),
        ("word1,word2,score\na,b,7,35\nc,d,1", "line 2: 4 cells where 3"),
        ("word1,word2,score,rating\na,b,1,2\nc,d,3,4", "--column"),
        ('a,b,1\n"c,d,2\ne,f,3\n', "line 2: a quotation mark"),
        ("a b 1\nice cream cone 2\ne f 3", "line 2: 4 cells where 3"),
        ("PK\3\4\0\0\0\0\0\0\0\0", "is no workbook"),
    ],
)
def test_mistakes_are_named(table, text, message):
    with pytest.raises(SemsortError, match=message):
        read_ratings(table(text))


def test_a_file_past_the_limit_is_refused(table, monkeypatch):
    monkeypatch.setattr(cells, "MAX_TABLE_BYTES", 5)
    with pytest.raises(SemsortError, match="over the limit"):
        read_pairs(table("tiger,cat"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ox,cow\n" + "a" * 201 + ",b", "line 2: a term is over the limit of 200"),
        ("ox,cow\n" + "a," * 500_001, "line 2: over the limit of 1,000,000 characters"),
        ("ox,cow\n" + "a," * 20_000, "line 2: over the limit of 16,384 cells"),
        ("\n" * 5_000_001, "over the limit of 5,000,000 lines"),
    ],
    ids=["term", "line", "columns", "lines"],
)
def test_limits_are_named(table, text, message):
    with pytest.raises(SemsortError, match=message):
        read_pairs(table(text))


@pytest.mark.parametrize("terms", [("Thing", "other"), ("2", "4")])
def test_options_pick_columns(table, terms):
    path = table("Spring\nwho,thing,x,other,y\nAnn,ox,1,cow,8\nBo,sun,2,hat,3")
    ratings = ratings_of(read_table(path, TableOptions(terms, "y")))
    assert (ratings.pairs, ratings.scores.tolist()) == ([("ox", "cow"), ("sun", "hat")], [8, 3])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"terms": ("word1", "third")}, "no column “third” for --terms. It has: word1, word2"),
        ({"terms": ("1", "word1")}, "twice"),
        ({"sheet": "Ratings"}, "is no workbook"),
        ({"encoding": "klingon"}, "is no encoding"),
        ({"encoding": "ascii"}, "not in the one given"),
    ],
)
def test_wrong_options_are_named(table, options, message):
    with pytest.raises(SemsortError, match=message):
        read_table(table("word1,word2\ncafé,tea"), TableOptions(**options))


terms = st.text("ab =+-@'\",;#é", min_size=1, max_size=6).filter(lambda term: term == term.strip())


@given(st.lists(st.tuples(terms, terms), min_size=1, max_size=5), st.sampled_from(",\t"))
def test_written_terms_are_no_formulas_and_read_back_unchanged(table, pairs, separator):
    text = io.StringIO()
    cells.write_rows(text, [("term1", "term2"), *pairs], separator)
    assert not any(line.lstrip('"')[0] in "=+-@" for line in text.getvalue().splitlines())
    assert read_pairs(table(text.getvalue())) == pairs
