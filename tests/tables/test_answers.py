import pytest

from semsort_gui import SemsortError
from semsort_gui.tables.answers import (
    TimedAnswer,
    answers_of,
    holds_answers,
    timed_answers_of,
    write_answers,
)
from semsort_gui.tables.layout import read_table
from semsort_gui.tables.sources import Pasted
from semsort_gui.vocabulary import Answer, Question


@pytest.mark.parametrize(
    "header", ["", "Term1,Term2,Term3,Term4,Choice,note\n", "p,q,r,s,answer,note\n"]
)
def test_answers(header):
    answers = answers_of(read_table(Pasted(header + "a,b,c,d,First,x\na,b,e,f,tie,y")))
    assert [(a.question.second, a.choice) for a in answers] == [
        (("c", "d"), "first"),
        (("e", "f"), "tie"),
    ]
    with pytest.raises(SemsortError, match="the choice is “maybe”"):
        answers_of(read_table(Pasted(header + "a,b,c,d,maybe")))


def test_an_export_reads_back_whole(tmp_path):
    written = [
        (Answer(Question(("=1+1", "NA"), ("ox", "cow"), True), "skip"), "2026-05-01T10:00:00", 1.5),
        (Answer(Question(("a, b", "1984"), ("ox", "cow")), "second"), "2026-05-01T10:00:04", None),
    ]
    written = [TimedAnswer(*written[0], "@Ann", "first", True, "tie"), TimedAnswer(*written[1])]
    write_answers(tmp_path / "a.csv", written)
    assert ",'@Ann,first,1,tie\n" in (tmp_path / "a.csv").read_text()
    read = timed_answers_of(read_table(tmp_path / "a.csv"))
    assert read == written
    assert [timed.answer.question.is_check for timed in read] == [True, False]


def test_an_export_with_the_earlier_headings_is_read_and_replaced(table):
    earlier = "term1,term2,term3,term4,choice,is_check,time,response_seconds"
    path = table(f"{earlier}\r\na,b,c,d,tie,1,noon,2.5\r\n", encoding="utf-8-sig")
    read = timed_answers_of(read_table(path))
    assert read == [TimedAnswer(Answer(Question(("a", "b"), ("c", "d")), "tie"), "noon", 2.5)]
    for _ in range(2):
        write_answers(path, read)
    assert timed_answers_of(read_table(path)) == read
    with pytest.raises(SemsortError, match="no earlier export"):
        write_answers(table(f"{earlier},my notes\na,b,c,d,tie,1,noon,2.5,precious"), read)


@pytest.mark.parametrize(
    "text",
    [
        "head,winner,loser\ndog,cat,car\nbus,car,sun",
        "id\tNegative\tAnchor\tPositive\n1\tcar\tdog\tcat\n2\tsun\tbus\tcar",
        "dog,cat,car\nbus,car,sun",
        "target,left,right,choice\ndog,cat,car,left\nbus,car,sun,Car",
    ],
)
def test_triplets(text):
    table = read_table(Pasted(text))
    assert holds_answers(table)
    assert answers_of(table) == [
        Answer(Question(("dog", "cat"), ("dog", "car")), "first"),
        Answer(Question(("bus", "car"), ("bus", "sun")), "first"),
    ]


def test_a_triplets_choice_may_be_the_second_term():
    table = read_table(Pasted("head,left,right,winner\ndog,car,cat,cat"))
    assert answers_of(table) == [Answer(Question(("dog", "car"), ("dog", "cat")), "second")]


@pytest.mark.parametrize(
    "text", ["dog,cat,pets\nbus,car,traffic", "dog,cat,N,N,1\nbus,car,N,N,2", "dog,cat,1\nox,cow,2"]
)
def test_notes_and_ratings_are_no_answers(text):
    assert not holds_answers(read_table(Pasted(text)))
