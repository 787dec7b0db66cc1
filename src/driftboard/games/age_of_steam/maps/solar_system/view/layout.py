"""Where the stops, their names and the lanes between them lie."""

import math
from collections.abc import Iterator

from driftboard.drawing.shapes import Point, points, polar
from driftboard.games.age_of_steam.maps.solar_system.rules import SolarGame
from driftboard.games.age_of_steam.maps.solar_system.view.spacing import spaced
from driftboard.games.age_of_steam.view.plates import Plate
from driftboard.games.age_of_steam.view.room import Room, square

PLANET = 37
DISK = 12
_GAP = 165  # between orbits
_LEAST_APART = 130  # stops along an orbit
_NAME_ABOVE = 38
_WIDEST_NAME = 108
_MARGIN = 66
_MOST_ABREAST = 4  # disks
_LEAST_REACH = 3 * _GAP  # so that a corner is free for the banner of the look ahead
_SEATS_ON_A_LANE = (0.5, 0.44, 0.56, 0.38, 0.62, 0.32, 0.68, 0.26, 0.74, 0.2, 0.8, 0.14, 0.86)  # the best first


class Lane:
    """A link space's way from its first stop to its second: straight, or along an orbit by `sweep` degrees."""

    def __init__(self, start: Point, end: Point, sweep: float = 0) -> None:
        self.start = start
        self.end = end
        self.sweep = sweep
        self.length = math.hypot(*start) * math.radians(abs(sweep)) if sweep else math.dist(start, end)
        self.seat = 0.5  # how far along it the disks lie

    def point(self, share: float, aside: float = 0) -> Point:
        (x, y), (far_x, far_y) = self.start, self.end
        if self.sweep:
            return polar(math.hypot(x, y) + aside, math.degrees(math.atan2(x, -y)) + self.sweep * share)
        across, down, turn = far_x - x, far_y - y, aside / self.length
        return x + across * share - down * turn, y + down * share + across * turn

    def path(self, aside: float = 0, backward: bool = False, short: float = 0) -> str:
        """It stops `short` of both stops' middles."""
        shares = [short / self.length, 1 - short / self.length]
        first, last = (points([self.point(share, aside)]) for share in (shares[::-1] if backward else shares))
        if not self.sweep:
            return f"M{first}L{last}"
        radius = math.hypot(*self.start) + aside
        long = abs(self.sweep) * (shares[1] - shares[0]) > 180
        return f"M{first}A{radius:.0f},{radius:.0f} 0 {int(long)} {int((self.sweep > 0) != backward)} {last}"

    def abreast(self, disks: int, share: float) -> list[Point]:
        """Those of a large table lie in several rows."""
        rows = [min(_MOST_ABREAST, disks - before) for before in range(0, disks, _MOST_ABREAST)]
        return [
            self.point(share + along / self.length, aside)
            for row, along in zip(rows, spread(len(rows), 2 * DISK + 1), strict=True)
            for aside in spread(row, 2 * DISK + 1)
        ]

    def choices(self, disks: int) -> Iterator[list[Point]]:
        """Places for so many disks, the lane's own first."""
        return (self.abreast(disks, share) for share in (self.seat, *_SEATS_ON_A_LANE))

    @property
    def middle(self) -> Point:
        return self.point(self.seat)


def spread(count: int, apart: float) -> list[float]:
    return [apart * (n - (count - 1) / 2) for n in range(count)]


class Layout:
    def __init__(self, game: SolarGame) -> None:
        self.system = system = game.system
        self.radii: list[float] = []
        self.places: list[Point] = [(0.0, 0.0)] * len(game.tables.stops)
        self._degrees: dict[int, float] = {}
        for stops, orbit in zip(system.orbits, game.tables.data["orbit"], strict=True):
            self.radii.append(max(max(self.radii, default=0) + _GAP, round(len(stops) * _LEAST_APART / math.tau)))
            for stop, angle in zip(stops, spaced(orbit, math.degrees(_LEAST_APART / self.radii[-1])), strict=True):
                self._degrees[stop] = orbit.get("start", 0) + angle
                self.places[stop] = polar(self.radii[-1], self._degrees[stop])
        reach = max([_LEAST_REACH, *self.radii]) + _MARGIN
        self.frame = (-reach, -reach, 2 * reach, 2 * reach)
        self.plates = [
            Plate.fitted(stop.name, 16, (x, y - _NAME_ABOVE), _WIDEST_NAME)
            for stop, (x, y) in zip(game.tables.stops, self.places, strict=True)
        ]
        self.lanes = [self._lane(space) for space in range(len(system.spaces))]
        room = self.room()
        for lane, capacity in zip(self.lanes, system.capacities, strict=True):
            choices = [lane.abreast(capacity, share) for share in _SEATS_ON_A_LANE]
            lane.seat = _SEATS_ON_A_LANE[choices.index(list(room.find(choices, DISK)))]

    def room(self) -> Room:
        """With the stops and their names in it."""
        return Room([*(square(at, PLANET - 3) for at in self.places), *(plate.frame for plate in self.plates)])

    def _lane(self, space: int) -> Lane:
        first, second = self.system.spaces[space]
        ends = self.places[first], self.places[second]
        if self.system.in_orbit[space]:
            sweep = (self._degrees[second] - self._degrees[first] + 180) % 360 - 180
            stops = next(orbit for orbit in self.system.orbits if first in orbit)
            onward = (stops.index(second) - stops.index(first)) % len(stops)
            if len(stops) == 2:
                return Lane(*ends, sweep)
            if onward in (1, len(stops) - 1):  # neighbors, whose lane passes no other stop
                return Lane(*ends, sweep % (360 if onward == 1 else -360))
        return Lane(*ends)
