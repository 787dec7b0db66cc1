"""The game, and the state that leaves each question to its phase's step."""

from __future__ import annotations

from typing import Any, Final

from driftboard.engine.game import Game
from driftboard.engine.moves import Moves, without
from driftboard.engine.rng import Rng
from driftboard.engine.steps import Step
from driftboard.engine.versions import RulesVersion
from driftboard.games.ice_miners.rules.position import Position
from driftboard.games.ice_miners.rules.steps import build, die, first_drill, lay, move, pyramid, take
from driftboard.games.ice_miners.rules.tables import BUILDINGS, FALLS, MINERALS, NONE, Tables

STEPS: Final[list[Step[Any]]] = [lay.STEP, die.STEP, pyramid.STEP, first_drill.STEP, take.STEP, move.STEP, build.STEP]


class MinersGame(Game):
    def __init__(self, players: int, options: dict[str, Any], version: RulesVersion) -> None:
        self.tables = Tables(players, options, version.box)
        super().__init__(players, self.tables.notations)

    def new_state(self) -> MinersState:
        return MinersState(self, self.tables)

    def player_actions(self) -> list[int]:
        tables = self.tables
        chance: list[Moves] = [tables.lay, tables.die, tables.pyramid]
        return without(super().player_actions(), chance if tables.trade_rate else chance + [tables.trade])


class MinersState(Position):
    def clone(self) -> MinersState:
        return MinersState(self.game, self.tables, self)

    def step(self) -> Step[Any]:
        return STEPS[self.phase]

    def random_action(self, rng: Rng) -> int:
        return self.step().random_action(self, rng)

    def all_steps(self) -> list[Step[Any]]:
        return STEPS

    def ending(self) -> str:
        return self.end

    def scores(self) -> list[int]:
        return [self.points(seat) for seat in range(self.tables.players)]

    def to_dict(self) -> dict[str, Any]:
        return {
            "to_move": self.to_move,
            "phase": self.phase_name(),
            "turn": self.turns + 1,
            "roller": self.roller,
            "die": self.die,
            "pyramid": FALLS[self.fall] if self.fall != NONE else None,
            "next_building": BUILDINGS[self.stage],
            "turns_to_stall": self.turns_to_stall(),
            "ending": self.end or None,
            "board": [MINERALS[mineral] for mineral in self.board],
            "supply": dict(zip(MINERALS, self.supply, strict=True)),
            "players": [
                {
                    "minerals": dict(zip(MINERALS, self.hand(seat), strict=True)),
                    "buildings": dict(zip(BUILDINGS, self.buildings(seat), strict=True)),
                    "drills": [space + 1 for space in self.drills[seat]],
                    "squad": self.squads[seat] + 1 or None,
                    "points": self.points(seat),
                }
                for seat in range(self.tables.players)
            ],
        }
