"""Cubes, new city tiles and dice. Each color has an emblem, which its cubes and its cities share."""

from driftboard.drawing import shapes
from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.shapes import INK, Point, box, hexagon, icon, ink_on, label
from driftboard.games.age_of_steam.rules.words import CITY_COLORS, COLORLESS, COLORS, LETTERS, NONE
from driftboard.games.age_of_steam.view.stamps import WHITE, Part, block, darker, filled, lighter, lined, oval, printed

CUBE = 18  # the width of one on the board
EMBLEMS = {
    "red": "0,-4.6 l4.8,8.6h-9.6z",
    "blue": oval(0, 0, 4),
    "purple": "0,-5.2 l4.4,5.2-4.4,5.2-4.4-5.2z",
    "yellow": "-1.5,-4.6 h3v3.1h3.1v3h-3.1v3.1h-3v-3.1h-3.1v-3h3.1z",
    "black": "1,-4.8 a4.9,4.9 0 1 0 3.8,6.4a4.3,4.3 0 0 1-3.8-6.4z",
    "colorless": "-4.4,-1.3 h8.8v2.6h-8.8z",
}
_STONE = "#b8b3a8"  # of a city with no color
_OUTLINE = "-9,-5 l4-4h14v14l-4,4h-14z"
_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1)]
_PIPS = {
    "1": [(0, 0)],
    "2": _CORNERS[:2],
    "3": [(0, 0), *_CORNERS[:2]],
    "4": _CORNERS,
    "5": [(0, 0), *_CORNERS],
    "6": [(-1, 0), (1, 0), *_CORNERS],
}


def paint(color: int) -> str:
    return _STONE if color == COLORLESS else shapes.COLORS[COLORS[color]]


def _emblem(color: int, x: float = 0, y: float = 0) -> Part:
    start, steps = EMBLEMS[CITY_COLORS[color]].split(" ", 1)
    return filled(ink_on(paint(color)), f"{x},{y} m{start}{steps}")


@remembered
def emblem(color: int, at: Point = (0, 0)) -> Markup:
    return printed((_emblem(color),), [at])


def small_emblem(color: int) -> Markup:
    return tag("g", emblem(color), transform="scale(0.8)")


@remembered
def cubes(color: int, *places: Point) -> Markup:
    """Their pale edge sets them off from a city of their own color."""
    tone = paint(color)
    faces = (
        lined(WHITE, 2.4, _OUTLINE),
        filled(darker(tone, 0.45), _OUTLINE),
        filled(lighter(tone), "-9,-5 l4-4h14l-4,4z"),
        filled(tone, block(-9, -5, 14, 14)),
        _emblem(color, -2, 2),
    )
    return printed(faces, places)


@remembered
def cube(color: int, size: float = CUBE) -> Markup:
    return tag("g", cubes(color, (0, 0)), transform=f"scale({size / CUBE:.2f})" if size != CUBE else None)


def defined(name: str, *art: Markup) -> Markup:
    """For the ground's `defs`. A name must stand for the same art on every map, as a page may show several."""
    return tag("g", art, id=f"steam-{name}")


@remembered
def used(name: str, at: Point = (0, 0)) -> Markup:
    return tag("use", href=f"#steam-{name}", x=at[0] or None, y=at[1] or None)


@remembered
def cube_icon(color: int) -> Markup:
    return icon(11, cube(color), name=f"{COLORS[color]} cube")


@remembered
def city_icon(color: int, letter: int) -> Markup:
    tone = paint(color)
    tile = hexagon(17, fill=tone, stroke=lighter(tone, 0.6), stroke_width=1.5)
    name = f"new city {LETTERS[letter]}, {CITY_COLORS[color]}"
    marks = [label(LETTERS[letter], 15, (-5, 0), ink_on(tone)), emblem(color, (7, 0))]
    return icon(18, tile, marks, name=name, class_="icon large")


def _die_colors(column: str) -> tuple[str, str]:
    """The face, and what is on it."""
    return (INK, WHITE) if column.startswith("dark") else (WHITE, INK)


@remembered
def column_mark(column: str, at: Point, size: float = 15) -> Markup:
    """The die face or letter that feeds a city."""
    face, ink = _die_colors(column)
    return join(box(size, size, at, rx=3, fill=face, stroke=ink), label(column[-1], size * 0.78, at, ink))


def shortened(columns: tuple[str, ...], most: int) -> tuple[str, ...]:
    """As many marks as there is room for. The stop's tip has them all."""
    return columns if len(columns) <= most else (*columns[: most - 1], "…")


@remembered
def die_icon(column: str) -> Markup:
    face, ink = _die_colors(column)
    pips = printed((filled(ink, oval(0, 0, 1.9)),), [(5 * x, 5 * y) for x, y in _PIPS[column[-1]]])
    return icon(11, box(20, 20, rx=4.5, fill=face, stroke=shapes.seat_color(NONE)), pips, name=column.replace("-", " "))
