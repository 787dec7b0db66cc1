"""IM8 and IM9: the production pyramid falls, and the drills mine."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.engine.rng import Rng
from driftboard.engine.sets import has, only
from driftboard.engine.steps import ChanceStep
from driftboard.games.ice_miners.rules.events import DrillsIdled, Mined, PyramidFell
from driftboard.games.ice_miners.rules.position import Position
from driftboard.games.ice_miners.rules.tables import DIRECTIONS, FALLS, MINERAL_KINDS, MINERALS, MOVE, NONE, TAKE, TIP

# What stands in place of a mineral when a drill gets nothing.
NO_SPACE: Final = -1
RIVAL_DRILL: Final = -2
RIVAL_SQUAD: Final = -3
HAND_FULL: Final = -4
SHORTAGE: Final = -5
_CAUSES: Final = {
    NO_SPACE: "no space that way",
    RIVAL_DRILL: "a rival's drill",
    RIVAL_SQUAD: "a rival's squad",
    HAND_FULL: "hand limit",
    SHORTAGE: "shortage",
}


def strike(position: Position, seat: i64, space: int, direction: i64) -> int:
    """The mineral that a drill reaches, or why it reaches none."""
    target = position.tables.beside(space, direction)
    if target == NONE:
        return NO_SPACE
    blocked = has(position.rival_drills(seat), target)
    for rival in range(position.tables.players):
        if rival != seat:
            if blocked and target in position.drills[rival]:
                return RIVAL_DRILL
            if position.squads[rival] == space:
                return RIVAL_SQUAD
    return position.board[target]


class Claim:
    """What one drill reached, and whether it got it."""

    def __init__(self, seat: int, space: int, reached: int, paid: bool) -> None:
        self.seat = seat
        self.space = space
        self.reached = reached
        self.paid = paid


def _mine(position: Position, direction: int) -> None:
    """Pay each claim, and take back all of a mineral if one claim finds it gone."""
    before = position.all_hands()
    short: i64 = 0
    claims: list[Claim] | None = [] if position.listening else None
    for seat, drills in enumerate(position.drills):
        for space in drills:
            reached = strike(position, seat, space, direction)
            owed = reached >= 0 and position.held(seat, reached) < position.tables.hand_limit
            paid = owed and position.supply[reached] > 0
            if paid:
                position.take(seat, reached, 1)
            elif owed:
                short |= only(reached)
            if claims is not None:
                claims.append(Claim(seat, space, reached, paid))
    for mineral in range(MINERAL_KINDS):
        if has(short, mineral):
            position.restore(mineral, before)
    if claims is not None:
        for claim in claims:
            claim.paid = claim.paid and not has(short, claim.reached)
        _report(position, direction, claims)


def _report(position: Position, direction: int, claims: list[Claim]) -> None:
    """A seat's drills that fared alike share an event, and those that mined come first."""
    alike: dict[tuple[int, int], list[Claim]] = {}
    for claim in sorted(claims, key=lambda claim: not claim.paid):
        outcome = claim.reached
        if outcome >= 0 and not claim.paid:
            outcome = HAND_FULL if position.held(claim.seat, outcome) >= position.tables.hand_limit else SHORTAGE
        alike.setdefault((claim.seat, outcome), []).append(claim)
    for (seat, outcome), group in alike.items():
        spaces = [claim.space + 1 for claim in group]
        if outcome >= 0:
            position.report(Mined(seat, "drill", spaces, FALLS[direction], MINERALS[outcome]))
        else:
            reached = [MINERALS[claim.reached] for claim in group if claim.reached >= 0]
            position.report(DrillsIdled(seat, _CAUSES[outcome], spaces, list(dict.fromkeys(reached))))


class RollPyramid(ChanceStep[Position]):
    def legal(self, position: Position) -> list[int]:
        return [action for action in position.tables.pyramid.every() if self.weight(position, action)]

    def weight(self, position: Position, action: int) -> int:
        return position.tables.fall_weights[position.tables.pyramid.fall(action)]

    def sample(self, position: Position, rng: Rng) -> int:
        return position.tables.pyramid.action(rng.weighted(position.tables.fall_weights))

    def perform(self, position: Position, action: int) -> None:
        position.fall = position.tables.pyramid.fall(action)
        if position.listening:
            position.report(PyramidFell(position.roller, "roll", FALLS[position.fall]))
        if position.fall < DIRECTIONS:
            _mine(position, position.fall)
        position.asked = 0
        position.phase = TAKE if position.fall == TIP else MOVE

    def refusal(self, position: Position, action: int) -> str:
        return "with these options the pyramid never falls that way" if position.tables.pyramid.contains(action) else ""


STEP: Final[RollPyramid] = RollPyramid("pyramid", "the production pyramid is to be rolled")
