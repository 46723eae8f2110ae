import pytest

from semsort_gui import SemsortError
from semsort_gui.tables.word_lists import Pasted, TableOptions, read_list


@pytest.mark.parametrize(
    "text",
    [
        "tiger\nice cream\nnull\n1984\nTIGER",
        "Words\r\n\r\ntiger\r\nice  cream\r\nnull\r\n1984\r\n",
        "Spring term list\nword\ntiger\nice cream\nnull\n1984",
        "Things I like:\n- tiger\n- ice cream\n- null\n- 1984",
        "1. tiger\n2. ice cream\n3. null\n4. 1984",
        "1,tiger\n2,ice cream\n3,null\n4,1984",
        "tiger, ice cream, null, 1984,",
        "id;term;notes\n1;tiger;big\n2;ice cream;cold\n3;null;\n4;1984;a book",
    ],
)
def test_words(text):
    read = read_list(Pasted(text))
    assert (read.kind, read.words) == ("words", ["tiger", "ice cream", "null", "1984"])


def test_two_words_a_line_are_pairs_and_it_says_so():
    read = read_list(Pasted("tiger cat\nox cow\nCat Tiger"))
    assert (read.kind, read.pairs) == ("pairs", [("tiger", "cat"), ("ox", "cow")])
    assert "each is a pair" in read.remark
    assert read_list(Pasted('"ice cream"\n"hot dog"')).words == ["ice cream", "hot dog"]


def test_ratings_keep_their_unrated_pairs():
    read = read_list(Pasted("tiger cat 7,5\nox cow 8\nsun hat NA"))
    assert (read.kind, len(read.pairs), read.ratings.scores.tolist()) == ("ratings", 3, [7.5, 8])


def test_triplets_without_a_header_say_how_they_were_read(table):
    read = read_list(table("dog,cat,car\nbus,car,sun"))
    assert (read.kind, len(read.answers), len(read.pairs)) == ("answers", 2, 4)
    assert "head, winner and loser" in read.remark


def test_terms_may_all_be_numbers():
    assert read_list(Pasted("1\n2\n3")).words == ["1", "2", "3"]
    assert read_list(Pasted("head,winner,loser\n1,2,3\n4,5,6\n7,8,9")).pairs[1] == ("1", "3")


def test_the_choice_is_not_taken_for_a_missing_term():
    with pytest.raises(SemsortError, match="lacks a column of terms"):
        read_list(Pasted("term2,term3,term4,choice,is_check\na,b,c,first,0\nd,e,f,tie,1"))


def test_one_column_can_be_picked():
    pasted = Pasted("animal,home\ntiger,jungle\nox,farm")
    assert read_list(pasted, TableOptions(terms=("home",))).words == ["jungle", "farm"]


def test_a_mistake_names_the_pasted_line():
    with pytest.raises(SemsortError, match="the pasted text, line 2: a term is missing"):
        read_list(Pasted("tiger,cat\nox,\nsun,hat"))
