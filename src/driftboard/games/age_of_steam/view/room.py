"""Finding free places on a board, so that its small pieces keep clear of the names and of each other."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from driftboard.drawing.shapes import Frame, Point

_CELL = 80  # only what lies in the same cells is compared


def square(at: Point, radius: float) -> Frame:
    return at[0] - radius, at[1] - radius, 2 * radius, 2 * radius


def beyond(frame: Frame) -> list[Frame]:
    """What lies just outside a board's four edges."""
    left, top, width, height = frame
    sides = [(x, top, _CELL, height) for x in (left - _CELL, left + width)]
    return [*sides, *((left, y, width, _CELL) for y in (top - _CELL, top + height))]


def _cells(frame: Frame) -> Iterator[tuple[int, int]]:
    left, top, width, height = frame
    columns = range(int(left // _CELL), int((left + width) // _CELL) + 1)
    return itertools.product(columns, range(int(top // _CELL), int((top + height) // _CELL) + 1))


def shared_area(first: Frame, second: Frame) -> float:
    (left, top, width, height), (other_left, other_top, other_width, other_height) = first, second
    across = min(left + width, other_left + other_width) - max(left, other_left)
    down = min(top + height, other_top + other_height) - max(top, other_top)
    return max(0, across) * max(0, down)


class Room:
    def __init__(self, taken: Iterable[Frame] = ()) -> None:
        self._taken: dict[tuple[int, int], list[Frame]] = defaultdict(list)
        self.take(taken)

    def take(self, frames: Iterable[Frame]) -> None:
        for frame in frames:
            for cell in _cells(frame):
                self._taken[cell].append(frame)

    def crowding(self, frames: Iterable[Frame]) -> float:
        """How much of these is taken already."""
        return sum(
            shared_area(frame, other) for frame in frames for cell in _cells(frame) for other in self._taken[cell]
        )

    def find(self, choices: Iterable[Sequence[Point]], radius: float) -> Sequence[Point]:
        """Take the first choice of places that is free, or else the least crowded."""
        tried: list[tuple[float, Sequence[Point]]] = []
        for places in choices:
            crowding = self.crowding(square(at, radius) for at in places)
            tried.append((crowding, places))
            if not crowding:
                break
        _, best = min(tried, key=lambda choice: choice[0])
        self.take(square(at, radius) for at in best)
        return best
