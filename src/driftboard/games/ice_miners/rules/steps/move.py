"""IM11 to IM13: moving a squad, and what it picks up."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.engine.events import Wasted
from driftboard.engine.moves import DIE_FACES
from driftboard.engine.rng import Rng
from driftboard.engine.sets import has, member_at, only, size
from driftboard.engine.steps import Step
from driftboard.games.ice_miners.rules.events import MineralTaken, SquadMoved, SquadWaited
from driftboard.games.ice_miners.rules.position import Position
from driftboard.games.ice_miners.rules.tables import BUILD, DEPOT, DRILL, MINERALS, NONE


def allowance(position: Position, seat: int, die: int) -> int:
    """How many steps a squad may take."""
    return die + position.owned(seat, DEPOT)


def reach(position: Position, seat: int, die: int) -> i64:
    """The set of spaces that a squad can get to with this roll, its own among them."""
    tables = position.tables
    taken: i64 = 0
    for space in position.squads:
        if space != NONE:
            taken |= only(space)
    steps = allowance(position, seat, die)
    if position.squads[seat] == NONE:
        spaces = ~taken & tables.entries[seat]
        steps -= 1
    else:
        spaces = only(position.squads[seat])
    for _ in range(steps):
        further = tables.near(spaces) & ~taken & ~spaces
        if not further:
            break
        spaces |= further
    return spaces


def reaches(position: Position, seat: int) -> list[int]:
    """`reach` for each face of the die, from 1."""
    taken: i64 = 0
    for space in position.squads:
        if space != NONE:
            taken |= only(space)
    spaces = reach(position, seat, 1)
    found: list[int] = [spaces]
    for _ in range(DIE_FACES - 1):
        spaces |= position.tables.near(spaces) & ~taken
        found.append(spaces)
    return found


def pickup(position: Position, space: int) -> int:
    """The mineral that the roller's squad takes by ending on a space, or NONE."""
    mineral = position.board[space]
    barred = has(position.rival_drills(position.roller), space)
    return mineral if not barred and position.can_take(position.roller, mineral) else NONE


def _why_nothing(position: Position, space: int) -> str:
    if has(position.rival_drills(position.roller), space):
        return "a rival's drill is there"
    return "the hand limit is reached" if position.supply[position.board[space]] else "the supply has none"


class MoveSquad(Step[Position]):
    def mover(self, position: Position) -> int:
        return position.roller

    def _targets(self, position: Position) -> i64:
        here, spaces = position.squads[position.roller], reach(position, position.roller, position.die)
        return spaces & ~only(here) if position.tables.must_move and here != NONE and spaces != only(here) else spaces

    def legal(self, position: Position) -> list[int]:
        tables, spaces = position.tables, self._targets(position)
        return tables.move.actions_in(spaces) if spaces else [tables.wait.action]

    def random_action(self, position: Position, rng: Rng) -> int:
        tables, spaces = position.tables, self._targets(position)
        return tables.move.action(member_at(spaces, rng.below(size(spaces)))) if spaces else tables.wait.action

    def perform(self, position: Position, action: int) -> None:
        if position.tables.move.contains(action):
            self._move(position, position.tables.move.space(action))
        elif position.listening:
            position.report(SquadWaited(position.roller, "blocked entry"))
        position.phase = BUILD
        position.stage = DRILL

    def _move(self, position: Position, space: int) -> None:
        seat, mineral = position.roller, pickup(position, space)
        if position.listening:
            position.report(SquadMoved(seat, "move", space + 1, position.squads[seat] == space))
            if mineral == NONE:
                position.report(Wasted(seat, "squad", MINERALS[position.board[space]], _why_nothing(position, space)))
            else:
                position.report(MineralTaken(seat, "squad", MINERALS[mineral]))
        position.squads[seat] = space
        if mineral != NONE:
            position.take(seat, mineral, 1)

    def refusal(self, position: Position, action: int) -> str:
        tables = position.tables
        if not tables.move.contains(action):
            return "your squad can be on the board, so it must" if tables.wait.contains(action) else ""
        space: int = tables.move.space(action)
        if space == position.squads[position.roller]:
            return "in this game a squad must move if it can"
        if space in position.squads:
            return f"another squad stands on space {space + 1}"
        steps = allowance(position, position.roller, position.die)
        return f"your squad cannot reach space {space + 1} with a move of {steps}"


STEP: Final[MoveSquad] = MoveSquad("move", "the squad has to move first, or stay where it is")
