"""Marks without text, for previews and for what has just happened."""

from collections.abc import Iterable

from driftboard.drawing.markup import Markup, tag
from driftboard.drawing.shapes import GLOW, INK, box, circle, group, polar
from driftboard.games.ice_miners.rules.tables import Tables
from driftboard.games.ice_miners.view import board, field
from driftboard.games.ice_miners.view.facets import WHITE, face
from driftboard.games.ice_miners.view.layout import CELL, bearing


def outline(tables: Tables, space: int, color: str, dashes: str | None = None) -> Markup:
    at = board.on_slab(tables, space, 0, -5)
    return box(103, 94, at, rx=12, fill="none", stroke=color, stroke_width=3.5, stroke_dasharray=dashes)


def inflow(tables: Tables, space: int, direction: str, color: str) -> Markup:
    """An arrow toward a drill, from the space that it mines."""
    degrees = bearing(direction)
    arrow = face("M-5,-13H5V-2H12L0,12L-12,-2H-5Z", color, stroke=WHITE, stroke_width=2, stroke_linejoin="round")
    at = polar(CELL / 2, degrees, field.center(tables, space))
    return group(at, tag("g", arrow, transform=f"rotate({degrees})"))


def dots(tables: Tables, spaces: Iterable[int]) -> Markup:
    """On spaces that can be chosen."""
    return tag("g", (circle(6, board.on_slab(tables, n, 37, -38), fill=GLOW, stroke=INK) for n in spaces))


def dusk(tables: Tables, but: Iterable[int]) -> Markup:
    """Night falls on the spaces that cannot be chosen."""
    places = [field.center(tables, space) for space in sorted(set(range(tables.spaces)).difference(but))]
    path = "".join(f"M{x - CELL / 2},{y - CELL / 2}h{CELL}v{CELL}h{-CELL}Z" for x, y in places)
    return face(path, "#0b2a5e", opacity=0.36, pointer_events="none")
