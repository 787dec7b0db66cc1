"""A position of Ice Miners as numbers."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from driftboard.engine.game import State
from driftboard.engine.moves import DIE_FACES
from driftboard.engine.observation import Observation
from driftboard.engine.observers import FLAG, Observer, Row, Span, place_from, seat_after, up_to
from driftboard.games.ice_miners.rules.state import MinersGame, MinersState
from driftboard.games.ice_miners.rules.tables import BUILDING_KINDS, CITY, FIRST_DRILL, MINERAL_KINDS, NONE

CHOOSING_PHASES: Final = 4  # from FIRST_DRILL on


class MinersObserver(Observer):
    def __init__(self, game: MinersGame) -> None:
        super().__init__(game)
        tables, players = game.tables, game.players
        self.spaces: i64 = tables.spaces
        self.phase = self.block("phase", [FLAG] * CHOOSING_PHASES)
        to_stall = Span(tables.stall_turns + 1, share_of=tables.stall_turns)  # the turn that builds does not count
        self.block("turn", [up_to(DIE_FACES), up_to(CITY), to_stall])
        self.block("seat", [FLAG] * players)
        self.block("roller", [FLAG] * players)
        self.board = self.block("board", [FLAG] * (tables.spaces * MINERAL_KINDS))
        self.lasting = self.layout["board"]
        self.supply = self.block("supply", [up_to(tables.supply)] * MINERAL_KINDS)
        fullest = max([min(tables.supply, tables.hand_limit)] + [max(hand) for hand in tables.start_hands])
        self.block("hands", [up_to(fullest)] * (players * MINERAL_KINDS))
        self.block("buildings", [up_to(count) for count in tables.counts] * players)
        self.drills = self.block("drills", [FLAG] * (players * tables.spaces))
        self.squads = self.block("squads", [FLAG] * (players * tables.spaces))

    def write(self, state: State, seat: i64, row: Row) -> None:
        self.write_lasting(state, row)
        self.write_changing(state, seat, row)

    def write_lasting(self, state: State, row: Row) -> None:
        row.go_to(self.board)
        row.add_one_hots(cast(MinersState, state).board, MINERAL_KINDS)

    def write_changing(self, state: State, seat: i64, row: Row) -> None:
        position, players = cast(MinersState, state), self.players
        row.go_to(self.phase)
        row.add_one_hot(position.phase - FIRST_DRILL, CHOOSING_PHASES)
        row.add(position.die)
        row.add(position.stage)
        row.add(position.turns_to_stall())
        row.add_one_hot(seat, players)
        row.add_one_hot(place_from(seat, position.roller, players), players)
        row.go_to(self.supply)
        row.add_all(position.supply)
        row.add_turned(position.all_hands(), seat * MINERAL_KINDS)
        row.add_turned(position.all_buildings(), seat * BUILDING_KINDS)
        for later in range(players):
            other = seat_after(seat, later, players)
            row.put_each(self.drills + later * self.spaces, position.drills[other], 1)
            squad: i64 = position.squads[other]
            if squad != NONE:
                row.put(self.squads + later * self.spaces + squad, 1)


observe = Observation(MinersObserver)
