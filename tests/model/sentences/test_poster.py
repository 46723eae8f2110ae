import re
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui import SemsortError
from semsort_gui.metrics import pearson
from semsort_gui.model.sentences.poster import (
    TRANSFORMS,
    Cosine,
    Logistic,
    RandomIndexing,
    RankBoost,
    RtRank,
    cross_validate,
    random_indexing,
    surroundings,
    train,
)

TOPICS = ["guitar band song drum piano", "football team goal coach league", "soup bread rice pie"]
WORDS = " ".join([*TOPICS, "the of"]).split()
RANKERS = [kind(name, 60, 0.3) for kind, name in product([RankBoost, RtRank], TRANSFORMS)]
LEARNERS = [Cosine(), Logistic(), Logistic(concat=False), *RANKERS]
texts = st.lists(st.sampled_from([*WORDS, ",", "."]), max_size=12).map(" ".join)


def sentence(random, topic):
    return "the " + " ".join(random.choice(TOPICS[topic].split(), 4))


def rated(seed, count=150):
    """Pairs on one topic score 5, and the others 0."""
    random = np.random.default_rng(seed)
    topics = random.integers(3, size=(count, 2))
    pairs = [(sentence(random, one), sentence(random, other)) for one, other in topics]
    return pairs, 5.0 * (topics[:, 0] == topics[:, 1])


@pytest.fixture
def space(index_of):
    random = np.random.default_rng(0)
    return RandomIndexing(index_of(*(sentence(random, n % 3) for n in range(60))), 1040, 100)


def whole(vectors):
    return np.concatenate(list(vectors.blocks()), axis=2)


@given(st.lists(texts, max_size=5), texts, texts, st.integers(1, 5))
def test_vectors_equal_random_indexing_word_by_word(
    index_of, monkeypatch, corpus, one, other, window
):
    monkeypatch.setattr(surroundings, "_CONTEXTS_AT_ONCE", 2)
    monkeypatch.setattr(random_indexing, "BLOCK", 40)
    corpus = [f"pie {text} rice" for text in [*corpus, " ".join(WORDS)]]
    space = RandomIndexing(index_of(*corpus), 70, 4, window)
    ternary = {w: space.ternary.toarray()[:, space.surroundings.words_of(w)[0]] for w in WORDS}
    uses = {word: [] for word in WORDS}
    for words in (re.findall(r"\w+", text) for text in corpus):
        for at, word in enumerate(words):
            around = words[max(at - window, 0) : at] + words[at + 1 : at + 1 + window]
            uses[word].append(sum(ternary[neighbour] for neighbour in around))
    for text, vector in zip((one, other), whole(space.vectors([(one, other)]))[:, 0], strict=True):
        means = [np.mean(uses[word], axis=0) for word in re.findall(r"\w+", text)]
        assert vector == pytest.approx(np.mean(means or [np.zeros(70)], axis=0), abs=1e-5)


def test_by_default_a_word_has_five_ones_and_five_minus_ones_in_100_000(example):
    ternary = RandomIndexing(example).ternary.toarray()
    assert len(ternary) == 100_000
    assert set((ternary == 1).sum(axis=0)) == set((ternary == -1).sum(axis=0)) == {5}


def test_without_word_order_the_context_is_the_window(starter):
    around = RandomIndexing(starter, 10).surroundings
    assert around.words_of("the violin, xqzzy") == [starter.number("violin")]
    (rates,) = around.of([starter.number("violin")]).toarray()
    shared = np.isin(starter.contexts("violin"), starter.contexts("cello"))
    assert rates[starter.number("cello")] == pytest.approx(shared.mean())
    assert rates[starter.number("cello")] > 0 == rates[starter.number("violin")]


def test_the_transforms_are_the_posters(space):
    vectors = space.vectors(rated(0, 20)[0])
    a, b = next(vectors.blocks())
    made = {name: next(transform.blocks(vectors)) for name, transform in TRANSFORMS.items()}
    assert (made["product"] == a * b).all() and (made["absdiff"] == abs(a - b)).all()
    signs = np.sign(a[:, :1] - b[:, :1])
    assert signs.any()
    assert (made["sumdiff"] == np.hstack([a + b, signs * (a - b)]))[signs[:, 0] != 0].all()
    for name, column, expected in [
        ("concat", 1007, [a[:, 7], b[:, 7]]),
        ("crossprod", 7, [a[:, 7] * b[:, 8], b[:, 7] * a[:, 8]]),
        ("crossdiff", 7, [a[:, 7] - b[:, 8], b[:, 7] - a[:, 8]]),
    ]:
        assert (np.sort(made[name][:, column].reshape(2, -1), 0) == np.sort(expected, 0)).all()


@pytest.mark.filterwarnings("ignore:'C' was deprecated")  # for `alpha`, which Python 3.11's lacks
def test_the_baselines_equal_their_dense_forms(space):
    from sklearn.linear_model import LogisticRegression

    pairs, scores = rated(0, 40)
    vectors, every = space.vectors(pairs), [np.arange(40)]
    a, b = whole(vectors)
    cosines = (a * b).sum(1) / np.linalg.norm(a, axis=1) / np.linalg.norm(b, axis=1)
    assert Cosine().fit(vectors, scores, every)[0].outputs == pytest.approx(cosines, abs=1e-5)
    for concat, features in [(True, a + b), (False, np.hstack([a, b]))]:
        weights = LogisticRegression(C=0.1, tol=1e-6).fit(features, scores > 0).coef_
        expected = (a + b) @ weights.reshape(-1, a.shape[1]).sum(axis=0)
        outputs = Logistic(concat, 10).fit(vectors, scores, every)[0].outputs
        assert outputs - outputs.mean() == pytest.approx(expected - expected.mean(), abs=0.02)


@pytest.mark.parametrize("learner", LEARNERS, ids=repr)
def test_a_score_depends_on_neither_the_order_nor_the_other_pairs(space, learner):
    model = train(space, *rated(0, 40), learner)

    @given(st.lists(st.tuples(texts, texts), min_size=1, max_size=4))
    def check(pairs):
        scores = model.score(pairs)
        assert (scores == model.score([pair[::-1] for pair in pairs])).all()
        assert scores[0] == model.score(pairs[:1])[0]
        assert ((scores >= 0) & (scores <= 5)).all()

    check()


@pytest.mark.parametrize(
    "learner", [Cosine(), RankBoost("absdiff"), RankBoost(), RtRank(), RtRank("sumdiff")], ids=repr
)
def test_what_is_learned_holds_for_new_pairs(space, learner):
    pairs, scores = rated(1)
    assert pearson(train(space, *rated(0), learner).score(pairs), scores) > 0.9


def test_empty_unknown_and_very_long_sentences_have_a_score(space):
    model = train(space, *rated(0), RankBoost())
    assert list(model.score([("", ""), ("xqzzy ?", "soup"), ("soup", " ")])) == [0, 0, 0]
    assert model.score([("soup pie " * 20_000, "rice")]) == model.score([("soup pie", "rice")])
    assert model.score([]).shape == (0,)


@pytest.mark.parametrize("learner", [Cosine(), Logistic(), RankBoost("concat", 3), RtRank()])
def test_training_on_nothing_known_still_gives_scores(space, learner):
    model = train(space, [("", "xqzzy"), ("?", "")], [1, 3], learner)
    assert 0 <= model.score([("soup", "pie")])[0] <= 5
    assert model.score([]).shape == (0,)


def test_the_seeds_decide_everything(example):
    pairs = list(product(["play guitar", "football goal", "club", "band song"], repeat=2))

    def scores(vectors, trees):
        space = RandomIndexing(example, 50, seed=vectors)
        return train(space, pairs, np.arange(16) % 5, RtRank(rounds=5, seed=trees)).score(pairs)

    assert (scores(0, 0) == scores(0, 0)).all()
    assert (scores(0, 0) != scores(1, 0)).any() and (scores(0, 0) != scores(0, 1)).any()


def test_cross_validation_finds_a_pattern_and_is_not_fooled_by_memory(space):
    (pairs, scores), learner = rated(0), RtRank(rounds=60, rate=0.3)
    folds = cross_validate(space, pairs, scores, learner)
    assert len(folds) == 5 and folds.min() > 0.8
    noise = np.random.default_rng(9).uniform(0, 5, len(pairs))
    assert pearson(train(space, pairs, noise, learner).score(pairs), noise) > 0.7
    assert cross_validate(space, pairs, noise, learner).mean() < 0.25


def test_mistakes_get_a_message(space, example):
    pairs = [("soup", "pie")] * 2
    for mistake, message in [
        (lambda: train(space, pairs, [1], Cosine()), "2 pairs and 1 scores"),
        (lambda: train(space, [], [], Cosine()), "0 pairs"),
        (lambda: train(space, pairs, [1, 7], Cosine()), "from 0 to 5"),
        (lambda: train(space, pairs, [1, np.nan], Cosine()), "missing"),
        (lambda: cross_validate(space, pairs, [1, 2], Cosine()), "two pairs for each"),
        (lambda: RtRank("sum"), "sumdiff, product"),
        (lambda: RankBoost(rounds=0), "one round"),
        (lambda: RandomIndexing(example, 5), "non-zeros"),
    ]:
        with pytest.raises(SemsortError, match=message):
            mistake()


def test_the_example_in_the_docs_runs():
    page = (Path(__file__).parents[3] / "docs" / "poster.md").read_text("utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert names["close"] > names["far"]
