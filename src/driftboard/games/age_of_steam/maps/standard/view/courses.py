"""The course that a ferry is drawn on: over water where it can be, and clear of other stops and ferries."""

import itertools
import math

from driftboard.drawing.shapes import Frame, Point
from driftboard.engine.hexes import ROOT_3
from driftboard.games.age_of_steam.maps.standard.rules.board import WATER, HexBoard
from driftboard.games.age_of_steam.maps.standard.view.outlines import between
from driftboard.games.age_of_steam.maps.standard.view.track import RADIUS
from driftboard.games.age_of_steam.rules.words import NONE

_BENDS = (0, 50, -50, 110, -110, 180, -180)  # how far aside each end of a curve may pull
_STEP = 16  # between the points of a course
_MOST_POINTS = 40
_RULERS = 26  # along the frame
# How much longer a course may be, to keep one unit of its length off each of these.
_LAND, _OTHER_FERRY, _STOP, _OUTSIDE = 1.2, 3.0, 12.0, 60.0


def _curve(start: Point, end: Point, bends: tuple[int, ...]) -> list[Point]:
    length = math.dist(start, end)
    across, down = (start[1] - end[1]) / length, (end[0] - start[0]) / length
    thirds = (between(start, end, share) for share in (1 / 3, 2 / 3))
    pulls = [(x + across * bend, y + down * bend) for (x, y), bend in zip(thirds, bends, strict=True)]
    steps, course = min(_MOST_POINTS, 2 * round(length / _STEP / 2) + 2), []
    for step in range(steps + 1):
        corners = [start, *pulls, end]
        while len(corners) > 1:
            corners = [between(*pair, step / steps) for pair in itertools.pairwise(corners)]
        course.append(corners[0])
    return course


def _cell(at: Point) -> tuple[int, int]:
    return round(at[0] / (2 * _STEP)), round(at[1] / (2 * _STEP))


class Chart:
    def __init__(self, board: HexBoard, frame: Frame) -> None:
        self.board = board
        left, top, width, height = frame
        self.frame = (left + _RULERS, top + _RULERS, width - 2 * _RULERS, height - 2 * _RULERS)
        self.sailed: set[tuple[int, int]] = set()

    def land_at(self, at: Point) -> int:
        """The hex under a point, or NONE at sea."""
        grid = self.board.grid
        column = round(at[0] / (1.5 * RADIUS))
        row = round(at[1] / (ROOT_3 * RADIUS) - column % 2 / 2)
        here = column * grid.rows + row
        is_on_grid = 0 <= row < grid.rows and 0 <= here < grid.size
        return here if is_on_grid and self.board.terrain[here] != WATER else NONE

    def _toll(self, at: Point, ends: tuple[int, int]) -> float:
        left, top, width, height = self.frame
        if not (0 < at[0] - left < width and 0 < at[1] - top < height):
            return _OUTSIDE
        here = self.land_at(at)
        if here in ends:
            return 0
        ground = 0 if here == NONE else _LAND if self.board.stop_at[here] == NONE else _STOP
        return ground + _OTHER_FERRY * (_cell(at) in self.sailed)

    def course(self, start: int, end: int) -> list[Point]:
        """From the middle of one hex to that of another. Later courses avoid it."""

        def cost(course: list[Point]) -> float:
            legs = itertools.pairwise(course)
            return sum(math.dist(at, onward) * (1 + self._toll(at, (start, end))) for at, onward in legs)

        first, last = (self.board.grid.center(here, RADIUS) for here in (start, end))
        best = min((_curve(first, last, bends) for bends in itertools.product(_BENDS, repeat=2)), key=cost)
        self.sailed.update(map(_cell, best))
        return best
