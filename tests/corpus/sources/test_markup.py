import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semsort_gui.corpus.sources import plain
from semsort_gui.corpus.sources.extracted import strip_extracted
from semsort_gui.corpus.sources.markdown import strip_markdown
from semsort_gui.corpus.sources.web_pages import strip_web_page
from semsort_gui.corpus.sources.wikitext import strip_wikitext

PAGE = """<!DOCTYPE html><html><head><title>Cats &amp;
dogs</title><style>p > a {}</style><script>if (a < b) write("<p>no</p>")</script></head>
<body class="sidebar"><header>Site</header><nav><ul><li>Home</ul></nav>
<div class="wide menu"><div>About</div>us</div><!-- <p>no -->
<article><header><h1>Pets</h1></header><p title="a > b">A c<b>a</b>t&nbsp;naps,
1 < 2.<P>Caf&eacute;<br>dog<br><br>Bird</article>
<table><tr><td>one<td>two</table><aside>never closed"""

NOTES = """---
title: No
---
# Pets #

A **cat** and _a_ [dog](http://x.org/a_(b) "t") nap[^1]
in snake_case `a*b` <https://x.org>. ![photo](p.png)

```python
hidden()
```
- one &amp; <b>two</b>
1. x<y, 2 \\* 3 * 4
> quoted [link][ref]

| a | b |
|---|---|

[ref]: http://x.org
"""

BOOK = """The Project Gutenberg EBook of Tides, by A. Moon

Title: Tides
       of the Sea

*** START OF THIS PROJECT GUTENBERG EBOOK TIDES
OF THE SEA ***

Produced by Ann and the Online
Distributed Proofreading Team

Transcriber's Note:

Spelling is kept.



The tide is
produced by the moon.

End of Project Gutenberg's Tides, by A. Moon

*** END OF THIS PROJECT GUTENBERG EBOOK TIDES ***
The licence.
"""

OLD_BOOK = """***The Project Gutenberg Etext of Waves, by B. Wind***

***START**THE SMALL PRINT!**FOR PUBLIC DOMAIN ETEXTS**START***
Legal words.
*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*

This etext was prepared by Bob

Waves roll.

End of The Project Gutenberg Etext of Waves
"""


def test_a_web_page(write, read):
    text = "Pets\n\nA cat naps, 1 < 2.\n\nCafé dog\n\nBird\n\none two\n\nnever closed"
    assert read(write("p.html", PAGE)).rows == [("Cats & dogs", "", text)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_markdown(write, read, line_end):
    assert read(write("n.md", NOTES.replace("\n", line_end))).texts[0].split("\n\n") == [
        "Pets",
        "A cat and a dog nap in snake_case a*b .",
        "one & two",
        "x<y, 2 * 3 * 4 quoted link",
        "a b",
    ]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_books_lose_their_boilerplate_even_when_joined(write, read, line_end):
    assert read(write("pg1.txt", (BOOK + OLD_BOOK).replace("\n", line_end))).rows == [
        ("Tides of the Sea", "", "The tide is\nproduced by the moon."),
        ("Waves", "", "Waves roll."),
    ]


def test_a_long_book_keeps_its_title_in_every_piece(monkeypatch, write, read):
    monkeypatch.setattr(plain, "PIECE_BYTES", 1000)
    found = read(write("pg2.txt", OLD_BOOK.replace("Waves roll.\n\n", "Waves roll.\n\n" * 300)))
    assert set(found.titles) == {"Waves"} and len(found.texts) > 3
    assert "\n\n".join(found.texts).split("\n\n") == ["Waves roll."] * 300


def test_a_mere_mention_of_gutenberg_changes_nothing(write, read):
    text = "Produced by hand.\r\nProject Gutenberg began in 1971.\n"
    assert read(write("a.txt", text)).texts == [text]


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        ("'''A''' [[cat]]s and [[dog|''hounds'']]\nnap.", "A cats and hounds nap."),
        ("a{{b|{{c|[[d]]}}|e={{{1|}}}}}f", "af"),
        ("a&lt;ref name=x/&gt; b&lt;ref&gt;{{c&lt;/ref&gt;&lt;!-- [[d --&gt;.", "a b."),
        ("a\n{| class=x\n|b\n{|\n|c\n|}\n|{{d\n|}}\n|}\ne", "a\n\ne"),
        ("[[File:a.x|thumb|A [[b|c]] [http://d e]]]f[[ category :G|h]]", "f"),
        ("[[Bild:a.JPG|mini|b]][[de:Hund]][[:Category:C|c]] [[Troy: A Film]]", "c Troy: A Film"),
        ("[https://x.org/a?b=c label] [http://y.org] [sic]", "label [sic]"),
        ("Ann ({{IPA|x}}; born 1900) ({{y}}) ran", "Ann (born 1900) ran"),
        ("== A ==\n* b\n#: c\n==References==\nd\n===E===\n==F==", "A\n\nb\n\nc\n\nF"),
        ("1&amp;nbsp;km &amp;amp; x&lt;sub&gt;2&lt;/sub&gt;__NOTOC__", "1 km & x2"),
        ("a {{b [[c\n\nd &lt;ref&gt;e", "a b c\n\nd e"),
    ],
)
def test_wikitext(wikitext, expected):
    assert strip_wikitext(wikitext.encode()).decode() == expected


STRIPPERS = [strip_wikitext, strip_web_page, strip_markdown, strip_extracted]
MARKS = "{{ }} [[ ]] [ ] {| |} | : < > </ <!-- <ref> <nav> </nav> [// & &#0; &#xD800; ` * _ = ( )"


@pytest.mark.parametrize("strip", STRIPPERS)
@settings(max_examples=150)
@given(st.lists(st.sampled_from([*MARKS.split(), " ", "\n", "é", "word", '"', "\\"]), max_size=30))
def test_any_markup_gives_valid_text(strip, marks):
    text = pickle.loads(pickle.dumps(strip))("".join(marks).encode()).decode()
    assert text.count("word") <= marks.count("word")


@pytest.mark.parametrize("strip", STRIPPERS)
@pytest.mark.parametrize("mark", [b"{{", b"[[a|", b"<ref>", b"<nav>", b"[a](", b"\xff"])
def test_endless_openings_lose_no_text_before_them(strip, mark):
    assert strip(b"kept " + mark * 5000).startswith(b"kept")
