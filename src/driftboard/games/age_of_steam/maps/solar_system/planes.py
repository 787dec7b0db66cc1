"""The Solar System as planes of one row, with a cell for each stop."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from driftboard.engine.game import State
from driftboard.engine.observers import Row, up_to
from driftboard.games.age_of_steam.maps.solar_system.rules import SolarGame, SolarState
from driftboard.games.age_of_steam.observation import owner_place
from driftboard.games.age_of_steam.planes import StopPlanes


class SolarPlanes(StopPlanes):
    """A stop's neighbors are across its link spaces, and its disks on each have a plane by that neighbor's place."""

    def __init__(self, game: SolarGame) -> None:
        system, stops = game.system, list(range(len(game.tables.stops)))
        super().__init__(game, 1, len(stops), stops)
        ways = system.spaces + [(end, start) for start, end in system.spaces]
        neighbors = [sorted([end for start, end in ways if start == stop]) for stop in stops]
        self.lay_out(stops, game.tables.labels, neighbors)
        self.ways: i64 = len(self.adjacency[0])
        kinds = [f"{side} {way + 1}" for side in self.sides() + ["ownerless"] for way in range(self.ways)]
        self.disks = self.planes("disks", kinds, up_to(max([1] + system.capacities)))

    def write(self, state: State, seat: i64, row: Row) -> None:
        super().write(state, seat, row)
        for link in cast(SolarState, state).links:
            owners_plane = self.disks + owner_place(seat, link.owner, self.players) * self.ways
            for stop in (link.start, link.end):
                self.tally(row, owners_plane + self.adjacency[stop].index(link.beyond(stop)), stop)
