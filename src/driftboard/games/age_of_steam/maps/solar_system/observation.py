"""A position in the Solar System as numbers."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from driftboard.engine.game import State
from driftboard.engine.observation import Observation
from driftboard.engine.observers import Row, up_to
from driftboard.games.age_of_steam.maps.solar_system.rules import MOST_LINKS_IN_A_TURN, SolarGame, SolarState
from driftboard.games.age_of_steam.observation import SteamObserver, owner_place


class SolarObserver(SteamObserver):
    def __init__(self, game: SolarGame) -> None:
        super().__init__(game)
        capacities, owners = game.system.capacities, game.players + 1
        self.disks = self.block("disks", [up_to(capacity) for capacity in capacities for _ in range(owners)])
        self.built = self.block("built", [up_to(min(capacity, MOST_LINKS_IN_A_TURN)) for capacity in capacities])

    def write(self, state: State, seat: i64, row: Row) -> None:
        super().write(state, seat, row)
        position, owners = cast(SolarState, state), self.players + 1
        for link in position.links:
            row.count(self.disks + link.path[0] * owners + owner_place(seat, link.owner, self.players))
        for space in position.built:
            row.count(self.built + space)


observe = Observation(SolarObserver)
