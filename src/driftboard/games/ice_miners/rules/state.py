"""A position of Ice Miners, and the order of its steps. Sets of spaces are bit masks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mypy_extensions import i64

from driftboard.engine.game import CHANCE, OVER, State
from driftboard.engine.rng import Rng
from driftboard.games.ice_miners.rules import building, mining, refusals, squads
from driftboard.games.ice_miners.rules.actions import (
    BUILD,
    BUILDINGS,
    CITY,
    DIE,
    DRILL,
    END,
    FALLS,
    FIRST_DRILL,
    LAY,
    MINERALS,
    MOVE,
    OFF_BOARD,
    PYRAMID,
    SPACES,
    TAKE,
    TIP,
    TRADE,
    UP,
    VILLAGE,
    WAIT,
)

if TYPE_CHECKING:
    from driftboard.games.ice_miners.rules.game import MinersGame


class MinersState(State):
    def __init__(self, rules: MinersGame, old: MinersState | None = None) -> None:
        super().__init__(rules, old)
        seats = rules.players
        self.rules = rules
        self.phase: int = old.phase if old else LAY
        self.board: list[int] = old.board if old else []  # each space's mineral; shared, so never changed in place
        self.supply: list[int] = old.supply.copy() if old else [rules.supply] * 4
        self.hands: list[int] = old.hands.copy() if old else [0] * (seats * 4)  # by seat * 4 + mineral
        self.built: list[int] = old.built.copy() if old else [0] * (seats * 4)  # by seat * 4 + building
        self.drills: list[int] = old.drills.copy() if old else [0] * seats
        self.squads: list[int] = old.squads.copy() if old else [OFF_BOARD] * seats
        self.roller: int = old.roller if old else 0
        self.die: int = old.die if old else 0
        self.fall: int = old.fall if old else -1
        self.stage: int = old.stage if old else DRILL  # the earliest building still allowed this turn
        self.turns: int = old.turns if old else 0
        self.quiet_since: int = old.quiet_since if old else 0  # the first turn after the last village or city
        self.end: str = old.end if old else ""

    def clone(self) -> MinersState:
        return MinersState(self.rules, self)

    def all_drills(self) -> i64:
        spaces: i64 = 0
        for drills in self.drills:
            spaces |= drills
        return spaces

    def can_take(self, seat: int, mineral: int) -> bool:
        return self.supply[mineral] > 0 and self.hands[seat * 4 + mineral] < self.rules.hand_limit

    def take(self, seat: int, mineral: int, count: int) -> None:
        """Move minerals from the supply to a hand, or back if `count` is negative."""
        self.supply[mineral] -= count
        self.hands[seat * 4 + mineral] += count

    def add_drill(self, seat: int, space: int) -> None:
        self.drills[seat] |= 1 << space
        self.built[seat * 4 + DRILL] += 1

    def legal_actions(self) -> list[int]:
        phase = self.phase
        if self.to_move == OVER:
            return []
        if phase == BUILD:
            return building.choices(self)
        if phase == MOVE:
            reach = squads.destinations(self)
            return _space_actions(MOVE, reach) if reach else [WAIT]
        if phase == FIRST_DRILL:
            return _space_actions(FIRST_DRILL, ~self.all_drills())
        if phase == TAKE:
            return [TAKE + mineral for mineral in range(4) if self.can_take(self.to_move, mineral)]
        return [action for action in range(phase, phase + (4 if phase == LAY else 6)) if self.chance_weight(action)]

    def chance_weight(self, action: int) -> int:
        if action < DIE:
            left = self.rules.spaces_of_each
            for mineral in self.board:
                if mineral == action:
                    left -= 1
            return left
        return 1 if action < PYRAMID else self.rules.fall_weights[action - PYRAMID]

    def sample_chance(self, rng: Rng) -> int:
        if self.phase == DIE:
            return DIE + rng.below(6)
        if self.phase == PYRAMID:
            return PYRAMID + rng.weighted(self.rules.fall_weights)
        return LAY + rng.weighted([self.chance_weight(mineral) for mineral in range(4)])

    def perform(self, action: int) -> None:
        if action == END:
            self._end_turn()
        elif action >= TRADE:
            building.trade(self, (action - TRADE) // 4, (action - TRADE) % 4)
        elif action >= BUILD:
            building.build(self, action - BUILD)
        elif action >= MOVE:
            if action != WAIT:
                squads.move(self, action - MOVE)
            self.phase = BUILD
            self.stage = DRILL
        elif action >= TAKE:
            self.take(self.to_move, action - TAKE, 1)
            self._offer_minerals((self.to_move - self.roller) % self.rules.players + 1)
        elif action >= FIRST_DRILL:
            self.add_drill(self.to_move, action - FIRST_DRILL)
            if self.to_move == 0:
                self._step(DIE, CHANCE)
            else:
                self.to_move -= 1
        elif action >= PYRAMID:
            self.fall = action - PYRAMID
            if self.fall < UP:
                mining.produce(self, self.fall)
            self._offer_minerals(0 if self.fall == TIP else self.rules.players)
        elif action >= DIE:
            self.die = action - DIE + 1
            self.phase = PYRAMID
        else:
            self.board = self.board + [action - LAY]
            if len(self.board) == SPACES:
                self._step(FIRST_DRILL, self.rules.players - 1)

    def _step(self, phase: int, seat: int) -> None:
        self.phase = phase
        self.to_move = seat

    def _offer_minerals(self, asked: int) -> None:
        """IM10: ask the next player who can take a mineral. After the last, the roller moves."""
        for place in range(asked, self.rules.players):
            seat = (self.roller + place) % self.rules.players
            for mineral in range(4):
                if self.can_take(seat, mineral):
                    self._step(TAKE, seat)
                    return
        self._step(MOVE, self.roller)

    def _end_turn(self) -> None:
        self.turns += 1
        if self.turns_to_stall() <= 0:
            self.finish("stall")
        else:
            self.roller = self.roller + 1 if self.roller + 1 < self.rules.players else 0
            self._step(DIE, CHANCE)

    def turns_to_stall(self) -> int:
        return self.rules.stall_turns - (self.turns - self.quiet_since)

    def finish(self, ending: str) -> None:
        self.end = ending
        self.to_move = OVER

    def ending(self) -> str:
        return self.end

    def points(self, seat: int) -> int:
        points = self.rules.points
        return self.built[seat * 4 + VILLAGE] * points[VILLAGE] + self.built[seat * 4 + CITY] * points[CITY]

    def scores(self) -> list[int]:
        return [self.points(seat) for seat in range(self.rules.players)]

    def refusal(self, action: int) -> str:
        return refusals.refusal(self, action)

    def to_dict(self) -> dict[str, Any]:
        return {
            "to_move": self.to_move,
            "phase": self.rules.notations[self.phase].split()[0],
            "turn": self.turns + 1,
            "roller": self.roller,
            "die": self.die,
            "pyramid": FALLS[self.fall] if self.fall >= 0 else None,
            "next_building": BUILDINGS[self.stage],
            "turns_to_stall": self.turns_to_stall(),
            "ending": self.end or None,
            "board": [MINERALS[mineral] for mineral in self.board],
            "supply": dict(zip(MINERALS, self.supply, strict=True)),
            "players": [
                {
                    "minerals": dict(zip(MINERALS, self.hands[seat * 4 : seat * 4 + 4], strict=True)),
                    "buildings": dict(zip(BUILDINGS, self.built[seat * 4 : seat * 4 + 4], strict=True)),
                    "drills": _space_actions(1, self.drills[seat]),
                    "squad": self.squads[seat] + 1 or None,
                    "points": self.points(seat),
                }
                for seat in range(self.rules.players)
            ],
        }


def _space_actions(first: i64, spaces: i64) -> list[int]:
    actions: list[int] = []
    for space in range(i64(SPACES)):
        if spaces >> space & 1:
            actions.append(first + space)
    return actions
