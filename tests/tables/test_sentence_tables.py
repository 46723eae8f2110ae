import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui.errors import SemsortError
from semsort_gui.tables.cells import write_rows
from semsort_gui.tables.sentences import read_sentence_pairs
from semsort_gui.tables.word_lists import read_list

PAIRS = [
    ("The kettle has just boiled.", "The water is hot now."),
    ('"Mind the step," she said.', 'She said: "take care, please.'),
    ('"It never closes, this one', "Nor does this one, sadly."),
]
LINES = "".join(f"{one}\t{other}\n" for one, other in PAIRS)


@pytest.mark.parametrize("header", ["", "sentence1\tsentence2\n", "Text A\tText B\n"])
def test_quotation_marks_between_tabs_are_text(table, header):
    path = table(header + "A first line goes here.\tAnd here is its partner.\n" * 300 + LINES)
    found = read_sentence_pairs(path)
    assert (found.pairs[300:], found.scores) == (PAIRS, None)
    assert read_list(path).kind == "sentences"


sentences = st.lists(st.sampled_from(["tea", '"', "a,b", "é;", "1,5", "x\ny"]), min_size=4).map(
    " ".join
)


@given(st.lists(st.tuples(sentences, sentences), min_size=1), st.sampled_from(",;\t"))
def test_what_is_written_is_read_back(table, pairs, separator):
    text = io.StringIO()
    write_rows(text, [("sentence1", "sentence2", "score"), *((*p, 2.5) for p in pairs)], separator)
    found = read_sentence_pairs(table(text.getvalue()))
    assert found.pairs == pairs
    assert found.scores.tolist() == [2.5] * len(pairs)


def test_every_row_stays_even_if_empty_long_or_repeated(table):
    long = "and so on " * 1000 + "forever"
    path = table(f"sentence1,sentence2,score\nYes,No,1\nYes,No,3\n,No,0\n{long},No,\n")
    found = read_sentence_pairs(path)
    assert found.pairs == [("Yes", "No"), ("Yes", "No"), ("", "No"), (long, "No")]
    np.testing.assert_array_equal(found.scores, [1, 3, 0, np.nan])
    with pytest.raises(SemsortError, match="line 4: a sentence is missing"):
        read_list(path)


def test_a_deck_takes_ratings_and_answers_and_phrases_stay_terms(table):
    rated = read_list(table("sentence1,sentence2,score\nYes,No,1\nNo,Yes,3\nHi,Hello,5"))
    assert (rated.kind, rated.ratings.scores.tolist()) == ("sentences", [2, 5])
    answers = read_list(table("sentence1,sentence2,sentence3,sentence4,choice\nA,B,C,D,second"))
    assert (answers.kind, answers.answers[0].choice) == ("sentences", "second")
    phrases = "United States of America,Statue of Liberty\nice cream,hot dog"
    assert read_list(table(phrases)).kind == "pairs"
    assert read_list(table("word1\tword2\n" + LINES)).kind == "pairs"


@pytest.fixture
def semeval(table):
    table(LINES, "STS.input.talk.txt")
    table("Go.\tLeave.\n", "STS.input.brief.txt")
    table("4.5\n", "STS.gs.brief.txt")
    table("4.5\n1\n2\n3\n", "STS.gs.ALL.txt")
    return table("1\n2\n3\n\n", "STS.gs.talk.txt")


def test_semeval_files_find_each_other(semeval):
    for path in (semeval, semeval.with_name("STS.input.talk.txt")):
        found = read_sentence_pairs(path)
        assert (found.pairs, found.scores.tolist()) == (PAIRS, [1, 2, 3])
    assert read_sentence_pairs(semeval.parent).scores.tolist() == [4.5, 1, 2, 3]
    assert read_list(semeval.parent).kind == "sentences"
    semeval.unlink()
    assert read_sentence_pairs(semeval.with_name("STS.input.talk.txt")).scores is None


@pytest.mark.parametrize(
    ("gold", "message"),
    [
        ("1\n2\n", "3 lines and STS.gs.talk.txt has 2"),
        ("1\n2\n3\n4\n", "3 lines and STS.gs.talk.txt has 4"),
        ("1\nhigh\n3\n", "STS.gs.talk.txt, line 2: “high” is no number"),
    ],
)
def test_gold_that_does_not_fit_is_refused(semeval, gold, message):
    semeval.write_text(gold)
    with pytest.raises(SemsortError, match=message):
        read_sentence_pairs(semeval.parent)
