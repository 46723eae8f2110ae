import json
import subprocess
import sys

import pytest

from semsort_gui import load_model
from semsort_gui.locations import REFERENCE_RATINGS


def test_help_loads_nothing_heavy():
    script = "import sys, semsort_gui.cli; assert not {'numpy', 'PySide6'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_index_train_and_score_give_the_worked_example(semsort, example_corpus, table):
    assert "8 contexts" in semsort("index", example_corpus, "-o", "mine").out
    answers = table("play,guitar,play,football,first\nclub,team,club,band,second")
    semsort("train", answers, "-o", "m.semmodel", "--learner", "paper", "--index", "mine")
    pairs = table("play,guitar\nguitar,football\ngitar,play\nplay,guitar")
    out, err = semsort("score", pairs, "--model", "m.semmodel")
    header, *rows = (line.split("\t") for line in out.splitlines())
    assert header == ["term1", "term2", "score"]
    assert [row[2][:7] for row in rows] == ["-0.3343", "-inf", "", "-0.3343"]
    assert "“gitar” (close: guitar)" in err
    scores = json.loads(semsort("score", pairs, "--model", "m.semmodel", "--json").out)
    assert scores[2]["score"] is None
    assert scores[1]["score"] < -1e300


def test_table_options(semsort, table):
    text = "who;cue;near;off\nAnn;tiger;cat;café\nBo;book;paper;river"
    options = [table(text, encoding="cp850"), "--encoding", "cp850", "--json", "--terms"]
    scores = json.loads(semsort("score", *options, "cue", "off").out)
    assert [row["term2"] for row in scores] == ["café", "river"]
    report = json.loads(semsort("train", *options, "cue", "near", "off", "-o", "m.semmodel").out)
    assert (report["preferences"], report["pairs"]) == (2, 4)
    assert load_model("m.semmodel").asked_pairs[0] == ("tiger", "cat")


def test_related(semsort):
    assert len(json.loads(semsort("related", "New York", "-k", "3", "--json").out)) == 3
    out, err = semsort("related", "footbaall")
    assert out == "term\tscore\n"
    assert "football" in err


def test_training_on_ratings_raises_the_evaluation(semsort):
    def evaluate(*options):
        return json.loads(semsort("evaluate", REFERENCE_RATINGS, "--json", *options).out)

    semsort("train", REFERENCE_RATINGS, "-o", "m.semmodel")
    before, after = evaluate(), evaluate("--model", "m.semmodel")
    assert before["spearman_interval"][0] < before["spearman"] < before["spearman_interval"][1]
    assert before["spearman"] > 0.75
    assert after["spearman"] > 0.98
    assert after["coverage"] == 1
    assert "Preference accuracy" in semsort("evaluate", REFERENCE_RATINGS).out


def test_simulate(semsort, tmp_path, qapp):
    options = ["--answers", 60, "--seeds", 2, "--hold-out", 0.5, "--json", "--plot", "curves.png"]
    first, *_, last = json.loads(semsort("simulate", REFERENCE_RATINGS, *options).out)
    assert (first["answers"], last["answers"]) == (0, 60)
    assert last["deck"] > first["deck"]
    assert last["held_out_se"] > 0
    assert (tmp_path / "curves.png").read_bytes().startswith(b"\x89PNG")


def test_export(semsort, new_study, answer_with, wordsim, wordsim_rater, tmp_path):
    study = new_study(wordsim.pairs)
    answer_with(study, wordsim_rater, 5)
    assert "holds no answers" in semsort("export", study.path, "-o", "m.semmodel").err
    assert load_model("m.semmodel").shifts() == study.model.shifts()
    semsort("export", study.path, "-o", "a.csv")
    assert len((tmp_path / "a.csv").read_text().splitlines()) == 6
    semsort("export", study.path, "-o", "a.csv")
    (tmp_path / "pairs.csv").write_text("tiger,cat")
    semsort("export", study.path, "-o", "pairs.csv", status=1)
    assert (tmp_path / "pairs.csv").read_text() == "tiger,cat"


def test_exporting_answers_loads_no_model(new_study, answer_with, example, tmp_path):
    study = new_study([("play", "guitar"), ("team", "club")], example)
    study.configure(participant="Ann")
    answer_with(study, lambda _: "first", 1)
    script = "import sys, semsort_gui.cli as c; sys.exit(c.main() or 'numba' in sys.modules)"
    command = [sys.executable, "-c", script, "export", study.path, "-o", tmp_path / "a.csv"]
    assert subprocess.run(command).returncode == 0
    study.export_answers(tmp_path / "b.csv")
    assert (tmp_path / "a.csv").read_bytes() == (tmp_path / "b.csv").read_bytes()


def test_a_model_or_a_study_is_known_without_its_ending(semsort, table, new_study, tmp_path):
    answers = table("play,guitar,play,football,first")
    semsort("train", answers, "-o", "m3")
    new_study([("tiger", "cat"), ("book", "paper")]).save_as(tmp_path / "mine")
    assert "2 pairs" in semsort("export", "m3", "-o", "s.csv", "--what", "scores").err
    assert "m3 and mine" in semsort("compare", "m3", "mine").out
    assert "holds no answers" in semsort("merge", "m3", "mine", "-o", "g.semmodel", status=1).err
    assert "ends in .semmodel" in semsort("train", answers, "-o", "m3", status=1).err


@pytest.mark.parametrize(
    ("arguments", "status", "named"),
    [
        ("score missing.csv", 1, "missing.csv"),
        ("related cat --model missing.semmodel", 1, "missing.semmodel"),
        ("related cat --index nowhere", 1, "nowhere"),
        ("index missing.txt -o out", 1, "missing.txt"),
        ("export missing.semsort -o a.csv", 1, "missing.semsort"),
        ("export s.semsort -o a.pdf", 1, ".semmodel, .csv, .vec"),
        ("related cat -k 0", 2, "from 1"),
        ("scroe", 2, "did you mean score"),
    ],
)
def test_a_mistake_gets_one_line(semsort, arguments, status, named):
    out, err = semsort(*arguments.split(), status=status)
    assert (out, err.count("\n")) == ("", 1)
    assert named in err
