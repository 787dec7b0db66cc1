"""Solid things as flat faces, lit from the top left."""

from typing import Any

from driftboard.drawing.markup import Markup, join, tag
from driftboard.drawing.shapes import INK, Point, mix

WHITE = "#ffffff"
LAMP = "#ffe9b0"
STEEL = "#c3ced8"


def lighter(color: str) -> str:
    return mix(color, WHITE, 0.45)


def darker(color: str) -> str:
    return mix(color, "#101a33", 0.35)


def face(path: str, color: str, **attributes: Any) -> Markup:
    return tag("path", d=path, fill=color, **attributes)


def solid(outline: str, color: str, lit: str = "", shaded: str = "") -> Markup:
    """A body with its lit and its shaded faces, and a thin dark edge."""
    edge = face(outline, "none", stroke=INK, stroke_width=1.3, stroke_linejoin="round")
    return join(face(outline, color), lit and face(lit, lighter(color)), shaded and face(shaded, darker(color)), edge)


def oval(width: float, height: float, at: Point, color: str, **attributes: Any) -> Markup:
    return tag("ellipse", cx=at[0], cy=at[1], rx=width / 2, ry=height / 2, fill=color, **attributes)


def shadow(width: float, at: Point) -> Markup:
    return oval(width, width * 0.3, at, "#0b1c33", opacity=0.25)


def scaled(scale: float, *children: Any) -> Markup:
    return tag("g", children, transform=f"scale({scale})")
