import pytest
import Stemmer

from semsort_gui import SemsortError
from semsort_gui.corpus.languages import LANGUAGES


def test_every_snowball_language_is_offered():
    assert set(Stemmer.algorithms()) - {"porter", "dutch_porter"} >= set(LANGUAGES) - {"none"}
    assert len(LANGUAGES) >= 35


@pytest.mark.parametrize(
    ("language", "text", "other_form", "stop_word"),
    [
        ("german", "Die Häuser stehen an der Straße und sind mit Efeu bewachsen", "Haus", "und"),
        ("french", "Il est dans la cour et regarde l'hirondelle sur le toit", "hirondelles", "la"),
        ("russian", "Он сидел у реки и смотрел на мосты, как в детстве", "МОСТ", "на"),
        ("hindi", "यह लड़का घर में है और किताबें मेज़ पर हैं", "किताब", "और"),
        ("turkish", "IŞIKLAR bu şehir için çok önemli ve bir simge", "ışık", "ve"),
        ("english", "guitars drums", "guitar", "the"),
        ("none", "ქალაქი მდინარე", "მდინარე", "და"),
    ],
)
def test_the_language_is_told_from_the_text(index_of, language, text, other_form, stop_word):
    index = index_of(text)
    assert index.analyser.language == language
    assert index.contexts(other_form).tolist() == [0]
    assert stop_word not in index


def test_accents_tell_words_apart_outside_english(index_of):
    index = index_of("räv", "rav", language="Swedish")
    assert index.contexts("RÄV").tolist() == [0]


def test_an_unknown_language_is_refused_with_the_choices(index_of):
    with pytest.raises(SemsortError, match=r"klingon.*german"):
        index_of("word", language="klingon")
