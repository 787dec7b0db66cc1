"""Ferries and city links on the board. Each has a tag with its price, and once it is bought with its owner."""

import math
from dataclasses import dataclass

from driftboard.drawing.markup import Markup, join, remembered, tag
from driftboard.drawing.shapes import (
    INK,
    PAPER,
    Frame,
    Point,
    box,
    circle,
    group,
    hex_corner,
    icon,
    label,
    line,
    seat_color,
    stroke,
    token,
)
from driftboard.drawing.widgets import who
from driftboard.engine.hexes import edge_of
from driftboard.games.age_of_steam.maps.standard.rules.board import HexBoard
from driftboard.games.age_of_steam.maps.standard.rules.printed import CITY_LINK, FERRY, PrintedLink
from driftboard.games.age_of_steam.maps.standard.view.courses import Chart
from driftboard.games.age_of_steam.maps.standard.view.outlines import between
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS, rails
from driftboard.games.age_of_steam.rules.stops import Stop
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.view.room import Room, beyond, square
from driftboard.games.age_of_steam.view.stamps import WHITE, block, filled, printed

KINDS = {FERRY: "ferry", CITY_LINK: "city link"}
_TAG = {FERRY: 19, CITY_LINK: 11}  # how far each reaches
_AT_SEA = 150  # the crowding that a tag will put up with, to lie on water
_PAST_THE_BORDER = 1.32  # of its length
_ASHORE = 36  # from the middle of a stop, where a course begins to show


@dataclass(frozen=True)
class Line:
    """Where one of them is drawn."""

    printed: PrintedLink
    name: str  # its kind and its two stops
    course: tuple[Point, ...]  # from its start's rim to its end's
    at: Point  # its tag

    @property
    def reach(self) -> float:
        """Of its tag."""
        return _TAG[self.printed.verb]

    @property
    def frame(self) -> Frame:
        return square(self.at, self.reach)

    @property
    def middle(self) -> Point:
        """Between its two ends."""
        return between(self.course[0], self.course[-1])

    def path(self, start: int) -> str:
        return line(self.course if start == self.printed.start else reversed(self.course))


def _berth(course: list[Point], chart: Chart, room: Room) -> Point:
    """The place for a ferry's tag: free, on water, and near the middle."""

    def unfitness(place: int) -> float:
        crowding = room.crowding([square(course[place], _TAG[FERRY])])
        return crowding + _AT_SEA * (chart.land_at(course[place]) != NONE) + abs(2 * place + 1 - len(course))

    return course[min(range(len(course)), key=unfitness)]


def _aside(corners: list[Point], chart: Chart, room: Room) -> Point:
    """The place for a city link's tag: past an end of its border, where it hides neither the link nor the cities."""

    def unfitness(place: Point) -> float:
        return room.crowding([square(place, _TAG[CITY_LINK] - 2)]) + _AT_SEA * (chart.land_at(place) != NONE)

    one, other = corners
    return min(between(one, other, _PAST_THE_BORDER), between(other, one, _PAST_THE_BORDER), key=unfitness)


def lay_out(board: HexBoard, stops: list[Stop], frame: Frame, taken: list[Frame]) -> list[Line]:
    chart, lines = Chart(board, frame), []
    room = Room([*taken, *beyond(chart.frame)])
    for link in board.printed_links:
        start, end = board.stop_hexes[link.start], board.stop_hexes[link.end]
        first, last = board.grid.center(start, RADIUS), board.grid.center(end, RADIUS)
        if link.verb == FERRY:
            whole = chart.course(start, end)
            shown = [at for at in whole if min(math.dist(at, first), math.dist(at, last)) > _ASHORE]
            ends = [between(stop, near, 0.4) for stop, near in ((first, shown[0]), (last, shown[-1]))]
            course, at = [ends[0], *shown, ends[1]], _berth(shown, chart, room)
        else:
            edge = edge_of(link.path[0])
            corners = [hex_corner(RADIUS, corner, first) for corner in (edge - 1, edge)]
            course, at = [between(first, last, share) for share in (0.29, 0.71)], _aside(corners, chart, room)
        name = f"{KINDS[link.verb]} {stops[link.start].name}–{stops[link.end].name}"
        lines.append(Line(link, name, tuple(course), at))
        room.take([lines[-1].frame])
    return lines


def _boat() -> Markup:
    hull = filled(INK, "-11,0 h22l-4,6h-15z", block(-6, -4.5, 11, 3.7), block(-2, -9, 3.5, 4))
    return printed((hull,))


@remembered
def way(shown: Line, owner: int | None) -> Markup:
    """An `owner` of None is for one that is still for sale."""
    path = shown.path(shown.printed.start)
    if shown.printed.verb == CITY_LINK:
        cord = line([shown.middle, shown.at])
        link = join(stroke(path, INK, 12), stroke(path, PAPER, 9)) if owner is None else rails(path, owner)
        return join(stroke(cord, PAPER, 5), stroke(cord, INK, 2), link)
    if owner is None:
        return join(stroke(path, INK, 7, stroke_opacity=0.45), stroke(path, WHITE, 3.5, stroke_dasharray="7 8"))
    color = seat_color(owner)
    return join(stroke(path, WHITE, 11), stroke(path, color, 7.5), stroke(path, WHITE, 2.5, stroke_dasharray="0 12"))


@remembered
def tip(shown: Line, owner: int | None) -> Markup:
    if owner is None:
        text = f"The {shown.name}: ${shown.printed.cost}, in place of a tile"
        text += ", once both are cities" * (shown.printed.verb == CITY_LINK)
    else:
        text = f"The ownerless {shown.name}" if owner == NONE else f"{who(owner)}'s {shown.name}"
    return circle(shown.reach + 2, shown.at, fill="none", pointer_events="all", data_tip=text)


@remembered
def price_tag(shown: Line, owner: int | None) -> Markup:
    (x, y), price = shown.at, f"${shown.printed.cost}"
    size = 12 if len(price) <= 2 else 9.5
    if shown.printed.verb == CITY_LINK:
        if owner is not None:
            return token(owner, 10.5, shown.at)
        return join(circle(11, shown.at, fill=PAPER, stroke=INK, stroke_width=1.5), label(price, size, shown.at))
    edge = INK if owner is None else seat_color(owner)
    plate = circle(_TAG[FERRY], shown.at, fill=PAPER, stroke=edge, stroke_width=1.5 if owner is None else 3)
    below = label(price, size + 2, (x, y + 9)) if owner is None else token(owner, 9.5, (x, y + 10))
    return tag("g", plate, group((x, y - 6), _boat()), below)


def picture(verb: str) -> Markup:
    """For a legend, a button or a direction."""
    link = join(box(22, 7, rx=3.5, fill=INK), circle(6, fill=PAPER, stroke=INK, stroke_width=2))
    art = group((0, 1), _boat()) if verb == FERRY else link
    return icon(15, circle(14, fill=PAPER, stroke=INK), art, class_="icon large")
