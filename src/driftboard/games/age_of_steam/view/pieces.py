"""Cubes and cities."""

from driftboard.drawing import shapes
from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import (
    GLOW,
    INK,
    Point,
    box,
    hexagon,
    icon,
    ink_on,
    label,
)
from driftboard.games.age_of_steam.rules.words import COLORS, LETTERS

INITIALS = "RBPYK"  # K for black, as printers write it


def paint(color: int) -> str:
    return shapes.COLORS[COLORS[color]]


@remembered
def cube(color: int, size: float = 17, lit: bool = False) -> Markup:
    face = box(size, size, rx=3, fill=paint(color), stroke=GLOW if lit else "#ffffff", stroke_width=3 if lit else 1.5)
    return join(
        box(size + 3, size + 3, rx=4, fill=INK), face, label(INITIALS[color], size * 0.68, fill=ink_on(paint(color)))
    )


@remembered
def cube_icon(color: int) -> Markup:
    return icon(11, cube(color), name=f"{COLORS[color]} cube")


@remembered
def city_icon(color: int, letter: int) -> Markup:
    tile = hexagon(15, fill=paint(color), stroke="#ffffff")
    name = f"new city {LETTERS[letter]}, {COLORS[color]}"
    return icon(16, tile, label(LETTERS[letter], 15, fill=ink_on(paint(color))), name=name, class_="icon large")


@remembered
def column_mark(column: str, at: Point) -> Markup:
    """The die face or letter that feeds a city."""
    dark = column.startswith("dark")
    plate = box(15, 15, at, rx=3, fill=INK if dark else "#ffffff", stroke="#ffffff" if dark else INK)
    return join(plate, label(column[-1], 11, at, "#ffffff" if dark else INK))
