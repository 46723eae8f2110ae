import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui.corpus.lists import Lists, starts_of

nested = st.lists(st.lists(st.integers(0, 9), max_size=12), max_size=6)


def packed(lists):
    return Lists(starts_of([len(own) for own in lists]), np.array(sum(lists, []), np.int32))  # noqa: RUF017


def unpacked(lists):
    return [part.tolist() for part in np.split(lists.items, lists.starts[1:])[:-1]]


@given(nested)
def test_distinct_and_renumbered(lists):
    small = [[item for item in own if item < 7] for own in lists]
    assert unpacked(packed(lists).distinct(7)) == [list(dict.fromkeys(own)) for own in small]
    numbers = np.array([*range(7), -1, -1, -1])
    assert unpacked(packed(lists).renumbered(numbers)) == small


@given(nested, st.integers(6, 40))
def test_a_sample_keeps_to_its_budget_and_thins_only_the_longest(lists, budget):
    sample = unpacked(packed(lists).sample(budget))
    assert min(budget - len(lists), sum(map(len, lists))) <= sum(map(len, sample)) <= budget
    longest = max(map(len, sample), default=0)
    for own, kept in zip(lists, sample, strict=True):
        assert kept == own if len(own) <= longest else len(kept) == longest


@given(nested)
def test_transposed(lists):
    holders = [[n for n, own in enumerate(lists) for item in own if item == i] for i in range(10)]
    assert unpacked(packed(lists).transposed(10)) == holders
