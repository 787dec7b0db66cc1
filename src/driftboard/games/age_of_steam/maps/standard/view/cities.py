"""Cities, and the names of all stops. A name lies across its hex's middle, where no border's piece can reach it."""

import itertools
from dataclasses import dataclass

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.shapes import INK, PAPER, Frame, Point, group, hexagon, line
from driftboard.engine.hexes import ROOT_3
from driftboard.games.age_of_steam.maps.standard.rules.board import HexBoard
from driftboard.games.age_of_steam.maps.standard.view.scenery import Scenery
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS, SLEEPERS
from driftboard.games.age_of_steam.rules.tables import Stop
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, NONE
from driftboard.games.age_of_steam.view import demand, pieces
from driftboard.games.age_of_steam.view.plates import Plate, plate
from driftboard.games.age_of_steam.view.room import square
from driftboard.games.age_of_steam.view.stamps import SHADOW, WHITE, darker, filled, printed

_YARD = "-44,0 h88l-22,38h-44z"  # the lower half, where the cubes lie
_WIDEST, _WIDEST_AMONG_STOPS = 108, 80
_MARK, _MOST_MARKS = 14, 4
_BESIDE_THE_TOWER = [(-16, -18), (22, -18)]
_STRIP_ABOVE, _MARKS_ABOVE = 17, 32.5
# A city with a strip and no column has room to show its bonus, and a few colors, larger.
_LARGER, _MOST_LARGE_COLORS, _AT_THE_CORNER = 1.3, 3, (21, -41)


def _city(scenery: Scenery, color: int) -> Markup:
    tone = pieces.paint(color)
    return join(
        hexagon(RADIUS - 1, (2.5, 4), fill=SHADOW, fill_opacity=0.28),
        hexagon(RADIUS - 1, fill=tone, stroke=darker(tone, 0.6), stroke_width=2, stroke_linejoin="round"),
        printed((filled(darker(tone, 0.16), _YARD), *scenery.skyline(tone))),
        pieces.emblem(color, (3, -20)),
    )


def _band(left: float, right: float) -> str:
    """The part of a city between two upright lines."""
    reach = RADIUS - 2
    xs = [left, *(x for x in (-reach / 2, reach / 2) if left < x < right), right]
    upper = [(x, -ROOT_3 * min(reach / 2, reach - abs(x))) for x in xs]
    return line([*upper, *((x, -y) for x, y in reversed(upper))]) + "Z"


@remembered
def _under_a_strip(colors: tuple[int, ...]) -> Markup:
    """It has a band of each color, and leaves its upper half to what it accepts."""
    tones, reach = list(map(pieces.paint, colors)), RADIUS - 2
    edges = itertools.pairwise(reach * (2 * n / len(tones) - 1) for n in range(len(tones) + 1))
    return join(
        hexagon(RADIUS - 1, (2.5, 4), fill=SHADOW, fill_opacity=0.28),
        (tag("path", d=_band(*between), fill=tone) for between, tone in zip(edges, tones, strict=True)),
        printed((filled(SHADOW, _YARD, opacity=0.16),)),
        hexagon(RADIUS - 1, fill="none", stroke=darker(tones[0], 0.6), stroke_width=2, stroke_linejoin="round"),
    )


def defs(scenery: Scenery) -> Markup:
    return join(pieces.defined(f"{scenery.name}-{color}", _city(scenery, color)) for color in range(COLOR_COUNT))


@dataclass(frozen=True)
class Face:
    """What a stop shows, apart from its name and its goods."""

    tones: tuple[int, ...]  # none for a town
    accepted: tuple[int, ...]
    is_changing: bool  # what it accepts
    columns: tuple[str, ...]
    bonus: int
    refused: tuple[int, ...] = ()  # its own colors, if it accepts the others

    @property
    def marks(self) -> int:
        return len(self.columns) + bool(self.bonus)

    @property
    def has_strip(self) -> bool:
        """Unless one color says it all, and its marks fit beside the tower."""
        return self.accepted != self.tones or len(self.tones) > 1 or self.marks > len(_BESIDE_THE_TOWER)

    @property
    def mark_size(self) -> float:
        return _MARK * _LARGER if self.has_strip and not self.columns else _MARK

    @property
    def strip_scale(self) -> float:
        return _LARGER if not self.columns and len(self.refused + self.accepted) <= _MOST_LARGE_COLORS else 1

    def strip_place(self, at: Point) -> Point:
        """A larger one grows upward, away from the name."""
        return at[0], at[1] - _STRIP_ABOVE - demand.STRIP_HEIGHT * (self.strip_scale - 1) / 2

    def mark_places(self, at: Point) -> list[Point]:
        """Over a strip, two keep off the middle of the border, where a piece may lie."""
        x, y = at
        if not self.has_strip:
            return [(x + across, y + down) for across, down in _BESIDE_THE_TOWER[: self.marks]]
        if not self.columns:
            return [(x + _AT_THE_CORNER[0], y + _AT_THE_CORNER[1])] * self.marks
        number = min(self.marks, _MOST_MARKS)
        if number <= 2:
            return [(x + across, y - _MARKS_ABOVE) for across in (-17.5, 17.5)[:number]]
        return [(x + (_MARK + 1) * (n - (number - 1) / 2), y - _MARKS_ABOVE) for n in range(number)]


def city(scenery: Scenery, face: Face) -> Markup:
    return _under_a_strip(face.tones) if face.has_strip else pieces.used(f"{scenery.name}-{face.tones[0]}")


def name_plate(board: HexBoard, stops: list[Stop], stop: int) -> Plate:
    """It may reach into the next hexes, unless a stop is there."""
    here = board.stop_hexes[stop]
    crowded = any(board.stop_at[there] != NONE for there in board.grid.around(here) if there != NONE)
    size = 13 if stops[stop].color == NONE else 14
    return Plate.fitted(
        stops[stop].name, size, board.grid.center(here, RADIUS), _WIDEST_AMONG_STOPS if crowded else _WIDEST
    )


def _strip(face: Face, at: Point) -> Markup:
    colors = demand.strip(face.accepted, face.is_changing, (0, 0), face.refused)
    return group(face.strip_place(at), tag("g", colors, transform=f"scale({face.strip_scale})"))


@remembered
def sign(name: Plate, face: Face) -> Markup:
    """A stop's name, the columns that feed it, its bonus, and what it accepts."""
    places = face.mark_places(name.at)
    columns = pieces.shortened(face.columns, _MOST_MARKS - bool(face.bonus))
    fill = pieces.paint(face.tones[0]) if len(face.tones) == 1 else INK
    return tag(
        "g",
        face.has_strip and _strip(face, name.at),
        (pieces.column_mark(column, at, _MARK) for column, at in zip(columns, places, strict=False)),
        bool(face.bonus) and demand.bonus_mark(face.bonus, places[-1], face.mark_size),
        plate(name, fill, WHITE) if face.tones else plate(name, PAPER, SLEEPERS),
    )


def lettering(name: Plate, face: Face) -> list[Frame]:
    (x, y), scale = face.strip_place(name.at), face.strip_scale
    width, height = demand.strip_width(face.refused + face.accepted) * scale, demand.STRIP_HEIGHT * scale
    strip = [(x - width / 2, y - height / 2, width, height)] * face.has_strip
    return [name.frame, *strip, *(square(at, face.mark_size / 2) for at in face.mark_places(name.at))]
