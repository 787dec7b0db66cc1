"""Where things lie on and around a board of any shape. The middle of the board is (0, 0)."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from driftboard.drawing.shapes import Frame, Point, polar
from driftboard.engine.sets import members
from driftboard.games.ice_miners.rules.tables import FALLS, Tables
from driftboard.games.ice_miners.view.dice import RIGHT_ANGLE

CELL = 116
_MARGIN = 62  # of water around the board
_TO_THE_SHORE = 32
_INSET = 25.54  # of a colony's middle, where the board leaves its corner free
_NUDGES = [CELL / 4 * n for n in range(10)]  # outward, where it does not
_CORNERS = {"north": (1, -1), "east": (1, 1), "south": (-1, 1), "west": (-1, -1)}  # clockwise from each side
# Half the width and height that each thing keeps clear.
_SLAB, _BEACON, _LANDING, _COLONY, _DICE = (CELL / 2, CELL / 2), (10, 10), (30, 27), (87.54, 87.54), (52, 52)


@dataclass(frozen=True)
class Patch:
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, at: Point, reach: Point) -> "Patch":
        return cls(at[0] - reach[0], at[1] - reach[1], at[0] + reach[0], at[1] + reach[1])

    def overlaps(self, other: "Patch") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def joined(self, other: "Patch") -> "Patch":
        left, top = min(self.left, other.left), min(self.top, other.top)
        return Patch(left, top, max(self.right, other.right), max(self.bottom, other.bottom))

    def frame(self) -> Frame:
        left, top = round(self.left), round(self.top)
        return left, top, round(self.right) - left, round(self.bottom) - top


def bearing(direction: str) -> int:
    return RIGHT_ANGLE * FALLS.index(direction)


class Layout:
    """Each thing goes where it covers nothing placed before it, and makes the picture grow the least."""

    def __init__(self, tables: Tables) -> None:
        columns, rows = (max(numbers) + 1 for numbers in zip(*tables.places, strict=True))
        self._half = columns * CELL / 2, rows * CELL / 2
        self.centers = [self._cell(place) for place in tables.places]
        seats = list(zip(tables.sides, map(members, tables.entries), strict=True))
        self.beacons = [[polar(CELL / 2 + 8, bearing(side), self.centers[n]) for n in entry] for side, entry in seats]
        self._taken = [
            *(Patch.around(at, _SLAB) for at in self.centers),
            *(Patch.around(at, _BEACON) for beacons in self.beacons for at in beacons),
        ]
        self._bounds = Patch.around((0, 0), (self._half[0] + _MARGIN, self._half[1] + _MARGIN))
        self.shores = [self._shore(side, entry) for side, entry in seats]
        self.colonies = [self._place(self._corner(side), _COLONY) for side in tables.sides]
        self.dice = self._place(map(self._cell, product(range(-3, columns + 3), range(-3, rows + 3))), _DICE)
        self.frame = self._bounds.frame()
        wild = [side for side in ("west", "east", "north", "south") if side not in tables.sides]
        corners = [self._place(self._corner(side), _COLONY) for side in wild]
        self.sights = [at for at in corners if self._is_in_view(at)]  # the corners that no colony has

    def _cell(self, place: tuple[int, int]) -> Point:
        return (place[0] + 0.5) * CELL - self._half[0], (place[1] + 0.5) * CELL - self._half[1]

    def _shore(self, side: str, entry: list[int]) -> Point:
        """Off the board, by the middle of the entry and between two beacons."""
        xs, ys = (sorted(numbers) for numbers in zip(*(self.centers[space] for space in entry), strict=True))
        out_x, out_y = polar(1, bearing(side))
        if abs(out_y) > abs(out_x):
            x, y = xs[len(xs) // 2] - CELL / 2, out_y * (self._half[1] + _TO_THE_SHORE) - 3
        else:
            x, y = out_x * (self._half[0] + _TO_THE_SHORE), ys[len(ys) // 2] + CELL / 2 - 10
        return self._place([(x + out_x * far, y + out_y * far) for far in _NUDGES], _LANDING)

    def _corner(self, side: str) -> list[Point]:
        """Places for the colony of a side."""
        (east, south), (x, y) = _CORNERS[side], self._half
        nudges = product(_NUDGES, _NUDGES)
        inward = [(-CELL / 2, out) for out in _NUDGES[4:]] + [(out, -CELL / 2) for out in _NUDGES[4:]]
        return [(east * (x - _INSET + dx), south * (y - _INSET + dy)) for dx, dy in (*nudges, *inward)]

    def _place(self, places: Iterable[Point], reach: Point) -> Point:
        def cost(at: Point) -> tuple[float, ...]:
            _, _, width, height = self._bounds.joined(Patch.around(at, reach)).frame()
            return max(width, height), width * height, abs(at[0]) + abs(at[1])

        ranked = sorted(places, key=cost)
        clear = (at for at in ranked if not any(map(Patch.around(at, reach).overlaps, self._taken)))
        best = next(clear, ranked[-1])
        self._taken.append(Patch.around(best, reach))
        self._bounds = self._bounds.joined(self._taken[-1])
        return best

    def _is_in_view(self, at: Point) -> bool:
        left, top, width, height = self.frame
        return left + CELL / 2 < at[0] < left + width - CELL / 2 and top + CELL / 2 < at[1] < top + height - CELL / 2


@functools.lru_cache(maxsize=64)
def layout(tables: Tables) -> Layout:
    return Layout(tables)
