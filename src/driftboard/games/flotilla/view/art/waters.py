"""Sinkside tiles. The upper half shows depth, resource and island, and the lower half is left to the skiffs."""

from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import INK, Point, hex_corner, hexagon, ink_on, mix, points, polar, stroke
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import NONE, SINKSIDE, WEDGES
from driftboard.games.flotilla.view.art.emblems import good
from driftboard.games.flotilla.view.art.paint import (
    CANVAS,
    LEAF,
    SAND,
    TIMBER,
    WHITE,
    darker,
    lighter,
    outlined,
    oval,
    set_at,
    shape,
)

RADIUS = 44
WATERS = ["#93e0d8", "#3d9fd0", "#27479a"]  # by depth
SPENT = ["#aebdbb", "#7c8f9b", "#4d566c"]
ISLAND: Point = (14, -11)
WEDGE = 13.5  # how far it reaches from its corner

# Each color has a sign of its own: a starfish, a coral and a pearl.
_WEDGES = {
    "yellow": ("#f0b93a", "m0,-4.2l1.2,2.7l3,.3l-2.3,2l.7,3l-2.6,-1.6l-2.6,1.6l.7,-3l-2.3,-2l3,-.3z"),
    "red": ("#d9483f", "m-1,3.8v-2.3l-3,-2v-2.5h1.7v1.6l1.4,1v-3.6h1.8v3.6l1.4,-1v-1.6h1.7v2.5l-3,2v2.3z"),
    "purple": ("#9a5fd6", "m-3,0a3,3 0 1 0 6,0a3,3 0 1 0 -6,0"),
}
# What lies on the seabed, by depth. It is only scenery.
SEABED = [
    [
        "M-19,27V16L-11,9L-3,16V27ZM1,27V19H5V11L9,4L13,11V19H19V27Z",  # a drowned village
        "M-19,29L-20,20L-7,22L-6,12H-4L-3,23H0L3,10H5L3,23H6L11,12H13L9,24H12L20,13L17,29Z",  # the ribs of a boat
    ],
    [
        "M-24,14L-2,19L-5,23L0,25L-3,30L-17,27ZM3,20L24,17L18,28L2,30L5,25ZM-14,16L-11,3H-9L-11,17ZM10,19V11H16V18Z",
        "M-23,24L21,12L18,24L-15,31ZM-4,19L-9,4H-7L-1,18ZM8,15L5,4H7L11,15ZM-13,10L-2,7V9L-12,12Z",  # a schooner
    ],
    [
        "M-25,15L25,23L18,31L-20,25ZM-14,16L-13,10L11,14V20ZM-8,11L-6,3L-2,4L-3,12ZM2,13L4,5L8,6L7,14Z",  # a liner
        "M-22,21Q-20,14 -6,15V9H3V15Q14,16 18,19L24,15V27L18,23Q-18,31 -22,21ZM-3,9V4H1V6H-1V9Z",  # a submarine
    ],
]
_ISLE = "M-14,3Q-14,-5 -5,-7Q5,-10 12,-4Q17,2 11,7Q2,11 -7,9Q-13,8 -14,3Z"
_ISLAND = join(
    outlined(_ISLE, SAND, WHITE, 4, stroke_opacity=0.45),
    stroke("M8,0Q11,-5 9,-11", TIMBER, 1.8),
    shape("M9,-11Q4,-12 1,-8Q2,-16 9,-13Q15,-18 18,-9Q14,-12 9,-11Z", LEAF),
    stroke("M-8,-3H3V6H-8Z", TIMBER, 1.2, stroke_dasharray="2.5 2"),
)


def wedge_color(name: str) -> str:
    return _WEDGES[name][0]


def wedge_path(corner: int, reach: float = WEDGE) -> str:
    tip = hex_corner(RADIUS, corner)
    left, right = (polar(reach, 210 + 60 * corner + side, tip) for side in (-60, 60))
    return f"M{points([tip, left])}A{reach},{reach} 0 0 1 {points([right])}Z"


def _wedges(kinds: list[int]) -> Markup:
    drawn = []
    for kind in sorted(set(kinds) - {NONE}):
        color, sign = _WEDGES[WEDGES[kind]]
        corners = [corner for corner, own in enumerate(kinds) if own == kind]
        signs = "".join(f"M{points([hex_corner(RADIUS - 7.5, corner)])}{sign}" for corner in corners)
        drawn += [outlined("".join(map(wedge_path, corners)), color, WHITE, 0.8), shape(signs, ink_on(color))]
    return join(drawn)


@remembered
def water(color: str) -> Markup:
    return hexagon(RADIUS, fill=color, stroke=lighter(color), stroke_width=1)


@remembered
def sinkside(tables: Tables, number: int, turn: int, depleted: bool = False) -> Markup:
    tile = tables.tiles[number]
    color, has_island = (SPENT if depleted else WATERS)[tile.depth], tile.sites[SINKSIDE]
    sights = SEABED[tile.depth]
    waves = "".join(f"M-7.5,{4.3 * n - 33:.1f}q2.5,-3 5,0t5,0t5,0" for n in range(tile.depth + 1))
    float_at = (-16, -12) if has_island else (0, -9)
    find = [outlined(oval(23, 23), CANVAS, darker(color), 0.8), set_at((0, 0), good(tables, tile.resource), scale=0.88)]
    return join(
        water(color),
        shape(sights[number % len(sights)], mix(color, "#0a2440", 0.2 + 0.12 * tile.depth)),
        _wedges(tile.wedges[turn]),
        stroke(waves, ink_on(color), 1.6),
        has_island and set_at(ISLAND, _ISLAND),
        set_at(float_at, find, opacity=0.45 if depleted else None),
        depleted and set_at(float_at, stroke("M-8,-8L8,8M8,-8L-8,8", INK, 3)),
    )
