"""Scores and weights as people read them."""

import math

from semsort_gui.vocabulary import Pair

NOTHING = "—"


def pair_text(pair: Pair) -> str:
    return f"{pair[0]} – {pair[1]}"


def score_text(score: float, digits: int = 2) -> str:
    return NOTHING if math.isnan(score) else number_text(score, f".{digits}f")


def number_text(value: float, form: str) -> str:
    return format(value, form).replace("-", "−").replace("inf", "∞")


def factor_text(factor: float) -> str:
    sign, size = ("×", factor) if factor >= 1 else ("÷", 1 / factor)
    digits = f"{size:,.0f}" if size >= 100 else f"{size:.3g}"
    return "×1" if digits == "1" else sign + digits
