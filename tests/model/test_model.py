import shutil
import zipfile

import numpy as np
import pytest

from semsort_gui import SemsortError, load_model, open_index
from semsort_gui.corpus.offensive import is_offensive
from semsort_gui.model.learners import make_learner, train
from semsort_gui.simulation.raters import random_preferences


@pytest.fixture(scope="module", params=["default", "paper"])
def trained(request, starter, wordsim):
    learner = make_learner(request.param, starter, wordsim.pairs)
    return learner.learn(random_preferences(wordsim.scores, 150, 0)).model


def test_a_score_depends_on_nothing_but_the_pair(trained, wordsim):
    pairs = wordsim.pairs[:60]
    scores = trained.score(pairs).tolist()
    assert [trained.score([pair])[0] for pair in pairs] == pytest.approx(scores, abs=1e-6)
    assert trained.score((b.upper(), f" {a}") for a, b in pairs) == pytest.approx(scores, abs=1e-6)
    assert trained.score([]).shape == (0,)


def test_a_bare_pair_is_not_read_as_letters(trained):
    with pytest.raises(TypeError, match="two strings"):
        trained.score(("ox", "at"))


def test_one_stem_is_closely_related_but_no_neighbour(trained):
    same, other = trained.score([("park", "parking"), ("park", "garden")])
    assert same > other
    assert not {"park", "parking", "parks"} & set(dict(trained.related("parks", 50)))


def test_related_is_sorted_and_agrees_with_score(trained):
    words, scores = zip(*trained.related("football", 15), strict=True)
    assert len(words) == 15
    assert "soccer" in words
    assert list(scores) == sorted(scores, reverse=True)
    assert list(scores) == pytest.approx(trained.score(("football", word) for word in words))
    assert trained.related("blorf") == []


@pytest.mark.parametrize("term", ["slur", "obscenity", "feces", "prostitute"])
def test_neighbours_are_never_offensive(starter, term):
    assert is_offensive("piece of Shit", starter.analyser)
    words = dict(train(starter).related(term, 100))
    assert not [word for word in words if is_offensive(word, starter.analyser)]


def test_shifts_follow_from_the_context_weights(trained, starter):
    for number, category in enumerate(starter.categories):
        mean = trained.context_weights[starter.context_categories == number].mean()
        assert trained.category_shifts()[category] == pytest.approx(np.log2(mean), abs=1e-9)


def test_a_saved_model_scores_exactly_the_same(trained, wordsim, tmp_path):
    trained.save(tmp_path / "m.semmodel")
    loaded = load_model(tmp_path / "m.semmodel")
    pairs = [*wordsim.pairs, ("New York", "city"), ("blorf", "cat")]
    np.testing.assert_array_equal(loaded.score(pairs), trained.score(pairs))
    assert loaded.shifts() == trained.shifts()


def test_saving_never_replaces_another_kind_of_file(trained, table):
    ratings = table("precious")
    with pytest.raises(SemsortError, match="Choose another name"):
        trained.save(ratings)
    assert ratings.read_text() == "precious"


def test_a_model_finds_its_index_without_naming_a_path(example, starter, tmp_path):
    path = tmp_path / "m.semmodel"
    train(example).save(path)
    with zipfile.ZipFile(path) as archive:
        assert tmp_path.name.encode() not in archive.read("model.json")
    assert load_model(path).index.folder == example.folder
    with pytest.raises(SemsortError, match="holds another"):
        load_model(path, starter)

    moved = shutil.move(example.folder, tmp_path / "moved")
    with pytest.raises(SemsortError, match="no longer at"):
        load_model(path)
    open_index(moved)
    assert load_model(path).index.folder == moved


def test_neighbours_have_no_scraps_or_near_duplicates(starter):
    model = train(starter)
    for term in ("play", "music", "team", "New York", "year"):
        words = [word for word, _ in model.related(term, 30)]
        stems = [s for word in words for s in starter.analyser.key(word).split() if s[0] != "_"]
        assert len(words) == 30
        assert len(set(stems)) == len(stems)
        assert not {"two teams", "York", "musical instrument"} & set(words) or term == "play"
        assert not any(word[0].isdigit() for word in words)
        assert not {"music", "musician"} <= set(words)
