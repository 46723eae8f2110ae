"""What a wiki calls its files, categories and other kinds of page."""

import re

from semsort_gui.corpus.sources.markup import one_line, unescape

ARTICLES, FILES, CATEGORIES = 0, 6, 14
# Every wiki understands the English names beside its own.
_ENGLISH = {"talk": 1, "user": 2, "file": FILES, "image": FILES, "template": 10, "category": 14}
_DECLARATION = re.compile(rb'<namespace key="(-?\d{1,9})"[^<>]*+>([^<]{1,100})</namespace>')
_COMMENT = re.compile(rb"&lt;!--.*?(?:--&gt;|\Z)", re.DOTALL)


class Namespaces:
    def __init__(self, siteinfo: bytes) -> None:
        declared = {int(key): one_line(name) for key, name in _DECLARATION.findall(siteinfo)}
        self._keys = _ENGLISH | {name.lower(): key for key, name in declared.items()}
        self.unseen_prefixes = b":".join([*self._spellings(FILES), *self._spellings(CATEGORIES)])
        """Of the links that show no text where they stand, joined by colons."""
        names = b"|".join(map(re.escape, self._spellings(CATEGORIES)))
        self._category_link = re.compile(
            rb"\[\[ *+(?i:" + names + rb") *+:([^\[\]{}|\n]{1,600}+)[|\]]"
        )

    def of_title(self, title: str) -> int:
        prefix, colon, _ = title.partition(":")
        return self._keys.get(prefix.lower(), ARTICLES) if colon else ARTICLES

    def categories_of(self, escaped_text: bytes) -> list[str]:
        names = self._category_link.findall(_COMMENT.sub(b"", escaped_text))
        return [one_line(unescape(name)) for name in names]

    def _spellings(self, key: int) -> list[bytes]:
        """Bytes can be compared without case only in ASCII, so other scripts need each form."""
        names = [name for name, own_key in self._keys.items() if own_key == key]
        forms = (form for name in names for form in (name, name.capitalize(), name.upper()))
        return sorted({form.encode().lower() for form in forms})
