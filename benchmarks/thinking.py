"""The longest that a default bot thinks for a step and for a turn, and the memory that it takes."""

import resource
import time

import driftboard
from driftboard.engine import registry
from driftboard.engine.rng import Rng

for name, edition in registry.editions():
    for level in ("medium", "hard"):
        game = driftboard.load(name, edition.players[-1], **edition.options)
        bots = [driftboard.bot(level if seat == 0 else "medium", game, seed=seat) for seat in range(game.players)]
        state, dice, steps, turns = game.new_state(), Rng(1), [], [0.0]
        while state.to_move != driftboard.OVER:
            seat, began = state.to_move, time.perf_counter()
            state.apply(state.sample_chance(dice) if seat == driftboard.CHANCE else bots[seat].choose(state))
            if seat == 0:
                steps.append(time.perf_counter() - began)
                turns[-1] += steps[-1]
            elif seat > 0:
                turns.append(0.0)
        print(f"{edition.title:13} {level:7} step {max(steps):.2f} s, turn {max(turns):.2f} s", flush=True)
print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")
