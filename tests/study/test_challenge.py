import numpy as np
import pytest

from semsort_gui import SemsortError, Study
from semsort_gui.vocabulary import Question

NEW = ("play", "guitar")


def test_a_challenged_pair_joins_the_deck_and_meets_its_like(new_study, wordsim):
    study = new_study(wordsim.pairs, strategy="random")
    size = len(study.deck)
    study.challenge(NEW)
    question = study.next_question()
    assert NEW in (question.first, question.second)
    gap = np.ptp(study.model.score([question.first, question.second]))
    assert gap < 0.1 * study.model.score(study.deck).std()

    study.answer(Question(question.first, question.second, is_check=True), "first")
    study.challenge(("Guitar", "play"))
    assert {study.next_question().first, study.next_question().second} != {
        question.first,
        question.second,
    }
    with Study.open(study.path) as reopened:
        assert reopened.deck[size:] == [NEW]
        assert not reopened.answers[0].question.is_check


def test_what_cannot_be_challenged_is_explained(new_study, answer_with):
    study = new_study([NEW, ("tiger", "cat")])
    answer_with(study, lambda _: "first", 1)
    for pair, reason in [(NEW, "every other pair"), (("a", "A"), "itself"), (("", "a"), "empty")]:
        with pytest.raises(SemsortError, match=reason):
            study.challenge(pair)
    assert len(study.deck) == 2
