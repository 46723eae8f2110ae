from itertools import permutations

import numpy as np
import pytest

from semsort_gui import SemsortError, load_model
from semsort_gui.metrics import pearson
from semsort_gui.model.learners import train
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.model.sentences.precedents import Precedents
from semsort_gui.model.sentences.training import train_on_ratings

GOODS = ["apples", "nails", "books", "chairs", "candles", "tickets", "horses", "lamps"]


def rated_by_an_accountant(goods):
    """Only the amount matters to this person, and the goods do not."""
    pairs, ratings = [], []
    for amount, (one, other) in enumerate(permutations(goods, 2), 10):
        bought = f"We bought {amount} {one}."
        pairs += [(bought, f"We bought {amount} {other}."), (bought, f"We bought 7 {one}.")]
        ratings += [4.5, 0.5]
    return pairs, np.array(ratings)


@pytest.fixture(scope="module")
def words(starter):
    return train(starter)


def test_ratings_teach_what_matters_in_other_sentences_too(words, tmp_path):
    model = train_on_ratings(words, *rated_by_an_accountant(GOODS[:5]))
    pairs, ratings = rated_by_an_accountant(GOODS[5:])
    scores = model.score(pairs)
    assert pearson(SentenceModel.untrained(words).score(pairs), ratings) < 0.8
    assert pearson(scores, ratings) > 0.95
    assert model.score(pair[::-1] for pair in pairs).tolist() == scores.tolist()
    assert model.score([("", "We bought nothing.")])[0] == 0

    model.save(tmp_path / "m.semmodel")
    assert load_model(tmp_path / "m.semmodel").score(pairs).tolist() == scores.tolist()
    assert not model.asked_pairs


def test_other_scales_are_stretched_to_the_same_model(words):
    pairs, ratings = rated_by_an_accountant(GOODS[:3])
    flags, percents = (train_on_ratings(words, pairs, top * (ratings > 2)) for top in (1, 100))
    assert flags.score(pairs).tolist() == percents.score(pairs).tolist()
    assert flags.score(pairs).max() > 4.5


@pytest.mark.parametrize("ratings", [[3, 3], [1], [1, np.nan]])
def test_ratings_that_teach_nothing_are_refused(words, ratings):
    with pytest.raises(SemsortError, match="rating"):
        train_on_ratings(words, [("Yes.", "No."), ("Hi.", "Hello.")], ratings)


def test_precedents_correct_their_likes_and_leave_the_rest():
    features = np.random.default_rng(0).normal(size=(200, 3)) * 3
    precedents = Precedents.fit(features, np.sign(features[:, 0]))
    above, below, far = precedents.predict(np.array([[3.0, 0, 0], [-3, 0, 0], [60, 0, 0]]))
    assert above > 0.7 > -0.7 > below
    assert abs(far) < 1e-6
