"""Skyside tiles. A deck runs on at full beam where it is joined, and ends in a bow where it is not."""

import functools
import math

from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import INK, Point, hex_corner, ink_on, line, points, polar, stroke
from driftboard.engine.hexes import EDGE_COUNT
from driftboard.engine.sets import has, members
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import SKYSIDE
from driftboard.games.flotilla.view.art.emblems import charge, guild_color
from driftboard.games.flotilla.view.art.paint import (
    CANVAS,
    PLANK,
    SAND,
    TIMBER,
    WHITE,
    darker,
    lighter,
    outlined,
    oval,
    set_at,
    shadow,
    shape,
)
from driftboard.games.flotilla.view.art.waters import RADIUS, water, wedge_path

HARBOR = "#2f86a6"
SITE: Point = (10, 2)
_EDGE = RADIUS * math.sqrt(3) / 2
_BEAM = 17.5  # from a deck's middle line to its rail
_BEND = 2 * _BEAM / math.sqrt(3)  # from a tile's middle to where two rails meet
_OPPOSITE = EDGE_COUNT // 2
_DECK, _SIDE = "#e3c795", "#3a2a22"
_SONAR = 11.5
# The walls, roof and windows of a cottage, a wheelhouse with its funnel, and a row house.
_CABINS = [
    ("m-6,0h12v6h-12z", "m-8,1l8,-8.5l8,8.5z", "m-2.5,3v2m5,-2v.5"),
    ("m-7,0h14v6h-14z", "m-8,1v-4.5h9v-5h4v5h3v4.5z", "m-4,3.3h.1m3.9,0h.1m3.9,0h.1"),
    ("m-6,-3h12v9h-12z", "m-7.5,-2l2,-5.5h11l2,5.5z", "m-2.5,.5h.1m4.9,0h.1m-5.1,3.2h.1m4.9,0h.1"),
]


def _on_deck(edge: int, out: float, starboard: float = 0) -> Point:
    """A point so far toward an edge, and so far to the right of the way there."""
    return polar(starboard, 60 * edge + 90, polar(out, 60 * edge))


def _bends(edge: int, following: int, joined: int) -> list[Point]:
    """Where the rail turns on its way round from one stretch of deck to the next."""
    gap = (following - edge - 1) % EDGE_COUNT + 1
    if gap == 1:
        return [polar(2 * _BEAM if has(joined, edge) or has(joined, following) else 28, 60 * edge + 30)]
    if gap == _OPPOSITE:
        return [polar(_BEAM, 60 * edge + 90)]
    turns = [1] if gap < _OPPOSITE else range(2, gap - 1)
    return [polar(_BEND, 60 * (edge + turn)) for turn in turns]


def _flare(decks: int, edge: int, side: int) -> Point:
    """What a bow curves toward on one side. Beside another stretch of deck it is short."""
    is_crowded = has(decks, (edge + side) % EDGE_COUNT)
    return _on_deck(edge, 33, 10 * side) if is_crowded else _on_deck(edge, 25, _BEAM * side)


@functools.cache
def hull(decks: int, joined: int) -> tuple[str, str]:
    """The deck's area, and its rail, which is open where the deck goes on to another tile."""
    edges = members(decks)
    if not edges:
        return (oval(2 * _BEND, 2 * _BEND),) * 2
    area = rail = f"M{points(_bends(edges[-1], edges[0], joined)[-1:])}"
    for edge, following in zip(edges, edges[1:] + edges[:1], strict=True):
        bends = _bends(edge, following, joined)
        if has(joined, edge):
            port, starboard = (_on_deck(edge, _EDGE + 0.5, side) for side in (-_BEAM, _BEAM))
            area += f"L{points([port, starboard, *bends])}"
            rail += f"L{points([port])}M{points([starboard, *bends])}"
        else:
            curve = [_flare(decks, edge, -1), _on_deck(edge, _EDGE - 1), _flare(decks, edge, 1), bends[0]]
            bow = f"Q{points(curve)}L{points(bends)}"
            area, rail = area + bow, rail + bow
    return area + "Z", rail


def _sonars(corners: list[int]) -> Markup:
    """Three of them close to a round screen."""
    echoes = "".join(wedge_path(corner, reach) for corner in corners for reach in (_SONAR, _SONAR - 4.5))
    blips = "".join(oval(3, 3, hex_corner(RADIUS - 3, corner)) for corner in corners)
    return join(outlined(echoes, "#0d3b36", "#7dffc4"), shape(blips, "#7dffc4"))


def _cabins(edges: list[int], color: str, number: int) -> Markup:
    """One on each stretch of deck. Which kind is only scenery."""
    walls = roofs = windows = ""
    for edge in edges:
        at = f"M{points([_on_deck(edge, 24.5)])}"
        wall, roof, window = _CABINS[(number + edge) % len(_CABINS)]
        walls, roofs, windows = walls + at + wall, roofs + at + roof, windows + at + window
    return join(outlined(walls, WHITE, INK, 0.7), outlined(roofs, color, INK, 0.7), stroke(windows, INK, 1.6))


def _building(guild: int, color: str) -> Markup:
    return join(
        shadow("M-11,13H15L20,8V-8H11Z"),
        outlined("M-12,12V-10H12V12Z", WHITE),
        shape("M8,-10H11.5V11.5H8Z", "#d5d9de"),
        outlined("M-15,-9L-9,-18H-3V-22L0,-26L3,-22V-18H9L15,-9Z", color),
        shape("M-13,-10L-8.5,-17H-3L-5,-10Z", lighter(color)),
        set_at((-1, 1.5), charge(guild, darker(color)), scale=1.1),
    )


def _plaza(guild: int, color: str) -> Markup:
    return join(outlined(oval(24, 24), color, CANVAS, 1.5), set_at((0, 0), charge(guild, ink_on(color)), scale=1.15))


@remembered
def below_deck(tables: Tables, number: int, turn: int, joined: int) -> Markup:
    """The side of the hull, and the foam at its waterline. A watercraft draws these for all its tiles first."""
    area, _ = hull(tables.tiles[number].decks[turn], joined)
    return join(
        outlined(area, WHITE, WHITE, 9, opacity=0.22, transform="translate(0,5)"),
        outlined(area, TIMBER, _SIDE, 3.5, transform="translate(0,5)"),
    )


@remembered
def deck(tables: Tables, number: int, turn: int, joined: int) -> Markup:
    tile = tables.tiles[number]
    color, edges = guild_color(tables, tile.district), members(tile.decks[turn])
    area, rail = hull(tile.decks[turn], joined)
    has_site = tile.sites[SKYSIDE]
    reaches = {edge: _EDGE + 0.5 if has(joined, edge) else 24 for edge in edges}
    street = "".join(line([(0, 0), _on_deck(edge, reach)]) for edge, reach in reaches.items())
    planks = "".join(
        line([_on_deck(edge, 8, side), _on_deck(edge, reach, side)])
        for edge, reach in reaches.items()
        for side in (-12.5, -9.5, 9.5, 12.5)
    )
    landmark = (_building if tile.building else _plaza)(tile.district, color)
    corners = members(tile.sonars[turn])
    return join(
        shape(area, _DECK),
        stroke(planks, PLANK, 0.9),
        street and stroke(street, lighter(color), 13, stroke_linecap="butt"),
        stroke(rail, _SIDE, 4.2, stroke_linecap="butt"),
        stroke(rail, WHITE, 2, stroke_linecap="butt"),
        corners and _sonars(corners),
        edges and _cabins(edges, color, number),
        has_site and set_at(SITE, outlined("M-6,-6H6V6H-6Z", SAND, INK, 1.2, stroke_dasharray="2.5 2")),
        set_at((-8, 1) if has_site else (0, 1), landmark, scale=0.82 if has_site else 1),
    )


def skyside(tables: Tables, number: int, turn: int) -> Markup:
    """A tile by itself."""
    return join(water(HARBOR), below_deck(tables, number, turn, 0), deck(tables, number, turn, 0))
