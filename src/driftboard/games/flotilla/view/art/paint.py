"""The palette, and the few strokes that all of Flotilla's pictures are made with."""

import functools
from typing import Any

from driftboard.drawing.markup import Markup, tag
from driftboard.drawing.shapes import INK, Point, mix, points

WHITE = "#ffffff"
CANVAS = "#f7efdc"
SAND = "#ecd9a0"
PLANK = "#d2ab72"
TIMBER = "#7a5533"
LEAF = "#4c9a52"


@functools.cache
def lighter(color: str) -> str:
    return mix(color, WHITE, 0.35)


def darker(color: str) -> str:
    return mix(color, "#101828", 0.3)


def shape(path: str, color: str, **attributes: Any) -> Markup:
    return tag("path", d=path, fill=color, **attributes)


def outlined(path: str, color: str, edge: str = INK, width: float = 1, **attributes: Any) -> Markup:
    return shape(path, color, stroke=edge, stroke_width=width, stroke_linejoin="round", **attributes)


def shadow(path: str, **attributes: Any) -> Markup:
    return shape(path, "#06202e", fill_opacity=0.3, **attributes)


def oval(width: float, height: float, at: Point = (0, 0)) -> str:
    """As a path, so that many can be one shape."""
    arc = f"a{width / 2:g},{height / 2:g} 0 1 0"
    return f"M{at[0] - width / 2:.1f},{at[1]:.1f}{arc} {width:g},0{arc} {-width:g},0"


def set_at(at: Point, *children: Any, scale: float = 1, turn: float = 0, **attributes: Any) -> Markup:
    """A drawing moved, turned by degrees and resized."""
    transform = f"translate({points([at])})" + f"rotate({turn:.0f})" * bool(turn) + f"scale({scale:.2f})" * (scale != 1)
    return tag("g", children, transform=transform, **attributes)
