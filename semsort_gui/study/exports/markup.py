"""HTML that cannot be made without escaping: a plain string is always text."""

import base64
import html
from collections.abc import Iterable, Sequence

from semsort_gui.locations import RESOURCES
from semsort_gui.study.exports.kinds import maker_mark

_POLICY = (
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; "
    "form-action 'none'"
)


class Markup(str):
    """Safe to put into a page as it is."""


def joined(parts: Iterable[str]) -> Markup:
    return Markup("".join(p if isinstance(p, Markup) else html.escape(p) for p in parts))


def tag(name: str, *parts: str, style: str = "") -> Markup:
    opening = f'{name} class="{style}"' if style else name
    return Markup(f"<{opening}>{joined(parts)}</{name}>")


def section(heading: str, *parts: str) -> Markup:
    return tag("section", tag("h2", heading), *parts, Markup("\n"))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], style: str = "") -> Markup:
    head = tag("thead", tag("tr", *(tag("th", heading) for heading in headings)))
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag("table", head if headings else "", tag("tbody", *body), style=style)


def picture(svg: bytes, description: str) -> Markup:
    """As an image, an SVG can neither run nor load anything."""
    data = base64.b64encode(svg).decode()
    return Markup(f'<img alt="{html.escape(description)}" src="data:image/svg+xml;base64,{data}">')


def page(title: str, *parts: str) -> Markup:
    return Markup(
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        f'<meta name="generator" content="{maker_mark("report")}">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"{tag('title', title)}\n<style>\n{(RESOURCES / 'report.css').read_text('utf-8')}</style>\n"
        f"</head>\n{tag('body', tag('h1', title), *parts)}\n</html>\n"
    )
