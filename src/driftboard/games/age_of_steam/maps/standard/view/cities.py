"""Cities, and the names of all stops. A name lies across its hex's middle, where no border's piece can reach it."""

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.shapes import PAPER, hexagon
from driftboard.games.age_of_steam.maps.standard.rules.board import HexBoard
from driftboard.games.age_of_steam.maps.standard.view.scenery import Scenery
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS, SLEEPERS
from driftboard.games.age_of_steam.rules.tables import Stop
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, NONE
from driftboard.games.age_of_steam.view import pieces
from driftboard.games.age_of_steam.view.plates import Plate, plate
from driftboard.games.age_of_steam.view.stamps import SHADOW, WHITE, darker, filled, printed

_YARD = "-44,0 h88l-22,38h-44z"  # the lower half, where the cubes lie
_WIDEST, _WIDEST_AMONG_STOPS = 108, 80


def _city(scenery: Scenery, color: int) -> Markup:
    tone = pieces.paint(color)
    return join(
        hexagon(RADIUS - 1, (2.5, 4), fill=SHADOW, fill_opacity=0.28),
        hexagon(RADIUS - 1, fill=tone, stroke=darker(tone, 0.6), stroke_width=2, stroke_linejoin="round"),
        printed((filled(darker(tone, 0.16), _YARD), *scenery.skyline(tone))),
        pieces.emblem(color, (3, -20)),
    )


def defs(scenery: Scenery) -> Markup:
    return join(pieces.defined(f"{scenery.name}-{color}", _city(scenery, color)) for color in range(COLOR_COUNT))


def city(scenery: Scenery, color: int) -> Markup:
    return pieces.used(f"{scenery.name}-{color}")


def name_plate(board: HexBoard, stops: list[Stop], stop: int) -> Plate:
    """It may reach into the next hexes, unless a stop is there."""
    here = board.stop_hexes[stop]
    crowded = any(board.stop_at[there] != NONE for there in board.grid.around(here) if there != NONE)
    size = 13 if stops[stop].color == NONE else 14
    return Plate.fitted(
        stops[stop].name, size, board.grid.center(here, RADIUS), _WIDEST_AMONG_STOPS if crowded else _WIDEST
    )


@remembered
def sign(name: Plate, color: int, *columns: str) -> Markup:
    """A stop's name, and the column that feeds it."""
    if color == NONE:
        return tag("g", plate(name, PAPER, SLEEPERS))
    x, y = name.at
    marks = (pieces.column_mark(column, (x - 16, y - 18), 14) for column in columns)
    return tag("g", marks, plate(name, pieces.paint(color), WHITE))
