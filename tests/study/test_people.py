import json
import math
import shutil

import numpy as np
import pytest
from scipy.stats import spearmanr

from semsort_gui import SemsortError, Study, compare, load_model, merge
from semsort_gui.corpus.offensive import is_offensive
from semsort_gui.errors import MissingIndexError
from semsort_gui.model.learners import train
from semsort_gui.study.people.agreement import Agreement, PersonScores

ANN = """tiger,cat,book,paper,first
book,paper,car,road,first
car,road,sun,moon,tie
sun,moon,tiger,cat,second
sun,moon,book,paper,skip"""
BEN = """Paper,book,cat,tiger,second
book,paper,car,road,second
sun,moon,car,road,tie
sun,moon,book,paper,first
bread,butter,sun,moon,first"""


@pytest.fixture
def tables(table):
    return table(ANN, "Ann.csv"), table(BEN, "Ben.csv")


@pytest.fixture
def answered(new_study, answer_with, wordsim, wordsim_rater):
    def make(count=10, pairs=wordsim.pairs[5:65], **options):
        study = new_study(pairs, **options)
        answer_with(study, wordsim_rater, count)
        return study

    return make


def test_equal_answers_ignore_sides_spellings_and_skips(tables):
    (agreement,) = compare(tables).agreements
    assert (agreement.one, agreement.other) == ("Ann", "Ben")
    assert (agreement.shared_questions, agreement.equal_answers) == (3, pytest.approx(2 / 3))


def test_spearman_is_over_the_shared_pairs_and_files_stay_as_they_are(answered, wordsim):
    one, other = answered(), answered(pairs=wordsim.pairs[35:95], seed=1)
    before = one.path.read_bytes(), other.path.read_bytes()
    comparison = compare([one.path, other.path])
    shared = wordsim.pairs[35:65]
    assert (comparison.basis, comparison.pairs) == ("shared", shared)
    (agreement,) = comparison.agreements
    expected = spearmanr(one.model.score(shared), other.model.score(shared)).statistic
    assert agreement.interval[0] < agreement.spearman == pytest.approx(expected)
    assert agreement.untrained == pytest.approx(1)
    merge([one.path, other.path])
    assert before == (one.path.read_bytes(), other.path.read_bytes())


def test_learned_agreement_owes_nothing_to_the_common_start():
    start, mine, theirs = np.random.default_rng(0).normal(size=(3, 2000))

    def agreement(one, other):
        return Agreement.of(
            *(PersonScores("", start + 0.4 * own, start, None) for own in (one, other))
        )

    strangers = agreement(mine, theirs)
    assert strangers.spearman > 0.8 and abs(strangers.learned) < 0.08
    assert agreement(mine, mine).learned == pytest.approx(1)
    assert agreement(mine, -mine).learned < -0.8
    assert math.isnan(agreement(mine, 0).learned)


def test_the_widest_disagreement_comes_first(table):
    rows = [f"tiger,cat,{other},CHOICE" for other in ("book,paper", "car,road", "sun,moon")] * 5
    text = "\n".join(rows)
    files = [table(text.replace("CHOICE", side), f"{side}.csv") for side in ("first", "second")]
    assert compare(files).disagreements(1) == [
        (("tiger", "cat"), {"first": 87.5, "second": 12.5}, ["first", "second"])
    ]


def test_models_that_name_no_pairs_are_compared_on_the_reference(starter, tmp_path):
    for learner in ("default", "paper"):
        train(starter, (), learner).save(tmp_path / f"{learner}.semmodel")
    comparison = compare(sorted(tmp_path.glob("*.semmodel")))
    (agreement,) = comparison.agreements
    assert comparison.basis == "reference" and agreement.spearman == agreement.untrained < 0.99
    assert not any(is_offensive(one, starter.analyser) for one, _ in comparison.pairs)
    assert math.isnan(agreement.learned) and math.isnan(agreement.equal_answers)


def test_another_index_compares_by_pairs_and_neighbours_only(new_study, example, answered):
    pairs = [("play", "guitar"), ("play", "football"), ("club", "song"), ("tiger", "cat")]
    files = [new_study(pairs).path, new_study(pairs, example).path, new_study(pairs).path]
    comparison = compare(files)
    assert (len(comparison.pairs), comparison.unscored_count) == (3, 1)
    assert all(comparison.neighbours("play").values()) and list(comparison.shifts) == ["0", "2"]

    moved = example.folder.rename(example.folder.with_name("moved"))
    with pytest.raises(MissingIndexError, match="--index"):
        compare(files)
    assert compare(files, moved).names == ["0", "1", "2"]


def test_no_pair_that_all_can_score_is_no_error(new_study, semsort):
    files = [new_study([("qqx", "cat"), ("qqy", "cat")]).path for _ in range(2)]
    assert "too few" in semsort("compare", *files).out


def test_a_group_joins_decks_and_its_study_has_its_model(answered, tables, tmp_path):
    study = answered(6)
    group = merge([study.path, *tables])
    assert [given[:3] for given in group.contributions] == [
        ("0", 6, 0.4), ("Ann", 4, 4 / 15), ("Ben", 5, 5 / 15),
    ]  # fmt: skip
    assert {*study.deck, ("sun", "moon")} <= set(group.deck)
    group.save(tmp_path / "all.semmodel")
    group.save(tmp_path / "all.semsort")
    with Study.open(tmp_path / "all.semsort") as opened:
        assert len(opened.answers) == 15 and opened.next_question()
        saved = load_model(tmp_path / "all.semmodel")
        assert opened.model.score(group.deck) == pytest.approx(saved.score(group.deck))
    with pytest.raises(SemsortError, match="already exists"):
        group.save(study.path)


def test_participants_keep_their_names_through_a_group_and_its_export(answered, tables, tmp_path):
    study = answered(6)
    study.configure(participant="P07")
    merge([study.path, *tables]).save(tmp_path / "all.semsort")
    with Study.open(tmp_path / "all.semsort") as group:
        group.export_answers(tmp_path / "all.csv")
    people = compare([tmp_path / "all.csv"]).people
    assert {p.name: len(p.sheet.answers) for p in people} == {"P07": 6, "Ann": 4, "Ben": 5}


def test_a_file_its_copy_and_its_export_count_once(answered, tables, tmp_path):
    study, ann = answered(6), tables[0]
    study.export_answers(tmp_path / "export.csv")
    (tmp_path / "link.csv").symlink_to(ann)
    twin = shutil.copy(ann, tmp_path / "twin.csv")
    group = merge([study.path, tmp_path / "export.csv", ann, tmp_path / "link.csv", twin])
    counts = [(given.answers, given.repeated) for given in group.contributions]
    assert counts[0] == (6, 0) and counts[1][1] >= 5
    assert counts[2:] == [(4, 0), (4, 0)]  # without times, a twin may be someone else


def test_the_commands_report_as_text_and_as_json(tables, tmp_path, semsort):
    assert "same answer to 67% of the 3 questions" in semsort("compare", *tables).out
    group = tmp_path / "group.semmodel"
    assert "Ben: 5 answers (56%)" in semsort("merge", *tables, "-o", group).out
    assert json.loads(semsort("merge", *tables, "-o", group, "--json").out)["answers"] == 9
    text = semsort("compare", *tables, group, "--term", "tiger").out
    assert "95% interval" in text and "Nearest to “tiger”" in text
    report = json.loads(
        semsort("compare", *tables, group, "--term", "tiger", "-k", 3, "--json").out
    )
    assert [person["answers"] for person in report["people"]] == [4, 5, None]
    assert len(report["agreements"]) == len(report["neighbours"]["tiger"]["Ann"]) == 3
    assert report["agreements"][1]["equal_answers"] is None


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("compare Ann.csv ./Ann.csv", "two different people"),
        ("compare Ann.csv pairs.csv", "holds pairs, not answers"),
        ("compare Ann.csv gone.semsort", "no study at"),
        ("merge Ann.csv Ann.csv -o g.semmodel", "two different people"),
        ("merge Ann.csv Ben.semmodel -o g.semmodel", "holds no answers"),
        ("merge Ann.csv Ben.csv -o Ben.csv", "End it in .semmodel"),
    ],
)
def test_a_mistake_gets_one_line(command, reason, tables, table, semsort):
    table("tiger,cat\nsun,moon", "pairs.csv")
    (line,) = semsort(*command.split(), status=1).err.splitlines()
    assert reason in line
