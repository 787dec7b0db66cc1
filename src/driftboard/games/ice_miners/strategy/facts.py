"""A position as one seat sees it, in the facts that the expert's network judges."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.games.ice_miners.rules import building, mining, squads
from driftboard.games.ice_miners.rules.actions import CITY, DEPOT, DRILL, FIRST_DRILL, SPACES, VILLAGE
from driftboard.games.ice_miners.rules.state import MinersState

ROLLS: Final = [1, 2, 3, 5]  # the die's numbers at which it is noted whether a squad reaches a mineral
IDLE_ROUNDS: Final = [1, 2, 4, 8, 12, 16]  # steps on the way to a stall


class Facts:
    """Each trait takes the next few of the network's inputs, and turns one of them on."""

    def __init__(self) -> None:
        self.on: list[int] = []
        self.count: i64 = 0

    def note(self, value: i64, values: i64) -> None:
        self.on.append(self.count + (0 if value < 0 else value if value < values else values - 1))
        self.count += values


def facts(state: MinersState, seat: int) -> Facts:
    rules = state.rules
    rival = _chief_rival(state, seat)
    lead = state.points(seat) - state.points(rival)
    found = Facts()
    found.note(rules.players - 2, 3)
    found.note(4 if state.phase == FIRST_DRILL else (seat - state.roller) % rules.players, 5)
    found.note(lead + 5, 11)
    idle = 0
    for rounds in IDLE_ROUNDS:
        idle += int(state.turns_to_stall() > rounds * rules.players)
    found.note(idle * 3 + int(lead > 0) + int(lead >= 0), 21)
    found.note(building.stock(state, seat, VILLAGE), 6)
    found.note(building.stock(state, seat, CITY), 6)
    deposits = [0, 0, 0, 0]
    for space, mineral in enumerate(state.board):
        deposits[mineral] |= 1 << space
    for left in state.supply:
        found.note(left, 6)
    _note_player(found, state, seat, deposits)
    _note_player(found, state, rival, deposits)
    return found


def _chief_rival(state: MinersState, seat: int) -> int:
    players = state.rules.players
    rival = (seat + 1) % players
    for place in range(2, players):
        if state.points((seat + place) % players) > state.points(rival):
            rival = (seat + place) % players
    return rival


def _note_player(found: Facts, state: MinersState, seat: int, deposits: list[int]) -> None:
    found.note(state.rules.goal - state.points(seat) - 1, 9)
    found.note(state.built[seat * 4 + VILLAGE], 5)
    found.note(state.built[seat * 4 + DEPOT], 3)
    found.note(state.built[seat * 4 + DRILL], 6)
    strikes, sat_on = _strikes(state, seat)
    found.note(sat_on, 4)
    undrilled = squads.open_to(state, seat)
    reaches = [squads.reach(state, seat, roll) for roll in ROLLS]
    for mineral in range(4):
        spaces: i64 = deposits[mineral] & undrilled
        in_reach: i64 = 0
        for reach in reaches:
            if spaces & reach:
                in_reach += 1
        sources: i64 = 0
        while spaces:
            spaces &= spaces - 1
            sources += 1
        found.note(state.hands[seat * 4 + mineral], 5)
        found.note(strikes[mineral], 5)
        found.note(in_reach, 5)
        found.note(sources, 5)


def _strikes(state: MinersState, seat: int) -> tuple[list[int], int]:
    """How often each mineral lies beside the seat's drills, and how many of those a rival squad stops for now."""
    strikes = [0, 0, 0, 0]
    sat_on = 0
    drills: i64 = state.drills[seat]
    for space in range(i64(SPACES)):
        if drills >> space & 1:
            for direction in range(4):
                mineral = mining.strike(state, seat, space, direction)
                if mineral == mining.RIVAL_SQUAD:
                    mineral = state.board[state.rules.beside[space * 4 + direction]]
                    sat_on += 1
                if mineral >= 0:
                    strikes[mineral] += 1
    return strikes, sat_on
