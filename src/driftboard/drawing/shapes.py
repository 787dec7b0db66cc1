"""Colors and SVG shapes that all games share. Nothing here needs a style sheet, so a saved picture stands alone."""

import math
from collections.abc import Iterable
from typing import Any

from driftboard.drawing.markup import Markup, remembered, tag

Point = tuple[float, float]
Frame = tuple[float, float, float, float]  # left, top, width, height

INK = "#1d2733"
PAPER = "#fbf8f1"
GLOW = "#ffd43b"
NOBODY = "#9aa3ad"
# Some are pale and some dark, to stay apart for color-blind players. None is blue, as Pack Ice's disks are.
SEAT_COLORS = ["#cc4a00", "#12876f", "#f08ae0", "#1d2026", "#c9f07a", "#7d2fb3", "#77ffcc", "#662200"]
COLORS = {
    "red": "#d23b3b",
    "blue": "#2a6fd6",
    "purple": "#8a4fc7",
    "yellow": "#f2c230",
    "black": "#2b2f36",
    "green": "#24853f",
}


def seat_color(seat: int) -> str:
    return SEAT_COLORS[seat % len(SEAT_COLORS)] if seat >= 0 else NOBODY


def ink_on(color: str) -> str:
    red, green, blue = (int(color[start : start + 2], 16) for start in (1, 3, 5))
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else "#ffffff"


def mix(color: str, other: str, share: float) -> str:
    """A color with that share of another in it."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (added - own) * share) for own, added in pairs).hex()


def points(corners: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)


def polar(distance: float, degrees: float, around: Point = (0, 0)) -> Point:
    """Clockwise from the top."""
    angle = math.radians(degrees)
    return around[0] + distance * math.sin(angle), around[1] - distance * math.cos(angle)


def hex_corner(radius: float, corner: int, around: Point = (0, 0)) -> Point:
    """Corner i lies between edges i and i + 1."""
    return polar(radius, 30 + 60 * corner, around)


def hex_edge(radius: float, edge: int, around: Point = (0, 0)) -> Point:
    return polar(radius * math.sqrt(3) / 2, 60 * edge, around)


@remembered
def hexagon(radius: float, around: Point = (0, 0), **attributes: Any) -> Markup:
    return tag("polygon", points=points(hex_corner(radius, corner, around) for corner in range(6)), **attributes)


@remembered
def circle(radius: float, around: Point = (0, 0), **attributes: Any) -> Markup:
    return tag("circle", cx=around[0], cy=around[1], r=radius, **attributes)


@remembered
def box(width: float, height: float, around: Point = (0, 0), **attributes: Any) -> Markup:
    return tag("rect", x=around[0] - width / 2, y=around[1] - height / 2, width=width, height=height, **attributes)


@remembered
def stroke(path: str, color: str, width: float, **attributes: Any) -> Markup:
    attributes = {"stroke_linecap": "round", "stroke_linejoin": "round"} | attributes
    return tag("path", d=path, fill="none", stroke=color, stroke_width=width, **attributes)


def line(corners: Iterable[Point]) -> str:
    return "M" + points(corners)


@remembered
def label(text: Any, size: float, at: Point = (0, 0), fill: str = INK, halo: str = "", **attributes: Any) -> Markup:
    if halo:
        attributes |= {"stroke": halo, "stroke_width": size / 4, "paint_order": "stroke", "stroke_linejoin": "round"}
    attributes = {"text_anchor": "middle", "font_weight": 700, "pointer_events": "none"} | attributes
    return tag("text", text, x=at[0], y=at[1] + size * 0.35, font_size=size, fill=fill, **attributes)


def group(at: Point, *children: Any, key: str | None = None, **attributes: Any) -> Markup:
    """Things drawn around a point. One with a `key` glides when it moves, and pops up when it is new."""
    place = points([at])
    if key is None:
        return tag("g", children, transform=f"translate({place})", **attributes)
    return tag("g", tag("g", children, data_key=key, data_at=place, **attributes), transform=f"translate({place})")


@remembered
def token(seat: int, radius: float, at: Point = (0, 0)) -> Markup:
    """A seat's disk. It carries the seat's number, so that color is never the only clue."""
    disk = circle(radius, fill=seat_color(seat), stroke="#ffffff", stroke_width=radius / 6)
    return group(at, disk, label(seat + 1 if seat >= 0 else "–", radius * 1.3, fill=ink_on(seat_color(seat))))


@remembered
def badge(text: str, size: float, at: Point = (0, 0), fill: str = GLOW) -> Markup:
    pill = box(size * (0.62 * len(text) + 0.9), size * 1.45, rx=size * 0.7, fill=fill, stroke=INK)
    return group(at, pill, label(text, size, fill=ink_on(fill)), pointer_events="none")


def ring(radius: float, at: Point, color: str = GLOW) -> Markup:
    return circle(radius, at, fill="none", stroke=color, stroke_width=4, stroke_dasharray="7 5")


def frame_around(places: Iterable[Point], margin: float) -> Frame:
    xs, ys = zip(*places, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin


def svg(frame: Frame, *children: Any, **attributes: Any) -> Markup:
    view = " ".join(f"{number:.0f}" for number in frame)
    font = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"
    return tag("svg", children, xmlns="http://www.w3.org/2000/svg", viewBox=view, font_family=font, **attributes)


def icon(radius: float, *children: Any, name: str = "", class_: str = "icon") -> Markup:
    """A small picture for use in a line of text or on a button."""
    described = {"role": "img", "aria_label": name} if name else {"aria_hidden": "true"}
    view = f"{-radius:.0f} {-radius:.0f} {2 * radius:.0f} {2 * radius:.0f}"
    return tag("svg", children, viewBox=view, class_=class_, **described)  # a scene has hundreds, so it is kept short
