import json
import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui import SemsortError, load_model
from semsort_gui.model.learners import train
from semsort_gui.model.loading import load_word_model
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.vocabulary import Answer, Question

DOCTOR = "The doctor bought a new car."
FALLING = [
    (DOCTOR, DOCTOR),
    (DOCTOR, "The physician purchased a new automobile."),
    (DOCTOR, "The doctor ate an old sandwich."),
    (DOCTOR, "Snow covers distant mountains."),
]
WORDS = ["The", "cat", "kittens", "not", "3.5", "1,000", "Paris", "zzyqx", "café", "猫", "!", "is"]
sentences = st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join) | st.text(max_size=20)


@pytest.fixture(scope="module")
def untrained(starter):
    return SentenceModel.untrained(train(starter))


def test_the_untrained_score_is_sensible(untrained):
    scores = untrained.score(FALLING)
    assert (np.diff(scores) < 0).all()
    assert scores[0] > 4.5
    assert scores[-1] < 1


@pytest.mark.parametrize(
    ("sentence", "closer", "further"),
    [
        ("It costs 1,000 dollars.", "It costs 1000 dollars.", "It costs 2000 dollars."),
        ("The shop is open.", "The shop was open.", "The shop isn't open."),
        ("He rides a motorcycle.", "He rides a motorcyle.", "He rides a zzyqx."),
        ("Zzyqx blorft wugga.", "Zzyqx blorft snarv.", "Quemp drizzik snarv."),
    ],
)
def test_details_count(untrained, sentence, closer, further):
    near, far = untrained.score([(sentence, closer), (sentence, further)])
    assert near > far


@given(st.lists(st.tuples(sentences, sentences), min_size=1, max_size=4))
def test_any_text_has_one_score_in_either_order_and_any_company(untrained, pairs):
    scores = untrained.score(pairs)
    assert ((scores >= 0) & (scores <= 5)).all()
    assert untrained.score(pair[::-1] for pair in pairs).tolist() == scores.tolist()
    assert untrained.score(pairs[-1:])[0] == scores[-1]


def test_a_taught_word_model_rounds_alike_in_any_company(starter, wordsim):
    questions = map(Question, wordsim.pairs[:40], wordsim.pairs[40:80])
    model = SentenceModel.untrained(train(starter, [Answer(q, "first") for q in questions]))
    pairs = [*FALLING, *wordsim.pairs[80:120]]
    assert model.score(pairs).tolist() == [model.score([pair])[0] for pair in pairs]


def test_empty_and_very_long_sentences(untrained):
    long = " ".join(map(untrained.index.word, range(20_000)))
    scores = untrained.score([("", DOCTOR), ("", ""), ("?!", "?!"), (long, long), (long, DOCTOR)])
    assert scores[:3].tolist() == [0, 0, 0]
    assert scores[3] > 4.5 > scores[4]
    assert untrained.score([]).shape == (0,)
    assert untrained.align("", DOCTOR) == []


def test_links_point_at_the_words(untrained):
    one, other = "Ünder oath, the doctor sold cars.", "A car was sold by the physician."
    links = untrained.align(one, other)
    found = {one[slice(*link.one)]: (other[slice(*link.other)], link.strength) for link in links}
    assert found["cars"] == ("car", 1)
    assert found["doctor"][0] == "physician"
    assert 0 < found["doctor"][1] < 1
    assert sorted((b, a, s) for a, b, s in untrained.align(other, one)) == links


def test_what_was_taught_about_words_carries_over(untrained, starter):
    def taught(winner, loser):
        ladder = [winner, ("car", "automobile"), ("cup", "tea"), ("noon", "string"), loser]
        answers = [
            Answer(Question(better, worse), "first")
            for place, better in enumerate(ladder)
            for worse in ladder[place + 1 :]
        ]
        return SentenceModel.untrained(train(starter, answers * 3))

    tone, throw = ("pitch", "tone"), ("pitch", "throw")
    pairs = [("They were good pitches.", f"They were good {end}.") for end in ("tones", "throws")]
    for_singer, for_batter = taught(tone, throw).score(pairs), taught(throw, tone).score(pairs)
    assert for_singer[0] > for_singer[1] + 0.5
    assert for_batter[1] > for_batter[0] + 0.5


@pytest.mark.parametrize("learner", ["default", "paper"])
def test_a_tiny_index_without_vectors_serves(index_of, learner):
    index = index_of("play guitar band", "guitar band song", "football team goal", counts_only=True)
    model = SentenceModel.untrained(train(index, learner=learner))
    near, far = model.score([("play guitar", "play band"), ("play guitar", "play goal")])
    assert near > far


@pytest.fixture
def saved(untrained, tmp_path):
    changes = np.full(len(untrained.weights), 0.01)
    model = untrained.with_answers(changes, [FALLING[-1][::-1]], np.array([3.0]))
    model.save(tmp_path / "m.semmodel")
    return model, tmp_path / "m.semmodel"


def test_answers_are_kept_saved_and_disclosed(saved):
    model, path = saved
    assert model.score(FALLING)[-1] == model.scale(3.0)
    assert load_model(path).score(FALLING).tolist() == model.score(FALLING).tolist()
    assert "sentence pairs asked" in model.disclosure()
    with pytest.raises(SemsortError, match="model of sentences"):
        load_word_model(path)


def test_only_sentence_models_need_the_second_format(saved, tmp_path):
    model, path = saved
    model.words.save(tmp_path / "w.semmodel")
    for file, version in ((path, 2), (tmp_path / "w.semmodel", 1)):
        with zipfile.ZipFile(file) as archive:
            assert json.loads(archive.read("model.json"))["format_version"] == version
