"""Playing whole games between bots."""

from __future__ import annotations

from collections.abc import Callable

from driftboard.bots.bot import Bot
from driftboard.engine.game import CHANCE, OVER, Game, State
from driftboard.engine.rng import Rng


def game_seed(seed: int, number: int) -> int:
    """The seed of a run's game. It has 48 bits, so that spreadsheets and JavaScript hold it exactly."""
    rng = Rng(seed, number)
    high: int = rng.bits() >> 16
    low: int = rng.bits()
    return high << 32 | low


def play_game(game: Game, makers: list[Callable[[int], Bot]], seed: int, actions: list[int] | None = None) -> State:
    """Play one game, with a bot made from a seed for each seat. Its steps are added to `actions`."""
    dice = Rng(seed)
    bots = [make(game_seed(seed, seat + 1)) for seat, make in enumerate(makers)]
    state = game.new_state()
    while state.to_move != OVER:
        seat = state.to_move
        action = state.sample_chance(dice) if seat == CHANCE else bots[seat].choose(state)
        state.play(action)
        if actions is not None:
            actions.append(action)
    return state
