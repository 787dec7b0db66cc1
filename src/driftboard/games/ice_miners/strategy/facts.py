"""A position as one seat sees it, in the facts that the expert's network judges."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.engine.sets import only, size
from driftboard.games.ice_miners.rules.state import MinersState
from driftboard.games.ice_miners.rules.steps import move, pyramid
from driftboard.games.ice_miners.rules.tables import CITY, DEPOT, DIRECTIONS, DRILL, FIRST_DRILL, MINERAL_KINDS, VILLAGE

ROLLS: Final = [1, 2, 3, 5]  # the die's numbers at which it is noted whether a squad reaches a mineral
IDLE_ROUNDS: Final = [1, 2, 4, 8, 12, 16]  # steps on the way to a stall
WIDEST_LEAD: Final = 5
STANDINGS: Final = 3  # behind, level and ahead
BEFORE_THE_FIRST_ROLL: Final = 4  # in place of how many seats the roller sits away


class Facts:
    """Each trait takes the next few of the network's inputs, and turns one of them on."""

    def __init__(self) -> None:
        self.on: list[int] = []
        self.count: i64 = 0

    def note(self, value: i64, values: i64) -> None:
        """A trait that has so many values. One beyond them counts as the nearest."""
        self.on.append(self.count + (0 if value < 0 else value if value < values else values - 1))
        self.count += values


def facts(state: MinersState, seat: int) -> Facts:
    players = state.tables.players
    rival = _chief_rival(state, seat)
    lead = state.points(seat) - state.points(rival)
    found = Facts()
    found.note(players - 2, values=3)
    found.note(BEFORE_THE_FIRST_ROLL if state.phase == FIRST_DRILL else (seat - state.roller) % players, values=5)
    found.note(lead + WIDEST_LEAD, values=2 * WIDEST_LEAD + 1)
    idle = 0
    for rounds in IDLE_ROUNDS:
        idle += int(state.turns_to_stall() > rounds * players)
    found.note(idle * STANDINGS + int(lead > 0) + int(lead >= 0), values=(len(IDLE_ROUNDS) + 1) * STANDINGS)
    found.note(state.stock(seat, VILLAGE), values=6)
    found.note(state.stock(seat, CITY), values=6)
    deposits = [0] * MINERAL_KINDS
    for space, mineral in enumerate(state.board):
        deposits[mineral] |= only(space)
    for left in state.supply:
        found.note(left, values=6)
    _note_player(found, state, seat, deposits)
    _note_player(found, state, rival, deposits)
    return found


def _chief_rival(state: MinersState, seat: int) -> int:
    players = state.tables.players
    rival = (seat + 1) % players
    for place in range(2, players):
        if state.points((seat + place) % players) > state.points(rival):
            rival = (seat + place) % players
    return rival


def _note_player(found: Facts, state: MinersState, seat: int, deposits: list[int]) -> None:
    found.note(state.tables.goal - state.points(seat) - 1, values=9)
    found.note(state.owned(seat, VILLAGE), values=5)
    found.note(state.owned(seat, DEPOT), values=3)
    found.note(state.owned(seat, DRILL), values=6)
    strikes, sat_on = _strikes(state, seat)
    found.note(sat_on, values=4)
    reaches = [move.reach(state, seat, roll) for roll in ROLLS]
    for mineral in range(MINERAL_KINDS):
        sources: i64 = deposits[mineral] & ~state.rival_drills(seat)
        in_reach: i64 = 0
        for reach in reaches:
            if sources & reach:
                in_reach += 1
        found.note(state.held(seat, mineral), values=5)
        found.note(strikes[mineral], values=5)
        found.note(in_reach, values=5)
        found.note(size(sources), values=5)


def _strikes(state: MinersState, seat: int) -> tuple[list[int], int]:
    """How often each mineral lies beside the seat's drills, and how many of those a rival squad stops for now."""
    strikes = [0] * MINERAL_KINDS
    sat_on = 0
    for space in state.drills[seat]:
        for direction in range(DIRECTIONS):
            mineral = pyramid.strike(state, seat, space, direction)
            if mineral == pyramid.RIVAL_SQUAD:
                mineral = state.board[state.tables.beside(space, direction)]
                sat_on += 1
            if mineral >= 0:
                strikes[mineral] += 1
    return strikes, sat_on
