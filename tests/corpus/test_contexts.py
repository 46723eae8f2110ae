import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsort_gui.corpus.contexts import split_contexts

PARAGRAPHS = [
    "The river rose in the night and took the lower bridge with it, so that the carts had to go "
    "round by the mill. Nobody in the town could remember such a spring, nor such a smell of mud.",
    "By noon the water had reached the bakery, and the baker carried his flour up to the loft one "
    "sack at a time while his daughters watched from the stairs and counted them aloud to him.",
]
RUSSIAN = [
    "Река поднялась ночью и унесла нижний мост, поэтому телеги поехали мимо мельницы " * 3
    + "домой."
] * 2


def split(text, kind="paragraph"):
    return [context.decode() for context in split_contexts(text.encode(), kind)]


@pytest.mark.parametrize("paragraphs", [PARAGRAPHS, RUSSIAN])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("width", "gap", "indent"),
    [(70, "\n\n", ""), (110, "\n \n", ""), (70, "\n", "   "), (72, "\n", ""), (999, "\n", "")],
)
def test_paragraphs_however_they_are_laid_out(paragraphs, line_end, width, gap, indent):
    text = gap.join(textwrap.fill(p, width, initial_indent=indent) for p in paragraphs * 2)
    found = split(text.replace("\n", line_end))
    assert [" ".join(context.split()) for context in found] == paragraphs * 2


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("one\r\ntwo\r\n \r\nthree", "paragraph", ["one\ntwo", "three"]),
        ("one\ntwo\n", "paragraph", ["one", "two"]),
        ("Title\n\n" + "x" * 200 + "\ny", "paragraph", ["Title", "x" * 200, "y"]),
        ("Title\n\nOne.\nTwo!\nThree.", "paragraph", ["Title", "One.", "Two!", "Three."]),
        (
            "Dr. No met J. Bond. He left! Why?",
            "sentence",
            ["Dr. No met J. Bond.", "He left!", "Why?"],
        ),
        (
            "“Go.” It is approx. über all. End",
            "sentence",
            ["“Go.”", "It is approx. über all.", "End"],
        ),
        ("नदी बही। पुल टूटा।", "sentence", ["नदी बही।", "पुल टूटा।"]),
        ("one\n\ntwo", "document", ["one\n\ntwo"]),
    ],
)
def test_contexts(text, kind, expected):
    assert split(text, kind) == expected


@given(st.text('aBé.!" \n\r', max_size=300), st.sampled_from(["paragraph", "sentence"]))
def test_no_word_is_lost_or_cut(text, kind):
    assert " ".join(split(text, kind)).split() == text.split()
