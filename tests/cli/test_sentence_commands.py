import json

import pytest

from semsort_gui import load_model

RATED = """sentence1,sentence2,score
The ferry leaves at dawn.,The boat departs at sunrise.,4.5
The ferry leaves at dawn.,My uncle collects old stamps.,0
"Rain fell, and the match stopped.",The game was halted by rain.,4.2
She sliced two ripe lemons.,She squeezed a lemon.,2.5
She sliced two ripe lemons.,She squeezed a lemon.,2
"""


def test_train_score_and_evaluate(semsort, table):
    path = table(RATED)
    before = json.loads(semsort("evaluate", path, "--json").out)
    assert "5 ratings" in semsort("train", "--sentences", path, "-o", "s.semmodel").out
    after = json.loads(semsort("evaluate", path, "--model", "s.semmodel", "--json").out)
    assert after["pairs"] == 5
    assert after["pearson"] > before["pearson"] > 0.5
    assert semsort("evaluate", path).out.startswith("Pearson")

    out = semsort("score", table("Yes,Yes\nYes,Onions"), "--model", "s.semmodel").out
    header, same, other = (line.split("\t") for line in out.splitlines())
    assert header == ["sentence1", "sentence2", "score"]
    assert float(same[2]) > float(other[2])


def test_answers_train_on_top_of_a_word_model(semsort, table):
    semsort("train", table("pitch,tone,pitch,throw,first"), "-o", "w.semmodel")
    first, second = ("I like tea", "I like coffee"), ("It rains", "Bees hum")
    answers = table(f"{','.join(first + second)},second")
    semsort("train", "--sentences", answers, "--model", "w.semmodel", "-o", "s.semmodel")
    model = load_model("s.semmodel")
    assert set(model.asked_pairs) == {first, second}
    assert ("pitch", "tone") in model.words.asked_pairs
    related = [semsort("related", "pitch", "--model", f"{m}.semmodel").out for m in "ws"]
    assert related[0] == related[1]


def test_odd_sentences_are_scored_and_named(semsort, table):
    long = "round and round " * 500
    path = table(f"sentence1,sentence2\nFine.,Good.\n,Good.\n{long},Round.\nZzyqx qwv.,Zzyqx.")
    out, err = semsort("score", path, "--json")
    scores = [row["score"] for row in json.loads(out)]
    assert scores[1] == 0
    assert all(0 < scores[row] < 5 for row in (0, 2, 3))
    for doubt in ("score 0: 1, the first in pair 2", "first 400 words", "compared by spelling"):
        assert doubt in err


def test_a_simulated_rater_sorts_sentences(semsort, table):
    out, err = semsort("simulate", table(RATED), "--answers", 6, "--seeds", 1, "--json")
    assert json.loads(out)[-1]["deck"] > json.loads(out)[0]["deck"] > 0
    assert "ferry" not in err


def test_a_missing_gold_file_is_named(semsort, table):
    path = table("Go.\tLeave.\n", "STS.input.brief.txt")
    assert "STS.gs file" in semsort("evaluate", path, status=1).err


def test_context_is_for_terms_only(semsort, table):
    assert "Leave it out" in semsort("score", table(RATED), "--context", "At sea", status=1).err


def test_sentences_without_a_header_are_recognised(semsort, table):
    out, err = semsort("score", table(RATED.split("\n", 1)[1]))
    assert len(out.splitlines()) == 6
    assert "as sentences" in err


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (RATED, ["--learner", "paper"], "Leave out --learner"),
        (RATED, ["--model", "m.semmodel"], "another name"),
        ("sentence1,sentence2\nYes,No", [], "no column of ratings"),
        ("tiger,cat,4\ncup,tea,3", ["--model", "w.semmodel"], "Add --sentences"),
    ],
)
def test_mistakes(semsort, table, text, options, message):
    assert message in semsort("train", table(text), "-o", "m.semmodel", *options, status=1).err
