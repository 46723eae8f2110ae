import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui import SemsortError, open_index
from semsort_gui.corpus import opening
from semsort_gui.corpus.unknown import describe_unknown

WORDS = ["cat", "dog", "new", "york", "of", "the", "."]
sentences = st.lists(st.sampled_from(WORDS), max_size=8).map(lambda words: ["cow", *words])


@given(
    st.lists(sentences, min_size=1, max_size=6), st.lists(st.sampled_from(WORDS[:-1]), max_size=2)
)
def test_a_term_is_found_exactly_where_its_words_stand_together(index_of, contexts, rest):
    index = index_of(*map(" ".join, contexts))
    phrase = " ".join(["new", *rest])
    expected = [n for n, words in enumerate(contexts) if f" {phrase} " in f" {' '.join(words)} "]
    assert index.contexts(phrase).tolist() == expected


def test_stems_inside_and_real_words_outside(index_of):
    index = index_of("Football is played.", "They play football in Paris", "Footballs, cafés, café")
    assert index.contexts("FOOTBALLS").tolist() == [0, 1, 2]
    assert index.contexts("cafe").tolist() == [2]
    assert {index.word(n) for n in range(index.term_count)} == {"football", "play", "Paris", "café"}
    assert "the" not in index


def test_titles_and_top_level_categories(index_of):
    index = index_of(("Science/Biology", "birds\n\nthe\n\nbees"), "wasps")
    assert index.categories == ["Science", "Uncategorised"]
    assert [index.title(c) for c in range(3)] == ["title 0", "title 0", "title 1"]


def test_vectors_tie_words_that_never_meet(index_of):
    generator = np.random.default_rng(0)
    texts = [
        " ".join(f"topic{t}word{w}" for w in generator.choice(np.arange(2, 60), 8))
        + f" topic{t}word{n % 2}"
        for t in range(25)
        for n in range(80)
    ]
    index = index_of(*texts)
    vector = index.vector("topic0word0")
    assert vector @ index.vector("topic0word1") > 0.3 + vector @ index.vector("topic1word1")
    assert not len(index_of(*texts, counts_only=True).vectors)


def test_a_newer_format_is_refused_by_name(example):
    (example.folder / "index.json").write_text('{"format_version": 7}')
    with pytest.raises(SemsortError, match="format version 7"):
        open_index(example.folder)


def test_the_starter(starter):
    assert 15 <= len(starter.categories) <= 30
    assert {"Music", "Sports"} <= set(starter.categories)
    assert sum(path.stat().st_size for path in starter.folder.iterdir()) < 25_000_000
    assert not list(starter.folder.glob("word_order*"))
    assert starter.text(0) is None
    both = np.intersect1d(starter.contexts("new"), starter.contexts("york"))
    assert 0 < len(starter.contexts("New York")) < len(both)


def test_unknown_terms_are_named_with_decent_close_spellings(starter):
    described = describe_unknown(starter, ["footbaall", "the", "bitchh", "plya"])
    assert "“plya” (close: play" in described
    assert "“footbaall” (close: football" in described
    assert "“the” (too common" in described
    assert described.count("bitch") == 1


def test_finding_another_index_leaves_the_starter_unopened(example, monkeypatch):
    monkeypatch.delattr(opening, "_starter")
    found = opening.find_index(example.fingerprint, example.name, example.folder, None)
    assert found.folder == example.folder


def test_a_vocabulary_read_in_parts_is_whole(starter):
    for name in ("stems", "words"):
        parts = list(starter.files.json_in_parts(name))
        assert len(parts) > 1
        assert [word for part in parts for word in part] == starter.files.json(name)
