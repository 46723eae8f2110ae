import sqlite3
from contextlib import closing

import numpy as np
import pytest

from semsort_gui import SemsortError, Study, compare, export, load_model, merge
from semsort_gui.locations import READY_DECKS
from semsort_gui.metrics import spearman
from semsort_gui.model.sentences.model import SentenceModel
from semsort_gui.simulation.raters import Rater
from semsort_gui.study.insights.alignment import alignments
from semsort_gui.study.snapshot import Snapshot
from semsort_gui.tables.word_lists import read_list
from semsort_gui.vocabulary import Question

DECK = read_list(READY_DECKS / "Sentences.csv").pairs
MUSIC, SPORT = ("A fine pitch.", "A fine tone."), ("A fine pitch.", "A fine throw.")


def lengths(pairs):
    return np.array([len(one) + len(other) for one, other in pairs], float)


@pytest.fixture
def answered(new_study, answer_with):
    def create(count=12, sign=1, **options):
        study = new_study(sentences=DECK, **options)
        answer_with(study, Rater(DECK, sign * lengths(DECK)), count)
        return study

    return create


@pytest.fixture
def word_model(new_study):
    """Of someone to whom a pitch is a throw, and nothing like a tone."""
    pairs = [("pitch", "throw"), ("cat", "dog"), ("cup", "mug"), ("sky", "fork"), ("pitch", "tone")]
    study = new_study(pairs)
    for place, winner in enumerate(pairs):
        for loser in pairs[place + 1 :]:
            study.answer(Question(winner, loser), "first")
    return study.model


def test_a_taste_carries_over_to_pairs_that_were_never_asked(new_study, answer_with):
    study, unseen = new_study(sentences=DECK[::2]), DECK[1::2]
    before = spearman(study.model.score(unseen), lengths(unseen))
    answer_with(study, Rater(DECK, lengths(DECK)), 80)
    assert spearman(study.model.score(unseen), lengths(unseen)) > before + 0.3


def test_the_saved_model_and_the_reopened_study_give_the_decks_scores(new_study, tmp_path):
    study = new_study(sentences=[*DECK[:5], ("…", "No words there."), ("?", "!")])
    study.answer(Question(DECK[0], ("?", "!")), "second")
    scores = study.loop.lesson().scores
    study.model.save(tmp_path / "me.semmodel")
    assert load_model(tmp_path / "me.semmodel").score(study.deck) == pytest.approx(scores)
    with Study.open(study.path) as again:
        assert again.description.wording == "Which pair is closer in meaning?"
        assert again.next_question() == study.next_question()
        assert again.model.score(study.deck) == pytest.approx(scores)


def test_what_was_taught_about_words_stays_in_the_file_and_its_handouts(
    new_study, word_model, tmp_path
):
    plain = new_study(sentences=[MUSIC, SPORT]).model.score([MUSIC, SPORT])
    study = new_study(sentences=[MUSIC, SPORT], word_model=word_model)
    taught = study.model.score([MUSIC, SPORT])
    assert taught[0] < plain[0] and taught[1] > plain[1]
    for path in [study.path, *study.hand_out(tmp_path / "out", 1)]:
        with Study.open(path) as copy:
            assert copy.model.score([MUSIC, SPORT]) == pytest.approx(taught)


def test_only_a_study_without_a_word_model_changes_its_corpus(answered, word_model, example):
    free, bound = answered(3), answered(3, word_model=word_model)
    free.move_to(example)
    assert free.model.index is example
    for attempt in (
        lambda: bound.move_to(example),
        lambda: answered(index=example, word_model=word_model),
    ):
        with pytest.raises(SemsortError, match="fits no other"):
            attempt()
    assert bound.next_question()


def test_what_does_not_go_together_is_refused(new_study, word_model):
    for options, reason in [
        ({"pairs": DECK, "sentences": DECK}, "not both"),
        ({"pairs": DECK, "word_model": word_model}, "Give `sentences`"),
        ({"sentences": DECK, "learner": "paper"}, "not for sentences"),
        ({"sentences": DECK, "word_model": SentenceModel.untrained(word_model)}, "of words"),
    ]:
        with pytest.raises(SemsortError, match=reason):
            new_study(**options)


def test_the_file_is_too_new_for_older_releases_and_damage_is_named(answered, word_model):
    path = answered(1, word_model=word_model).path
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone()[0] > 2
        connection.executescript("UPDATE study SET word_model = x'00'; DROP TABLE seal")
    with Study.open(path) as study, pytest.raises(SemsortError, match=r"damaged.*word model"):
        study.next_question()


def test_an_alignment_keeps_the_text_and_never_shows_a_pair_on_the_cards(new_study):
    pairs = [("The doctor is here.", "A physician is <here>!"), MUSIC, SPORT]
    study = new_study(sentences=pairs)
    (found,) = alignments(study.model, pairs[:1])
    assert tuple("".join(s.text for s in sentence) for sentence in found.sentences) == pairs[0]
    assert next(s.text for s in found.sentences[1] if s.strength) == "physician"
    assert "doctor ≈ physician" in found.summary
    study.answer(study.next_question(), "first")
    snapshot = Snapshot.of(study)
    (shown,) = snapshot.alignments
    assert shown.pair not in (snapshot.question.first, snapshot.question.second)


def test_exports_read_back_as_sentences_and_those_of_words_are_refused(
    answered, tmp_path, qapp, semsort
):
    study = answered()
    for _ in range(2):
        export(study, tmp_path / "scores.csv", "scores")
    export(study, tmp_path / "answers.csv")
    assert read_list(tmp_path / "scores.csv").kind == "sentences"
    assert read_list(tmp_path / "answers.csv").answers == study.answers
    export(study, tmp_path / "report.html")
    report = (tmp_path / "report.html").read_text("utf-8")
    assert DECK[0][0] in report and "shift</" not in report and "Neighbours" not in report

    semsort("export", study.path, "-o", "me.semmodel")
    semsort("export", "me.semmodel", "-o", "out.csv", "--what", "scores")
    for source in (study, study.model):
        for what, name in [("matrix", "m.csv"), ("vectors", "v.vec"), ("shifts", "s.png")]:
            with pytest.raises(SemsortError, match="these are sentences"):
                export(source, tmp_path / name, what)


def test_people_are_compared_and_merged_on_sentences(answered, word_model, tmp_path, semsort):
    ann, bob = answered(40, word_model=word_model), answered(40, -1, word_model=word_model)
    bob.export_answers(table := tmp_path / "bob.csv")
    bob.model.save(model := tmp_path / "bob.semmodel")
    for other in (bob.path, table):
        (agreement,) = compare([ann.path, other]).agreements
        assert agreement.untrained == pytest.approx(1) and agreement.learned < -0.3
    assert "shifts" not in "".join(semsort("compare", ann.path, model))

    assert "Not in the corpus" not in semsort("merge", ann.path, table, "-o", "all.semsort").err
    with Study.open(tmp_path / "all.semsort") as group:
        assert group.model.words.asked_pairs == word_model.asked_pairs
        assert group.model.score(DECK) == pytest.approx(merge([ann.path, table]).model.score(DECK))


@pytest.mark.parametrize("join", [compare, merge])
def test_words_and_sentences_are_not_mixed(answered, new_study, join):
    with pytest.raises(SemsortError, match="side by side"):
        join([answered().path, new_study([("a", "cat"), ("a", "dog")]).path])
