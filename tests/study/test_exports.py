import base64
import csv
import re
import threading
from html.parser import HTMLParser
from urllib.parse import unquote
from xml.etree import ElementTree

import numpy as np
import pytest

from semsort_gui import SemsortError, export
from semsort_gui.metrics import spearman
from semsort_gui.model.personal_vectors import personal_vectors
from semsort_gui.simulation.raters import Rater, specialist_scores
from semsort_gui.tables.cells import read_rows
from semsort_gui.tables.ratings import read_ratings

ODD = ["=SUM(A1)", "<script>alert(1)</script>", 'say "hi", twice', "ice_cream", "100%", "a\u00a0b"]
DECK = [("tiger", "cat"), ("Tiger", "New York"), ("ice cream", "1984"), *((t, "cat") for t in ODD)]


@pytest.fixture
def study(new_study, answer_with):
    study = new_study(DECK)
    answer_with(study, lambda _: "first", 36)
    return study


def read_vectors(path):
    header, *lines = path.read_bytes().decode().splitlines()
    rows = [line.split() for line in lines]
    vectors = {unquote(key.replace("_", " ")): np.array(rest, float) for key, *rest in rows}
    assert header == f"{len(vectors)} {len(vectors['cat'])}"
    return vectors


@pytest.mark.parametrize("learner", ["default", "paper"])
def test_scores_read_back_unchanged(new_study, answer_with, tmp_path, learner):
    study = new_study(DECK, learner=learner)
    answer_with(study, lambda _: "first", 36)
    export(study, tmp_path / "s.csv", "scores")
    read = read_ratings(tmp_path / "s.csv")
    scores = np.maximum(study.loop.lesson().scores, -1e99)
    known = {pair: s for pair, s in zip(DECK, scores, strict=True) if not np.isnan(s)}
    assert dict(zip(read.pairs, read.scores, strict=True)) == known
    assert list(read.scores) == sorted(read.scores, reverse=True)
    assert "\n'=SUM" in (tmp_path / "s.csv").read_text("utf-8")


def test_a_matrix_holds_the_models_scores(study, tmp_path):
    words = ["cat", "=SUM(A1)", "tiger", "CAT", "blorf"]
    assert "blorf" in export(study.model, tmp_path / "m.csv", "matrix", words=words)
    assert read_rows(tmp_path / "m.csv")[0].cells[1:] == ["cat", "=SUM(A1)", "tiger", "blorf"]
    _, cat, formula, tiger, blorf = csv.reader((tmp_path / "m.csv").read_text("utf-8").splitlines())
    assert float(cat[3]) == float(tiger[1]) == round(study.model.score([DECK[0]])[0], 6)
    assert (formula[0], bool(formula[1]), blorf[1:]) == ("'=SUM(A1)", True, [""] * 4)


def test_a_matrix_states_its_limit(study, tmp_path, monkeypatch):
    with pytest.raises(SemsortError, match="limit of 2,000"):
        export(study, tmp_path / "m.csv", "matrix", words=map(str, range(2001)))
    for module in ("tables", "writing"):
        monkeypatch.setattr(f"semsort_gui.study.exports.{module}.MOST_MATRIX_TERMS", 3)
    assert "That is the limit" in export(study, tmp_path / "m.csv", "matrix")
    assert len(read_rows(tmp_path / "m.csv")) == 4


def test_vectors_give_every_term_back_and_follow_the_deck(study, tmp_path):
    assert "Spearman" in export(study, tmp_path / "v.vec", vocabulary=1000)
    vectors = read_vectors(tmp_path / "v.vec")
    cosines = np.array([vectors[one] @ vectors[other] for one, other in DECK])
    assert spearman(cosines, study.model.score(DECK)) > 0.9
    assert b"\nNew_York " in (tmp_path / "v.vec").read_bytes()


def test_vectors_differ_by_person_on_pairs_never_asked(new_study, answer_with, starter):
    leanings = []
    for field in ("Music", "Sports"):
        study = new_study()
        answer_with(study, Rater(study.deck, specialist_scores(starter, field, study.deck)), 40)
        personal = personal_vectors(study.model, [], 2000)
        play, music, ball = (personal.vectors[personal.rows[t]] for t in ("play", "music", "ball"))
        leanings.append(play @ music - play @ ball)
        assert personal.close.personal > personal.close.corpus
    assert leanings[0] > 0 > leanings[1]


def test_an_index_without_vectors_says_so(new_study, example, tmp_path):
    with pytest.raises(SemsortError, match="no vectors"):
        export(new_study([("play", "band"), ("play", "goal")], example), tmp_path / "v.vec")


def test_a_report_is_self_contained_and_keeps_text_as_text(
    qapp, new_study, answer_with, index_of, tmp_path
):
    index = index_of(("<img src=x>\x01", "tiger cat"), ("A & B", "cat ice cream"), ("C", "tiger"))
    study = new_study(DECK, index, seed=12345)
    answer_with(study, lambda _: "first", 9)
    export(study, tmp_path / "r.html")
    page, parser = (tmp_path / "r.html").read_text("utf-8"), HTMLParser()
    tags, texts = [], []
    parser.handle_starttag = lambda name, attributes: tags.append((name, dict(attributes)))
    parser.handle_data = texts.append
    parser.feed(page)
    assert all(part in "".join(texts) for part in [*ODD, "A & B", "12345", index.fingerprint])
    assert not {"script", "link", "a", "iframe"} & {name for name, _ in tags}
    assert "default-src 'none'" in page
    assert not re.search(rf"https?:|{re.escape(str(tmp_path))}", page)
    _, shifts = (
        ElementTree.fromstring(base64.b64decode(found["src"].split(",")[1]))
        for name, found in tags
        if name == "img"
    )
    assert "A & B" in "".join(shifts.itertext())


@pytest.mark.parametrize(
    ("name", "what"),
    [
        ("a.html", "report"),
        ("a.semmodel", "model"),
        ("a.csv", "scores"),
        ("a.csv", "matrix"),
        ("a.vec", "vectors"),
        ("a.png", "curve"),
        ("a.svg", "shifts"),
    ],
)
def test_only_an_earlier_export_is_replaced(qapp, new_study, tmp_path, name, what):
    study, path = new_study(DECK), tmp_path / name
    options = {"vocabulary": 1000} if what == "vectors" else {}
    for _ in range(2):
        export(study, path, what, **options)
    path.write_text("2000000 300\nterm1,term2,score\n")
    with pytest.raises(SemsortError, match="no earlier export"):
        export(study, path, what, **options)
    assert path.read_text().startswith("2000000")


def test_plots_are_refused_off_the_main_thread(new_study, tmp_path, monkeypatch):
    monkeypatch.setattr(threading, "main_thread", object)
    with pytest.raises(SemsortError, match="main thread"):
        export(new_study(DECK), tmp_path / "a.png")


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("m.semmodel -o a.csv --what scores", 0, "9 pairs"),
        ("m.semmodel -o a.csv --what matrix --words table.csv", 0, "3 terms"),
        ("m.semmodel -o a.semmodel --with-index", 0, "reveals the corpus"),
        ("0.semsort -o a.svg --what spearman --ratings table.csv", 0, "Spearman curve"),
        ("0.semsort -o a.svg --what spearman", 1, "--ratings"),
        ("0.semsort -o a.png --what scores", 1, "End it in .csv"),
        ("0.semsort -o a.csv --words table.csv", 1, "--what matrix"),
        ("0.semsort -o a.vec --vocabulary 5", 1, "from 1,000"),
        ("m.semmodel -o a.html", 1, "Give its study"),
        ("m.semmodel -o a.csv", 1, "Give its study"),
    ],
)
def test_the_command(qapp, study, table, tmp_path, semsort, arguments, status, said):
    study.model.save("m.semmodel")
    table("word1,word2,score\ntiger,cat,9\ntiger,book,1\ncat,book,2\n")
    assert said in semsort("export", *arguments.split(), status=status).err
    assert len(list(tmp_path.glob("a.*"))) == (status == 0)
