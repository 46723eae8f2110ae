"""Showing a stem as a real word."""

from collections import Counter
from collections.abc import Mapping


def choose_spelling(uses: Mapping[str, int]) -> str:
    """Of a stem's tokens and their counts, the shortest that is in common use."""
    if len(uses) == 1:
        return next(iter(uses))
    forms: Counter[str] = Counter()
    for token, count in uses.items():
        forms[token.lower()] += count
    enough = max(forms.values()) / 4
    form = min((f for f in forms if forms[f] >= enough), key=lambda f: (len(f), -forms[f]))
    # Any word is capitalised at the start of a sentence; a name nearly always is.
    if uses.get(form, 0) >= forms[form] / 5:
        return form
    return max((token for token in uses if token.lower() == form), key=uses.__getitem__)
