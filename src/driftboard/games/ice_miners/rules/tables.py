"""What never changes in a game of Ice Miners: its words, numbers, board and blocks of moves.

Spaces count from 0 here and from 1 in notation. Sets of spaces are held as `engine.sets` holds them.
"""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from driftboard.engine.game import Fixed
from driftboard.engine.moves import Choice, Die, Move, Numbering, Pair
from driftboard.engine.sets import set_of

NONE: Final = -1  # no mineral, no space, no owner

MINERALS: Final = ["red", "yellow", "green", "blue"]
SECOND_SEAT: Final = 1
MINERAL_KINDS: Final = 4
YELLOW: Final = 1

FALLS: Final = ["north", "east", "south", "west", "up", "tip"]
DIRECTIONS: Final = 4  # the falls that point somewhere
UP: Final = 4
TIP: Final = 5

BUILDINGS: Final = ["drill", "depot", "village", "city"]
BUILDING_KINDS: Final = 4
DRILL: Final = 0
DEPOT: Final = 1
VILLAGE: Final = 2
CITY: Final = 3

SPACES: Final = 20  # of the published board; the one in play has `Tables.spaces`
MOST_SPACES: Final = 63  # that a set holds

# The phases, in the order of `state.STEPS`.
LAY: Final = 0
DIE: Final = 1
PYRAMID: Final = 2
FIRST_DRILL: Final = 3
TAKE: Final = 4
MOVE: Final = 5
BUILD: Final = 6

_NO_LIMIT: Final = 1000
_STRAIGHT: Final = [(0, -1), (1, 0), (0, 1), (-1, 0)]
_DIAGONAL: Final = [(1, -1), (1, 1), (-1, 1), (-1, -1)]
# Every set within a batch of spaces has its neighbors worked out, so a step of a squad takes a look-up for each batch.
_BATCH: Final = 10
_FIRST_BATCH: Final = (1 << _BATCH) - 1


class MineralMoves(Choice):
    def __init__(self, numbering: Numbering, verb: str) -> None:
        super().__init__(numbering, verb, "mineral", MINERALS)

    def mineral(self, action: i64) -> i64:
        return self.value(action)


class SpaceMoves(Choice):
    def __init__(self, numbering: Numbering, verb: str, spaces: int = SPACES) -> None:
        super().__init__(numbering, verb, "space", [str(space + 1) for space in range(spaces)])

    def space(self, action: i64) -> i64:
        return self.value(action)


class PyramidMoves(Choice):
    def __init__(self, numbering: Numbering) -> None:
        super().__init__(numbering, "pyramid", "fall", FALLS)

    def fall(self, action: i64) -> i64:
        return self.value(action)


class BuildMoves(Choice):
    def __init__(self, numbering: Numbering) -> None:
        super().__init__(numbering, "build", "building", BUILDINGS)

    def building(self, action: i64) -> i64:
        return self.value(action)


class TradeMoves(Pair):
    def __init__(self, numbering: Numbering) -> None:
        notations = [f"trade {given} {taken}" if given != taken else "" for given in MINERALS for taken in MINERALS]
        super().__init__(numbering, {"given": MINERAL_KINDS, "taken": MINERAL_KINDS}, notations)

    def given(self, action: i64) -> i64:
        return self.outer(action)

    def taken(self, action: i64) -> i64:
        return self.inner(action)


class Need:
    """One part of a building's cost."""

    def __init__(self, mineral: int, count: int) -> None:
        self.mineral: i64 = mineral
        self.count = count


class Tables(Fixed):
    def __init__(self, players: int, options: dict[str, Any], box: dict[str, Any]) -> None:
        self.places: list[tuple[int, int]] = places_of(box["board"])
        self.spaces: int = len(self.places)

        numbering = Numbering()
        self.lay = MineralMoves(numbering, "lay")
        self.die = Die(numbering)
        self.pyramid = PyramidMoves(numbering)
        self.drill = SpaceMoves(numbering, "drill", self.spaces)
        self.take = MineralMoves(numbering, "take")
        self.move = SpaceMoves(numbering, "move", self.spaces)
        self.wait = Move(numbering, "wait")
        self.build = BuildMoves(numbering)
        self.trade = TradeMoves(numbering)
        self.end = Move(numbering, "end")
        self.notations = numbering.notations

        self.players = players
        self.goal: int = options["goal"]
        self.stall_turns: int = options["stall_rounds"] * players
        self.supply: int = options["supply"]
        self.must_move: bool = options["must_move"]
        self.hand_limit: int = options["hand_limit"] or _NO_LIMIT
        self.trade_rate: int = options["trade"] or 0

        up, tip = options["pyramid_up"], box["pyramid"]["tip"]
        pointing = box["pyramid"]["per"] - up - tip
        self.fall_weights: list[int] = [pointing] * DIRECTIONS + [DIRECTIONS * up, DIRECTIONS * tip]
        self.mineral_names: list[str] = [box["minerals"][mineral] for mineral in MINERALS]
        self.spaces_of_each: int = box["spaces_of_each"]
        buildings = [box["buildings"][name] for name in BUILDINGS]
        self.counts: list[int] = [building["count"] for building in buildings]
        self.points: list[int] = [building["points"] for building in buildings]
        self._costs: list[int] = [building["cost"].get(name, 0) for building in buildings for name in MINERALS]
        self.needs: list[list[Need]] = [
            [Need(mineral, cost[name]) for mineral, name in enumerate(MINERALS) if cost.get(name)]
            for cost in [building["cost"] for building in buildings]
        ]

        self.only_homes_score: bool = not (self.points[DRILL] or self.points[DEPOT])
        # IM16, IM17: the buildings that keep a game going.
        self.progress: list[int] = [kind for kind in range(BUILDING_KINDS) if kind >= VILLAGE or self.points[kind]]

        starts = [box.get("start", {}).get(str(seat + 1), {}) for seat in range(players)]
        self.start_hands: list[list[int]] = [[start.get(name, 0) for name in MINERALS] for start in starts]
        if players == 2 and options.get("head_start") in MINERALS:
            self.start_hands[SECOND_SEAT][MINERALS.index(options["head_start"])] += 1
        self.start_supply: list[int] = [
            self.supply - sum([hand[mineral] for hand in self.start_hands]) for mineral in range(MINERAL_KINDS)
        ]

        self.sides: list[str] = box["sides"][str(players)]
        self.entries: list[int] = [set_of([space - 1 for space in box["entries"][side]]) for side in self.sides]
        found = {place: space for space, place in enumerate(self.places)}
        self._beside: list[int] = [found.get((x + dx, y + dy), NONE) for x, y in self.places for dx, dy in _STRAIGHT]
        steps = _STRAIGHT + _DIAGONAL if options["diagonal"] else _STRAIGHT
        near: list[int] = [
            set_of([found[x + dx, y + dy] for dx, dy in steps if (x + dx, y + dy) in found]) for x, y in self.places
        ]
        self._near_first = _unions(near[:_BATCH])
        self._near_second = _unions(near[_BATCH : 2 * _BATCH])
        self._near_rest = [_unions(near[start : start + _BATCH]) for start in range(_BATCH, self.spaces, _BATCH)]

    def cost(self, building: i64, mineral: i64) -> int:
        return self._costs[building * MINERAL_KINDS + mineral]

    def price(self, building: int) -> int:
        """How many minerals it costs in all."""
        return sum([need.count for need in self.needs[building]])

    def gain(self, building: int) -> int:
        """What building one adds to a score. A city takes a village's points away."""
        return self.points[building] - (self.points[VILLAGE] if building == CITY else 0)

    def is_too_dear(self, building: int) -> bool:
        """Whether it costs more of a mineral than anybody can hold."""
        return any(need.count > min(self.hand_limit, self.supply) for need in self.needs[building])

    def can_be_built(self, building: int) -> bool:
        """In some game with these numbers."""
        spare = self.counts[building] - (1 if building == DRILL else 0)
        return spare > 0 and not self.is_too_dear(building) and (building != CITY or self.can_be_built(VILLAGE))

    def beside(self, space: i64, direction: i64) -> int:
        """The next space that way, or NONE."""
        return self._beside[space * DIRECTIONS + direction]

    def near(self, spaces: i64) -> i64:
        """The set of spaces one step from a set of spaces."""
        first: i64 = self._near_first[spaces & _FIRST_BATCH]
        spaces >>= _BATCH
        if spaces <= _FIRST_BATCH:  # always, on the published board
            second: i64 = self._near_second[spaces]
            return first | second
        found = first
        for unions in self._near_rest:
            batch: i64 = unions[spaces & _FIRST_BATCH]
            found |= batch
            spaces >>= _BATCH
        return found


def places_of(board: list[list[int]]) -> list[tuple[int, int]]:
    """Each space's column and row, from the westernmost and the northernmost that have a space."""
    numbered = sorted([(number, x, y) for y, row in enumerate(board) for x, number in enumerate(row) if number])
    west, north = min([x for _, x, _ in numbered]), min([y for _, _, y in numbered])
    return [(x - west, y - north) for _, x, y in numbered]


def _unions(sets: list[int]) -> list[int]:
    """For every choice among these sets, their union."""
    table = [0]
    for spaces in sets:
        table += [union | spaces for union in table]
    return table
