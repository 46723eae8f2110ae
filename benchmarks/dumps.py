"""Reading a MediaWiki dump, beside gensim's WikiCorpus. Both unpack, strip and split into words."""

import bz2
import re
import tempfile
import time
from pathlib import Path

from gensim.corpora import WikiCorpus
from report import print_table, run_tables

from semsort_gui.corpus.indexing import index_sources
from semsort_gui.corpus.recipe import Recipe
from semsort_gui.corpus.sources.reading import Reading

DUMP = "enwiki-latest-pages-articles1.xml-p000000010p000030302-shortened.bz2"
WORD = re.compile(r"[^\W\d]{2,15}")  # as in gensim


def our_index(dump: Path) -> int:
    """The product's own way, on both cores. It also stems, and writes the index."""
    with tempfile.TemporaryDirectory() as folder:
        return index_sources(Recipe([dump], counts_only=True), Path(folder, "index")).contexts


def our_words(dump: Path) -> int:
    texts = (document.plain_bytes().decode() for document in Reading(Recipe([dump])))
    return sum(len(WORD.findall(text.lower())) for text in texts)


def gensim_words(dump: Path) -> int:
    # A dictionary spares it a pass of counting. It strips in two processes.
    return sum(map(len, WikiCorpus(str(dump), processes=2, dictionary={}).get_texts()))


def compare(name: str, dump: Path, rounds: int) -> list[str]:
    readers = (our_index, our_words, gensim_words)
    seconds, counts = {reader: [] for reader in readers}, {}
    # In turns, so that all meet the same load on the machine.
    for reader in readers * rounds:
        start = time.perf_counter()
        counts[reader] = reader(dump)
        seconds[reader].append(time.perf_counter() - start)
    index, words, theirs = (min(seconds[reader]) for reader in readers)
    times = [f"{value:.2f} s" for value in (index, words, theirs)]
    found = f"{counts[our_words]:,} / {counts[gensim_words]:,}"
    return [name, *times, f"{theirs / index:.1f}x / {theirs / words:.1f}x", found]


def beside_gensim(data: Path) -> None:
    dump = data / "formats" / DUMP
    our_index(dump)  # compiles or loads the kernels
    content = bz2.decompress(dump.read_bytes())
    start, end = content.index(b"<page>"), content.rindex(b"</mediawiki>")
    with tempfile.TemporaryDirectory() as folder:
        larger = Path(folder, "larger.xml.bz2")
        # In several streams, like Wikimedia's multistream dumps.
        pages = bz2.compress(content[start:end]) * 10
        larger.write_bytes(bz2.compress(content[:start]) + pages + bz2.compress(content[end:]))
        print_table(
            [
                "dump",
                "ours, indexed",
                "ours, one thread",
                "gensim",
                "ratios",
                "words, ours / gensim",
            ],
            [compare("6 MB", dump, 3), compare("its pages ten times", larger, 3)],
        )


if __name__ == "__main__":
    run_tables(__doc__, [beside_gensim])
