"""A position on Pack Ice as numbers."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from driftboard.engine.game import State
from driftboard.engine.observation import Observation
from driftboard.engine.observers import FLAG, Row
from driftboard.games.age_of_steam.maps.pack_ice.rules import PackIceGame, PackIceState
from driftboard.games.age_of_steam.maps.standard.observation import HexObserver


class IceObserver(HexObserver):
    def __init__(self, game: PackIceGame) -> None:
        super().__init__(game)
        self.blue_disks = self.block("blue_disks", [FLAG] * len(game.sheet.names))

    def write(self, state: State, seat: i64, row: Row) -> None:
        super().write(state, seat, row)
        for crack in cast(PackIceState, state).disks:
            row.put(self.blue_disks + crack, 1)


observe = Observation(IceObserver)
