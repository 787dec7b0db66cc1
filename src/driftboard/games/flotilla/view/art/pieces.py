"""What a seat owns on the sea: its wharf, skiffs, outposts and towers."""

from driftboard.drawing.markup import Markup, join, remembered
from driftboard.drawing.shapes import INK, Point, badge, icon, label, seat_color, stroke
from driftboard.games.flotilla.rules.tables import Tables
from driftboard.games.flotilla.rules.words import SINKSIDE
from driftboard.games.flotilla.view.art.emblems import good
from driftboard.games.flotilla.view.art.paint import (
    CANVAS,
    PLANK,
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
from driftboard.games.flotilla.view.art.vessels import SITE
from driftboard.games.flotilla.view.art.waters import ISLAND, water

WHARF_SIGN: Point = (15, -19)
HULL = "M-23,3H14L25,0Q20,9 12,12.5H-18Z"
SAIL = "M1,1V-21Q16,-15 21,-1Z"
# By how many skiffs share a tile: their size, and where each lies.
_BERTHS: list[tuple[float, list[Point]]] = [
    (0.9, [(0, 23)]),
    (0.64, [(-16, 16), (16, 18)]),
    (0.51, [(-15, 13), (15, 13), (0, 31)]),
    (0.45, [(-23, 13), (0, 13), (23, 13), (0, 30)]),
    (0.4, [(-22, 11), (0, 11), (22, 11), (-11, 29), (11, 29), (-28, -5), (28, -5), (0, -7)]),  # or fewer
]
_HOLD: list[Point] = [(-6, -2.5), (-17, -2.5), (-6, -13), (-17, -13)]


def berth(place: int, sharing: int) -> tuple[Point, float]:
    """Where one of the skiffs on a tile lies, and its size."""
    scale, spots = _BERTHS[min(sharing, len(_BERTHS)) - 1]
    return spots[place], scale


@remembered
def skiff(tables: Tables, seat: int, letter: str, aboard: tuple[int, ...]) -> Markup:
    """`aboard` has the guild of each barrel."""
    color = seat_color(seat)
    shown = aboard if len(aboard) <= len(_HOLD) else tuple(dict.fromkeys(aboard))  # or else each kind, and the number
    return join(
        stroke("M-24,13q4,3 8,1t8,0t8,0t8,0t8,0t6,-2", WHITE, 1.6, opacity=0.75),
        aboard and shape("".join(oval(13, 13, spot) for spot in _HOLD[: len(shown)]), CANVAS),
        (set_at(spot, good(tables, guild), scale=0.55) for spot, guild in zip(_HOLD, shown, strict=False)),
        stroke("M1,3V-22", INK, 1.6),
        outlined(SAIL, WHITE),
        outlined(HULL, color, INK, 1.2),
        stroke("M-20,5.5H14L20,3.8", WHITE, 1.5),
        letter and label(letter, 12, (8.5, -7)),
        len(aboard) > len(_HOLD) and badge(str(len(aboard)), 8, (-11, 7), WHITE),
    )


@remembered
def skiff_icon(tables: Tables, seat: int, aboard: tuple[int, ...] = ()) -> Markup:
    return icon(25, skiff(tables, seat, "", aboard), class_="icon large")


def _outpost(color: str) -> Markup:
    """A hut on stilts, with a flag."""
    return join(
        stroke("M-6,7V0M6,7V0M-6,6L6,1M0,-14V-19", INK, 1.6),
        outlined("M0,-20L-7,-18L0,-16Z", color, WHITE, 0.8),
        outlined("M-7.5,1V-8H7.5V1ZM-10,1H10V2.5H-10Z", CANVAS),
        outlined("M-11,-7L0,-16L11,-7Z", color, INK),
        shape("M-2,1V-5H2V1Z", darker(color)),
    )


def _tower(color: str) -> Markup:
    return join(
        shadow("M-5,7H9L17,-3L11,-7Z"),
        outlined("M-7,7L-4.5,-17H4.5L7,7Z", WHITE),
        shape("M-6.1,2L-5.6,-3H5.6L6.1,2ZM-5.1,-8L-4.6,-13H4.6L5.1,-8Z", color),
        outlined("M-7,-16V-18.5H-4V-23H4V-18.5H7V-16Z", lighter("#7fd3e3")),
        outlined("M-6.5,-23L0,-31L6.5,-23Z", color),
    )


@remembered
def outpost(seat: int, side: int) -> Markup:
    """An outpost on its tile's island, or a tower on its tile's site."""
    color = seat_color(seat)
    return set_at(ISLAND, _outpost(color), scale=0.9) if side == SINKSIDE else set_at(SITE, _tower(color))


@remembered
def wharf(seat: int) -> Markup:
    """A starting tile: a quay with a storehouse, and water for the skiffs to lie in."""
    color = seat_color(seat)
    return join(
        water("#5db9cf"),
        shadow("M-41,-4H42L40,3H-39Z"),
        outlined("M-21,-37H21L40,-4H-40Z", PLANK, TIMBER, 1.5),
        stroke("M-25,-29H25M-30,-21H30M-35,-12H35", TIMBER, 0.7, opacity=0.6),
        stroke("M-34,-4v4M-12,-4v4M12,-4v4M34,-4v4", TIMBER, 3),
        outlined("M-24,-9V-21H-2V-9Z", CANVAS),
        outlined("M-27,-20L-21,-31H-5L1,-20Z", color),
        shape("M-17,-9V-17H-9V-9Z", TIMBER),
    )
