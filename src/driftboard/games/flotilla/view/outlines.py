"""Paths around groups of hexes."""

import functools

from driftboard.drawing.shapes import hex_corner, line
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.view.art.tiles import center
from driftboard.games.flotilla.view.art.waters import RADIUS


def area(tables: Tables, hexes: tuple[int, ...]) -> str:
    return "".join(line(hex_corner(RADIUS, n, center(tables, here)) for n in range(6)) + "Z" for here in hexes)


@functools.lru_cache(200)
def coast(tables: Tables, hexes: tuple[int, ...]) -> str:
    """The edges that lead out of the group."""
    return "".join(
        line(hex_corner(RADIUS, corner, center(tables, here)) for corner in (edge - 1, edge))
        for here in hexes
        for edge, there in enumerate(tables.grid.around(here))
        if there not in hexes
    )
