"""How the board shows what can be chosen. It is all thin marks at the rim, which leave names and goods clear."""

from collections.abc import Iterable
from typing import Any

from driftboard.drawing.markup import NOTHING, Markup, join, remembered
from driftboard.drawing.scene import target
from driftboard.drawing.shapes import GLOW, INK, Point, hex_corner, hexagon, line, stroke

REACH = 46  # from the middle of a stop or a hex to the corners of its target
_ARM = 0.24  # of a corner mark, as a part of the side


@remembered
def _corner_path(at: Point) -> Markup:
    corners = [hex_corner(REACH, corner, at) for corner in range(6)]
    marks = []
    for before, (x, y), after in zip(corners[-1:] + corners[:-1], corners, corners[1:] + corners[:1], strict=True):
        start, end = ((x + (far_x - x) * _ARM, y + (far_y - y) * _ARM) for far_x, far_y in (before, after))
        marks.append(line([start, (x, y), end]))
    return join(marks)


def _edged(path: str, color: str, width: float) -> Markup:
    """With a dark edge, so that gold shows on a yellow city and white on ice."""
    if not path:
        return NOTHING
    return join(stroke(path, INK, width + 3, pointer_events="none"), stroke(path, color, width, pointer_events="none"))


def corners(places: Iterable[Point]) -> Markup:
    """For the choices that matter most."""
    return _edged("".join(map(_corner_path, places)), GLOW, 4.5)


def dots(places: Iterable[Point]) -> Markup:
    """For choices of which there are many."""
    return _edged("".join(line([at, at]) for at in places), GLOW, 8)


def chosen(at: Point) -> Markup:
    return _edged(line(hex_corner(REACH, corner, at) for corner in range(6)) + "Z", "#ffffff", 4)


def area(at: Point, name: str, does: dict[str, Any]) -> Markup:
    """An unseen target, as large as a hex."""
    return hexagon(REACH, at, fill=GLOW, fill_opacity=0, **target(name, does))
