"""ZIM archives, such as Kiwix's, through the optional libzim."""

from collections.abc import Iterator
from typing import Any

from semsort_gui.corpus.documents import Document
from semsort_gui.corpus.sources import limits
from semsort_gui.corpus.sources.entry import Entry
from semsort_gui.corpus.sources.web_pages import strip_web_page
from semsort_gui.extras import how_to_install

# What libzim's exceptions become in Python.
_DAMAGE = (RuntimeError, IndexError, KeyError, ValueError, MemoryError)
_REDIRECT_BYTES = 1000


def read_zim(entry: Entry) -> Iterator[Document]:
    try:
        from libzim.reader import Archive
    except ImportError:
        raise limits.Refusal(f"ZIM files need libzim. {how_to_install('zim')}") from None
    category_path = entry.place.category_path()
    with entry.on_disk() as (path, tell_share):
        try:
            archive: Any = Archive(path)
        except _DAMAGE as error:
            raise OSError(error) from error
        for number in range(archive.all_entry_count):
            tell_share((number + 1) / archive.all_entry_count)
            try:
                # libzim has no public way to list an archive.
                page = _read_page(archive._get_entry_by_id(number), category_path)
            except _DAMAGE as error:
                entry.report(f"entry {number + 1}", f"damaged ({error}). Get a new copy.")
            except limits.Refusal as refusal:
                entry.report(f"entry {number + 1}", str(refusal))
            else:
                if page:
                    yield page


def _read_page(listing: Any, category_path: str) -> Document | None:
    if listing.is_redirect or not (item := listing.get_item()).mimetype.startswith("text/html"):
        return None
    if item.size > limits.MAX_RECORD_BYTES:
        raise limits.Refusal(limits.too_long())
    page = bytes(item.content)
    # A redirect to a section is stored as a tiny page.
    if len(page) < _REDIRECT_BYTES and b'http-equiv="refresh"' in page:
        return None
    return Document(listing.title, category_path, page, strip_web_page)
