"""Sheets to proofread or print. Lengths are in millimeters, and a page fits both A4 and US Letter, in landscape."""

import math
import string
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.shapes import INK, Frame, box, label, line, stroke, svg
from driftboard.drawing.widgets import count

STYLES = Path(__file__).with_name("paper.css")
HEX_ACROSS = 38.1  # from edge to edge: an inch and a half, as on most hex tiles
WINDOW = (258.0, 183.0)  # what one page shows of a board
OVERLAP = 6.0
RULER = 100
_OVERVIEW = 110.0
_SEAM = "#e8590c"
_DASHED = (("#ffffff", None), (INK, "3 3"))  # so that it shows on any ground


@dataclass(frozen=True)
class Section:
    """One kind of component. It begins a page."""

    title: str
    body: Markup
    about: str = ""


def hex_scale(radius: float) -> float:
    """The millimeters in a unit of a drawing whose hexes have this radius."""
    return HEX_ACROSS / (radius * math.sqrt(3))


def at_size(frame: Frame, scale: float, *children: Any, name: str = "") -> Markup:
    """A drawing that is printed with `scale` millimeters to its unit."""
    left, top, width, height = frame
    described = {"role": "img", "aria_label": name} if name else {"aria_hidden": "true"}
    return tag(
        "svg",
        children,
        viewBox=f"{left:.2f} {top:.2f} {width:.2f} {height:.2f}",
        width=f"{width * scale:.2f}mm",
        height=f"{height * scale:.2f}mm",
        **described,
    )


def pieces(*children: Any) -> Markup:
    """Things to cut out, in rows. None is split between two pages."""
    return tag("div", children, class_="pieces")


def _starts(start: float, length: float, window: float, overlap: float) -> list[float]:
    step = window - overlap
    return [start + step * page for page in range(max(1, math.ceil((length - overlap) / step)))]


def trimmed(frame: Frame, scale: float, spare: float) -> Frame:
    """Without as much of a margin of `spare` units as saves a row or a column of pages."""

    def cut(length: float, window: float) -> float:
        excess = (length * scale - OVERLAP) % (window - OVERLAP) / scale + 0.1
        return excess if excess <= 2 * spare and length * scale > window else 0.0

    left, top, width, height = frame
    across, down = cut(width, WINDOW[0]), cut(height, WINDOW[1])
    return left + across / 2, top + down / 2, width - across, height - down


def _windows(frame: Frame, scale: float) -> dict[str, Frame]:
    """By the name of its page. Each overlaps its neighbors."""
    left, top, width, height = frame
    wide, high, overlap = WINDOW[0] / scale, WINDOW[1] / scale, OVERLAP / scale
    return {
        f"{row}{column}": (x, y, min(wide, left + width - x), min(high, top + height - y))
        for row, y in zip(string.ascii_uppercase, _starts(top, height, high, overlap), strict=False)
        for column, x in enumerate(_starts(left, width, wide, overlap), 1)
    }


def _trim_lines(window: Frame, frame: Frame, scale: float) -> Markup:
    """Where a page meets those to its right and below it."""
    left, top, width, height = window
    right, bottom, overlap = left + width, top + height, OVERLAP / scale
    path = line([(right - overlap, top), (right - overlap, bottom)]) * (right < frame[0] + frame[2] - 0.01)
    path += line([(left, bottom - overlap), (right, bottom - overlap)]) * (bottom < frame[1] + frame[3] - 0.01)
    return join(stroke(path, color, 0.3 / scale, stroke_dasharray=dashes) for color, dashes in _DASHED if path)


def _overview(frame: Frame, drawing: Markup, windows: dict[str, Frame]) -> Markup:
    scale = _OVERVIEW / max(frame[2:])
    marks = (
        [
            box(
                width, height, (left + width / 2, top + height / 2), fill="none", stroke=_SEAM, stroke_width=0.3 / scale
            ),
            label(name, 6 / scale, (left + width / 2, top + height / 2), halo="#ffffff"),
        ]
        for name, (left, top, width, height) in windows.items()
    )
    return at_size(frame, scale, drawing, marks, name="How the pages lie")


def poster(title: str, key: str, frame: Frame, scale: float, art: Any, *beside: Any) -> Section:
    """A board at true size, over as many pages as it takes. `key` is its own among the ids of the sheets."""
    windows, drawing = _windows(frame, scale), tag("use", href=f"#{key}")
    stored = svg((0, 0, 1, 1), tag("defs", tag("g", art, id=key)), class_="stored", aria_hidden="true")
    pages = (
        tag(
            "figure",
            tag("figcaption", f"{title}, page {name}"),
            at_size(window, scale, drawing, _trim_lines(window, frame, scale), name=f"Page {name}"),
            class_="leaf",
        )
        for name, window in windows.items()
    )
    about = f"It is {frame[2] * scale:.0f} by {frame[3] * scale:.0f} mm, on {count(len(windows), 'page')}."
    if len(windows) > 1:
        about += " Cut off each page's top and left margins, and glue it along the dashed lines of its neighbors."
    return Section(title, join(stored, pieces(_overview(frame, drawing, windows), beside), pages), about)


def _ruler() -> Markup:
    ticks = "".join(f"M{mark},{3 if mark % 10 else 1}V5" for mark in range(0, RULER + 1, 5))
    return at_size((-1, 0, RULER + 2, 6), 1, stroke(f"M0,5H{RULER}{ticks}", INK, 0.25), name=f"A ruler of {RULER} mm")


def sheets(title: str, about: str, sections: Sequence[Section]) -> Markup:
    how = f"Print in landscape, on A4 or US Letter, at 100% and not “fit to page”. This ruler is then {RULER} mm long."
    contents = (tag("a", section.title, href=f"#sheet-{number}") for number, section in enumerate(sections, 1))
    parts = (
        tag("section", tag("h2", one.title), one.about and tag("p", one.about), one.body, id=f"sheet-{number}")
        for number, one in enumerate(sections, 1)
    )
    head = tag("header", tag("h1", title), about and tag("p", about), tag("p", how), _ruler())
    return tag("article", head, tag("nav", contents, aria_label="Contents"), parts, class_="sheets")


def document(title: str, body: Markup, styles: Sequence[Path]) -> str:
    """An HTML file that needs no other."""
    head = [
        Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'),
        tag("title", title),
        tag("style", Markup("\n".join(sheet.read_text("utf-8") for sheet in [*styles, STYLES]))),
    ]
    return f"<!doctype html>\n{tag('html', tag('head', head), tag('body', body), lang='en')}\n"
