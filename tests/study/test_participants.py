from collections import Counter

import pytest

from semsort_gui import SemsortError, Study
from semsort_gui.study.consistency import find_repeats
from semsort_gui.tables.word_lists import read_list
from semsort_gui.vocabulary import Question


def test_a_fixed_list_is_the_same_whatever_is_answered(new_study, answer_with, wordsim, tmp_path):
    study = new_study(ratings=wordsim)
    answer_with(study, lambda _: "first", 3)
    paths = study.hand_out(tmp_path / "out", 2, questions=30, fixed=True, wording="similar")
    assert [path.name for path in paths] == ["0 - P01.semsort", "0 - P02.semsort"]
    asked = []
    for path, choice in zip(paths, ["first", "skip"], strict=True):
        with Study.open(path) as own:
            assert (own.answers, own.deck, own.description.ratings) == ([], study.deck, None)
            assert own.description.wording == "Which pair is more similar?"
            answer_with(own, lambda _, choice=choice: choice, 99)
            asked.append([answer.question for answer in own.answers])
            own.remove(4)
            assert own.next_question() == asked[0][4]
    assert asked[0] == asked[1]
    assert len(set(asked[0])) == 30
    assert max(Counter(p for q in asked[0] for p in (q.first, q.second)).values()) <= 3


@pytest.mark.parametrize("fixed", [False, True])
def test_repeats_come_later_and_swapped(new_study, answer_with, wordsim, tmp_path, fixed):
    handing = new_study(wordsim.pairs)
    (path,) = handing.hand_out(tmp_path, ["=Zoë/1"], questions=40, fixed=fixed, repeats=0.1)
    with Study.open(path) as study:
        assert study.consistency() is None
        answer_with(study, lambda q: "first" if q.first < q.second else "second", 39)
        answer_with(study, lambda q: "second" if q.first < q.second else "first", 9)
        repeats, answers = find_repeats(study.entries), study.answers
        assert (len(answers), list(repeats)) == (40, [9, 19, 29, 39])
        for later, earlier in repeats.items():
            again = answers[later].question
            assert answers[earlier].question == Question(again.second, again.first)
            assert later - earlier > 5 and not again.is_check

        found = study.consistency()
        assert (found.share, found.low, found.high) == pytest.approx((0.75, 0.30, 0.95), abs=0.01)
        study.edit(39, "tie")
        study.edit(9, "tie")
        assert study.consistency() == found
        study.export_answers(tmp_path / "a.csv")
    rows = read_list(tmp_path / "a.csv").timed_answers
    assert {(row.participant, row.shown_left) for row in rows} == {("=Zoë/1", "first")}
    assert [n for n, row in enumerate(rows) if row.is_repeat] == list(repeats)
    assert new_study(answers=rows).consistency() == found
    others = [row._replace(participant="Ann") for row in rows[:5]]
    assert new_study(answers=rows[:5] + others).consistency() is None


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"participants": ["Ann", "ann "]}, "listed twice"),
        ({"participants": 0}, "from 1 to 1,000 participants"),
        ({"participants": 10**9}, "from 1 to 1,000 participants"),
        ({"fixed": True}, "number of questions"),
        ({"questions": 4}, "from 1 to 3"),
        ({"repeats": 10}, "0 to 0.5"),
        ({"wording": " "}, "empty"),
    ],
)
def test_a_wrong_handout_writes_nothing(new_study, wordsim, tmp_path, options, reason):
    with pytest.raises(SemsortError, match=reason):
        new_study(wordsim.pairs[10:13]).hand_out(tmp_path / "out", **options)
    assert not (tmp_path / "out").exists()


def test_handing_out_again_replaces_nothing(new_study, wordsim, tmp_path):
    study = new_study(wordsim.pairs[10:13])
    assert len({path for _ in range(2) for path in study.hand_out(tmp_path, ["a?", "a*"])}) == 4
