"""A position of Ice Miners."""

from __future__ import annotations

from mypy_extensions import i64

from driftboard.engine.game import OVER, Game
from driftboard.engine.sets import only
from driftboard.engine.steps import SteppedState
from driftboard.games.ice_miners.rules.tables import (
    BUILDING_KINDS,
    CITY,
    DEPOT,
    DRILL,
    LAY,
    MINERAL_KINDS,
    NONE,
    VILLAGE,
    Tables,
)


class Position(SteppedState):
    def __init__(self, game: Game, tables: Tables, old: Position | None = None) -> None:
        super().__init__(game, old)
        seats = tables.players
        self.tables = tables
        self.phase: int = old.phase if old else LAY
        self.asked: int = old.asked if old else 0  # how many have had their go, where everyone has one
        self.supply: list[int] = old.supply.copy() if old else tables.start_supply.copy()
        self._hands: list[int] = old._hands.copy() if old else [n for hand in tables.start_hands for n in hand]
        self._built: list[int] = old._built.copy() if old else [0] * (seats * BUILDING_KINDS)
        self.squads: list[int] = old.squads.copy() if old else [NONE] * seats
        self.roller: int = old.roller if old else 0
        self.die: int = old.die if old else 0
        self.fall: int = old.fall if old else NONE
        self.stage: int = old.stage if old else DRILL  # the earliest building still allowed this turn
        self.turns: int = old.turns if old else 0
        self.quiet_since: int = old.quiet_since if old else 0  # the first turn after the last of `Tables.progress`
        self.end: str = old.end if old else ""
        # Clones share these lists, so they are replaced and never changed in place.
        self.board: list[int] = old.board if old else []  # each space's mineral
        self.unlaid: list[int] = old.unlaid if old else [tables.spaces_of_each] * MINERAL_KINDS  # spaces, by mineral
        self.drills: list[list[int]] = old.drills if old else [[] for _ in range(seats)]  # each seat's spaces, in order
        self._drill_sets: list[int] = old._drill_sets if old else [0] * seats
        self.drilled: i64 = old.drilled if old else 0  # the set of spaces with anyone's drill

    def held(self, seat: i64, mineral: i64) -> int:
        return self._hands[seat * MINERAL_KINDS + mineral]

    def hand(self, seat: int) -> list[int]:
        return self._hands[seat * MINERAL_KINDS : (seat + 1) * MINERAL_KINDS]

    def all_hands(self) -> list[int]:
        """Each mineral's count, seat by seat."""
        return self._hands.copy()

    def restore(self, mineral: i64, hands: list[int]) -> None:
        """Leave everyone as much of a mineral as they had in an earlier `all_hands`."""
        players: i64 = self.tables.players
        for seat in range(players):
            if gained := self.held(seat, mineral) - hands[seat * MINERAL_KINDS + mineral]:
                self.take(seat, mineral, -gained)

    def can_take(self, seat: i64, mineral: i64) -> bool:
        return self.supply[mineral] > 0 and self.held(seat, mineral) < self.tables.hand_limit

    def take(self, seat: i64, mineral: i64, count: int) -> None:
        """Move minerals from the supply to a hand, or back if `count` is negative."""
        place = seat * MINERAL_KINDS + mineral
        self.supply[mineral] = self.supply[mineral] - count  # compiled, -= would work on Python's slow integers
        self._hands[place] = self._hands[place] + count

    def owned(self, seat: i64, building: i64) -> int:
        return self._built[seat * BUILDING_KINDS + building]

    def buildings(self, seat: int) -> list[int]:
        """How many of each kind a seat owns."""
        return self._built[seat * BUILDING_KINDS : (seat + 1) * BUILDING_KINDS]

    def all_buildings(self) -> list[int]:
        """Each kind's count, seat by seat."""
        return self._built.copy()

    def add_buildings(self, seat: i64, building: i64, count: int) -> None:
        self._built[seat * BUILDING_KINDS + building] += count

    def stock(self, seat: i64, building: i64) -> int:
        """How many more of a building there are for this seat to take."""
        left = self.tables.counts[building]
        if building == DRILL:
            return left - self.owned(seat, DRILL)
        for owner in range(self.tables.players):
            left -= self.owned(owner, building)
        return left

    def add_drill(self, seat: int, space: int) -> None:
        self.drills = self.drills.copy()
        self.drills[seat] = sorted(self.drills[seat] + [space])
        self._drill_sets = self._drill_sets.copy()
        self._drill_sets[seat] |= only(space)
        self.drilled |= only(space)
        self.add_buildings(seat, DRILL, 1)

    def rival_drills(self, seat: i64) -> i64:
        """The set of spaces with another seat's drill."""
        own: i64 = self._drill_sets[seat]
        return self.drilled & ~own

    def points(self, seat: int) -> int:
        points = self.tables.points
        homes = self.owned(seat, VILLAGE) * points[VILLAGE] + self.owned(seat, CITY) * points[CITY]
        if self.tables.only_homes_score:
            return homes
        return homes + self.owned(seat, DRILL) * points[DRILL] + self.owned(seat, DEPOT) * points[DEPOT]

    def turns_to_stall(self) -> int:
        return self.tables.stall_turns - (self.turns - self.quiet_since)

    def finish(self, ending: str) -> None:
        self.end = ending
        self.to_move = OVER
