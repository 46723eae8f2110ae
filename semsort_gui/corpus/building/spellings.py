"""Showing a stem as a real word."""

from collections.abc import Callable, Mapping

import numpy as np

from semsort_gui.vocabulary import Ints

_SPELLED_WITH_CARE = 30_000
"""No list that the app makes goes past these terms. Rarer ones get their commonest form."""


def choose_spellings(terms: Ints, uses: Ints, texts: Callable[[Ints], list[str]]) -> list[str]:
    """One for each term, from every token's term (below 0 for none), count and text."""
    tokens = np.flatnonzero(terms >= 0)
    merits = np.zeros(terms.max() + 1, np.int64)
    np.maximum.at(merits, terms[tokens], uses[tokens] * len(terms) + tokens)
    words = texts(merits % len(terms))

    # Misspellings and oddities are many, and too rare to sway the choice.
    tokens = tokens[terms[tokens] < _SPELLED_WITH_CARE]
    tokens = tokens[uses[tokens] * 20 >= merits[terms[tokens]] // len(terms)]
    tokens = tokens[np.bincount(terms[tokens])[terms[tokens]] > 1]
    forms: dict[int, dict[str, int]] = {}
    rows = zip(terms[tokens].tolist(), texts(tokens), uses[tokens].tolist(), strict=True)
    for term, text, count in rows:
        own = forms.setdefault(term, {})
        own[text] = own.get(text, 0) + count
    for term, own in forms.items():
        words[term] = _choose_spelling(own)
    return words


def _choose_spelling(uses: Mapping[str, int]) -> str:
    """Of a stem's tokens and their counts, the usual one, or its base form if that is common."""
    forms: dict[str, int] = {}
    for token, count in uses.items():
        forms[token.lower()] = forms.get(token.lower(), 0) + count
    usual = max(forms, key=forms.__getitem__)
    # "City" stands for "cities", but "equator" not for "equation", although they share a stem.
    bases = [f for f in forms if 4 * forms[f] >= forms[usual] and usual.startswith(f[:-1])]
    form = min(bases, key=lambda base: (len(base), -forms[base]))
    # Any word is capitalised at the start of a sentence; a name nearly always is.
    if uses.get(form, 0) >= forms[form] / 5:
        return form
    return max((token for token in uses if token.lower() == form), key=uses.__getitem__)
