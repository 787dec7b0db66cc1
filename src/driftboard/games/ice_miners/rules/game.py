"""The tables that a game of Ice Miners works out once."""

from __future__ import annotations

import tomllib
from importlib.resources import files
from typing import Any, Final

from mypy_extensions import i64

from driftboard.engine.game import Game
from driftboard.games.ice_miners.rules.actions import BUILDINGS, MINERALS, SPACES, notations
from driftboard.games.ice_miners.rules.state import MinersState

NO_LIMIT: Final = 1000
_STRAIGHT: Final = [(0, -1), (1, 0), (0, 1), (-1, 0)]
_DIAGONAL: Final = [(1, -1), (1, 1), (-1, 1), (-1, -1)]


class MinersGame(Game):
    def __init__(self, players: int, options: dict[str, Any]) -> None:
        super().__init__(players, notations())
        box = tomllib.loads(files("driftboard.games.ice_miners").joinpath("content/box.toml").read_text("utf-8"))
        self.goal: int = options["goal"]
        self.stall_turns: int = options["stall_rounds"] * players
        self.supply: int = options["supply"]
        self.must_move: bool = options["must_move"]
        self.hand_limit: int = options["hand_limit"] or NO_LIMIT
        self.trade: int = options["trade"] or 0

        up, tip = options["pyramid_up"], box["pyramid"]["tip"]
        self.fall_weights: list[int] = [box["pyramid"]["per"] - up - tip] * 4 + [4 * up, 4 * tip]
        self.mineral_names: list[str] = [box["minerals"][mineral] for mineral in MINERALS]
        self.spaces_of_each: int = box["spaces_of_each"]
        buildings = [box["buildings"][name] for name in BUILDINGS]
        self.counts: list[int] = [building["count"] for building in buildings]
        self.points: list[int] = [building["points"] for building in buildings]
        self.costs: list[int] = [b["cost"].get(m, 0) for b in buildings for m in MINERALS]  # by building * 4 + mineral
        self.sides: list[str] = box["sides"][str(players)]
        self.entries: list[int] = [sum(1 << (space - 1) for space in box["entries"][side]) for side in self.sides]

        found = {(x, y): n - 1 for y, row in enumerate(box["board"]) for x, n in enumerate(row) if n}
        self.places: list[tuple[int, int]] = sorted(found, key=lambda place: found[place])
        self.beside: list[int] = [found.get((x + dx, y + dy), -1) for x, y in self.places for dx, dy in _STRAIGHT]
        steps = _STRAIGHT + _DIAGONAL if options["diagonal"] else _STRAIGHT
        near = [
            sum(1 << found[x + dx, y + dy] for dx, dy in steps if (x + dx, y + dy) in found) for x, y in self.places
        ]
        self._near_low = _unions(near[: SPACES // 2])
        self._near_high = _unions(near[SPACES // 2 :])

    def near(self, spaces: i64) -> i64:
        """The set of spaces one step from a set of spaces."""
        low: i64 = self._near_low[spaces & 1023]
        high: i64 = self._near_high[spaces >> 10]
        return low | high

    def new_state(self) -> MinersState:
        return MinersState(self)


def _unions(masks: list[int]) -> list[int]:
    table = [0]
    for mask in masks:
        table += [union | mask for union in table]
    return table
