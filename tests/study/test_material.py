from itertools import combinations, count

import numpy as np
import pytest

from semsort_gui import SemsortError, Study
from semsort_gui.model.learners import train
from semsort_gui.questions.decks import word_deck
from semsort_gui.study.snapshot import Snapshot
from semsort_gui.tables.word_lists import read_list
from semsort_gui.vocabulary import Answer, Question, pair_key


def test_a_few_words_give_every_pair(new_study):
    study = new_study(words=["tiger", "Cat", " ", "cat", "zzzq"])
    assert study.deck == [("tiger", "Cat"), ("tiger", "zzzq"), ("Cat", "zzzq")]


def test_many_words_give_a_bounded_deck_of_related_and_unrelated_pairs(starter, wordsim):
    words = [*dict.fromkeys(word.lower() for pair in wordsim.pairs for word in pair), "zzzq"]
    deck = word_deck(starter, words, seed=1)
    assert len(set(map(pair_key, deck))) == len(deck) == 3 * len(words)
    assert {word for pair in deck for word in pair} == set(words)
    assert deck == word_deck(starter, words, seed=1) != word_deck(starter, words, seed=2)
    by_chance = train(starter).score(list(combinations(words, 2))[::50])
    scores = train(starter).score(deck)
    assert np.mean(scores > np.nanquantile(by_chance, 0.95)) > 0.3
    assert np.mean(scores < np.nanmedian(by_chance)) > 0.15


def test_a_counts_only_index_pairs_words_by_their_contexts(index_of):
    partners = [(f"left{n}", f"right{n}") for n in range(40)]
    index = index_of(*map(" ".join, partners), counts_only=True)
    assert set(partners) <= set(word_deck(index, [w for pair in partners for w in pair], seed=0))


def test_endless_or_mixed_material_is_refused(new_study, tmp_path):
    with pytest.raises(SemsortError, match="limited to 30,000 words"):
        new_study(words=map(str, count()))
    with pytest.raises(SemsortError, match="limited to 100,000 pairs"):
        new_study(("word", str(n)) for n in count())
    with pytest.raises(SemsortError, match="either `pairs` or `words`"):
        new_study([], words=[])
    with pytest.raises(TypeError, match="list of strings"):
        new_study(words="tiger")
    with pytest.raises(SemsortError, match="no choice"):
        new_study(answers=[Answer(Question(("a", "b"), ("c", "d")), "left")])
    assert not list(tmp_path.glob("*.semsort"))


def test_imported_answers_teach_the_same_but_are_no_checks(
    new_study, answer_with, wordsim, wordsim_rater, tmp_path
):
    original = new_study(wordsim.pairs)
    answer_with(original, wordsim_rater, 21)
    original.export_answers(tmp_path / "answers.csv")
    answers = read_list(tmp_path / "answers.csv").timed_answers
    with Study.open(new_study(wordsim.pairs, answers=answers).path) as study:
        assert study.answers == original.answers
        assert [e.answered_at for e in study.entries] == [e.answered_at for e in original.entries]
        assert {entry[3:6] for entry in study.entries} == {(None, None, None)}
        scores = study.model.score(wordsim.pairs)
        np.testing.assert_array_equal(scores, original.model.score(wordsim.pairs))
        assert study.undo() is None
        snapshot = Snapshot.of(study)
        assert (snapshot.answer_count, snapshot.imported_count) == (0, 21)
        assert (len(snapshot.checks.checks), len(snapshot.estimates)) == (0, 1)


def test_answers_that_compare_nothing_are_left_out(new_study):
    questions = [(("a", "b"), ("c", "d")), (("a", "b"), ("B", "a")), (("e", "e"), ("c", "d"))]
    study = new_study(answers=[Answer(Question(*pairs), "first") for pairs in questions])
    assert (study.deck, len(study.answers)) == ([("a", "b"), ("c", "d")], 1)


def test_ratings_give_the_deck_and_are_kept(new_study, wordsim):
    with Study.open(new_study(ratings=wordsim).path) as study:
        assert set(study.deck) == set(wordsim.pairs) - {("tiger", "tiger")}
        assert study.description.ratings.pairs == wordsim.pairs
        np.testing.assert_array_equal(study.description.ratings.scores, wordsim.scores)
