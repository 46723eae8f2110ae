from collections import defaultdict

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui import SemsortError, open_index
from semsort_gui.corpus.building import inversion, lexicon, shards
from semsort_gui.corpus.building.build import write_index
from semsort_gui.corpus.building.numbering import Numbering
from semsort_gui.corpus.documents import Document, Listed
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.corpus.terms import Analyser, split_tokens

AWKWARD = [*"ab A1 '’_-+#.,—\0é\u0301\u00adßﬁ½，कि", "the ", "internationalisation", "cats "]
texts = st.lists(st.sampled_from(AWKWARD) | st.characters(codec="utf-8"), max_size=25).map("".join)


@given(st.lists(texts, max_size=8))
def test_shards_and_buckets_give_what_plain_counting_does(index_of, monkeypatch, documents):
    monkeypatch.setattr(shards, "SHARD_BYTES", 250)
    monkeypatch.setattr(inversion, "BUCKET_POSTINGS", 5)
    analyser, expected, kept = Analyser(), defaultdict(list), []
    for text in [*documents, "word"]:
        if stems := set(analyser.stems(split_tokens(text))) - set(analyser.filler_codes):
            for stem in stems:
                expected[stem].append(len(kept))
            kept.append((text.replace("\r", "\n").strip(), len(stems)))

    index = index_of(*documents, "word", context="document", language="english")
    words = [index.word(term) for term in range(index.term_count)]
    assert {analyser.key(word): index.contexts(word).tolist() for word in words} == expected
    assert [(index.text(c), size) for c, size in enumerate(index.context_sizes)] == kept
    assert (np.diff(index.postings(index.term_count).lengths()) <= 0).all()


def test_numbering_survives_its_table_growing():
    hashes = np.random.default_rng(0).integers(2**64, size=300_000, dtype=np.uint64)
    numbering = Numbering()
    numbers, firsts = numbering.number(np.repeat(hashes, 2))
    assert (numbers == np.arange(600_000) // 2).all()
    assert (firsts == np.arange(0, 600_000, 2)).all()
    assert numbering.number(hashes[[7]]).numbers == [7]
    assert np.bincount(numbering.uses()).tolist() == [0, 0, 299_999, 1]


def test_the_rarest_terms_go_first_and_break_phrases(index_of, monkeypatch):
    monkeypatch.setattr(lexicon, "MAX_TERMS", 2)
    index = index_of("red rare wine", "red wine", "scarce")
    assert "rare" not in index
    assert index.contexts("red wine").tolist() == [1]
    assert index.context_sizes.tolist() == [2, 2, 0]


def test_a_stem_is_shown_as_its_usual_word(index_of):
    index = index_of("equation " * 6 + "equator " * 2 + "cities " * 3 + "city")
    assert {index.word(0), index.word(1)} == {"equation", "city"}


@pytest.mark.parametrize("step", ["Reading", "Sorting", "vectors", "topics"])
def test_cancelling_at_any_step_leaves_nothing(tmp_path, step):
    def cancel(progress):
        if step in progress.step:
            raise KeyboardInterrupt

    before = set(tmp_path.iterdir())
    with pytest.raises(KeyboardInterrupt):
        write_index(Listed([Document("", "", "word")]), tmp_path / "a" / "b", Recipe([]), cancel)
    assert set(tmp_path.iterdir()) == before


def test_nothing_is_overwritten_or_left_half_built(example, tmp_path):
    with pytest.raises(SemsortError, match="already exists"):
        write_index(Listed([Document("", "", "word")]), example.folder, Recipe([]))
    assert open_index(example.folder).fingerprint == example.fingerprint
    with pytest.raises(SemsortError, match="no words"):
        write_index(Listed([Document("", "", "the of")]), tmp_path / "new" / "empty", Recipe([]))
    assert not (tmp_path / "new").exists()
