"""A position of Ice Miners as numbers."""

from driftboard.engine.observation import Blocks, one_hot, seats_from
from driftboard.games.ice_miners.rules.state import MinersState
from driftboard.games.ice_miners.rules.tables import BUILD, FIRST_DRILL, MINERAL_KINDS, MOVE, NONE, TAKE


def observe(state: MinersState, seat: int) -> Blocks:
    seats, spaces = seats_from(seat, state.tables.players), state.tables.spaces
    board = state.board + [NONE] * (spaces - len(state.board))
    return {
        "phase": [float(state.phase == phase) for phase in (FIRST_DRILL, TAKE, MOVE, BUILD)],
        "turn": [state.die, state.stage, state.turns_to_stall() / state.tables.stall_turns],
        "seat": one_hot(seat, len(seats)),
        "roller": one_hot(seats.index(state.roller), len(seats)),
        "board": [bit for mineral in board for bit in one_hot(mineral, MINERAL_KINDS)],
        "supply": [*state.supply],
        "hands": [n for s in seats for n in state.hand(s)],
        "buildings": [n for s in seats for n in state.buildings(s)],
        "drills": [int(space in drills) for s in seats for drills in [state.drills[s]] for space in range(spaces)],
        "squads": [bit for s in seats for bit in one_hot(state.squads[s], spaces)],
    }
