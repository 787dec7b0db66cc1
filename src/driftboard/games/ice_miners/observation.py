"""A position of Ice Miners as numbers."""

from driftboard.engine.observation import Blocks, one_hot, seats_from
from driftboard.games.ice_miners.rules.actions import BUILD, FIRST_DRILL, MOVE, SPACES, TAKE
from driftboard.games.ice_miners.rules.state import MinersState


def observe(state: MinersState, seat: int) -> Blocks:
    seats = seats_from(seat, state.rules.players)
    board = state.board + [-1] * (SPACES - len(state.board))
    return {
        "phase": [float(state.phase == phase) for phase in (FIRST_DRILL, TAKE, MOVE, BUILD)],
        "turn": [state.die, state.stage, state.turns_to_stall() / state.rules.stall_turns],
        "seat": one_hot(seat, len(seats)),
        "roller": one_hot(seats.index(state.roller), len(seats)),
        "board": [bit for mineral in board for bit in one_hot(mineral, 4)],
        "supply": [*state.supply],
        "hands": [n for s in seats for n in state.hands[s * 4 : s * 4 + 4]],
        "buildings": [n for s in seats for n in state.built[s * 4 : s * 4 + 4]],
        "drills": [state.drills[s] >> space & 1 for s in seats for space in range(SPACES)],
        "squads": [bit for s in seats for bit in one_hot(state.squads[s], SPACES)],
    }
