"""How the hexes that can be chosen are shown."""

from collections.abc import Iterable
from typing import Any

from driftboard.drawing.markup import Markup, join
from driftboard.drawing.scene import target
from driftboard.drawing.shapes import (
    GLOW,
    INK,
    Frame,
    circle,
    frame_around,
    group,
    hex_corner,
    hexagon,
    line,
    stroke,
)
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.view.art.paint import WHITE
from driftboard.games.flotilla.view.art.tiles import center
from driftboard.games.flotilla.view.art.waters import RADIUS

DOT = circle(7, fill=GLOW, stroke=INK, stroke_width=2)
FREE = hexagon(RADIUS - 5, fill="none", stroke=WHITE, stroke_width=1.5, stroke_dasharray="5 6", opacity=0.4)
RIM = join(
    hexagon(RADIUS - 1.5, fill="none", stroke=color, stroke_width=width) for color, width in ((INK, 6), (GLOW, 4))
)


def lit(tables: Tables, here: int, name: str, does: dict[str, Any], *signs: Any) -> Markup:
    """The whole hex is the target."""
    return group(center(tables, here), signs, hexagon(RADIUS, fill=GLOW, fill_opacity=0, **target(name, does)))


def outline(tables: Tables, here: int, color: str = GLOW, **attributes: Any) -> Markup:
    corners = (hex_corner(RADIUS, corner, center(tables, here)) for corner in range(6))
    return stroke(line(corners) + "Z", color, 3.5, pointer_events="none", **attributes)


def focus(tables: Tables, hexes: Iterable[int]) -> Frame:
    return frame_around((center(tables, here) for here in hexes), RADIUS * 1.4)
