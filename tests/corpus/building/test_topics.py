import numpy as np
import pytest

FIELDS = {
    "music": "guitar song band melody drum singer chord album rhythm concert",
    "sport": "goal team match referee striker league coach stadium penalty season",
    "food": "flour butter oven recipe sugar dough garlic onion pepper roast",
}


def paragraphs(field, count):
    generator = np.random.default_rng(len(field) + count)
    words = [*FIELDS[field].split(), "people", "time", "year"]
    return [" ".join(generator.choice(words, 6)) for _ in range(count)]


@pytest.mark.parametrize("category", ["", "All in one"])
def test_topics_follow_the_fields_even_within_one_document(index_of, category):
    text = "\n\n".join(p for field in FIELDS for p in paragraphs(field, 60))
    index = index_of((category, text))
    assert len(index.categories) == len(set(index.categories)) >= 3
    for number, name in enumerate(index.categories):
        fields = np.flatnonzero(index.context_categories == number) // 60
        main = np.bincount(fields).argmax()
        assert (fields == main).mean() > 0.9
        assert name.startswith("Topic") or name.split(", ")[0] in list(FIELDS.values())[main]
    assert sum(not name.startswith("Topic") for name in index.categories) >= 3


def test_only_an_uncategorised_majority_gets_topics(index_of):
    music = [("Music", text) for text in paragraphs("music", 50)]
    assert index_of(*music, *paragraphs("food", 40)).categories == ["Music", "Uncategorised"]
    mixed = index_of(*music, *paragraphs("food", 40), *paragraphs("sport", 40))
    assert "Uncategorised" not in mixed.categories
    assert {mixed.categories[c] for c in mixed.context_categories[:50]} == {"Music"}


def test_topics_can_be_asked_for_or_left_out(index_of):
    labelled = [(field, text) for field in FIELDS for text in paragraphs(field, 30)]
    assert not set(index_of(*labelled, topics=True).categories) & set(FIELDS)
    assert index_of(*paragraphs("food", 90), counts_only=True).categories == ["Uncategorised"]


def test_a_deeper_level_can_be_the_category(index_of):
    labelled = [("Science/Biology/Birds", "wren"), ("Science/Physics", "atom"), ("Art", "oil")]
    assert index_of(*labelled, category_level=2).categories == ["Biology", "Physics", "Art"]
