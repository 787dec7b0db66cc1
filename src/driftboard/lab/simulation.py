"""Playing many games and counting only their results."""

import contextlib
import functools
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from driftboard.bots.play import game_seed, play_game
from driftboard.engine.game import is_compiled
from driftboard.engine.measures import parts_of_a_win
from driftboard.lab.lineup import Lineup
from driftboard.lab.runner import Machines, in_order


def _batch(lineup: Lineup, seed: int, numbers: range) -> tuple[Counter[Any], float, float]:
    game = lineup.game()
    makers = lineup.makers(game)
    counts: Counter[Any] = Counter()
    began, parts = time.time(), parts_of_a_win(game.players)
    for number in numbers:
        state = play_game(game, makers, game_seed(seed, number))
        counts["steps"] += state.steps
        counts["ending", state.ending()] += 1
        for seat in (winners := state.winners()):
            counts["wins", seat] += parts // len(winners)
        for seat, score in enumerate(state.scores()):
            counts["score", seat] += score
    return counts, began, time.time()


def simulate(
    lineup: Lineup, games: int, seed: int, machines: Machines, progress: Callable[[int], None]
) -> dict[str, Any]:
    totals: Counter[Any] = Counter()
    first, last, played = float("inf"), 0.0, 0
    with contextlib.closing(in_order(functools.partial(_batch, lineup, seed), range(games), machines)) as batches:
        for batch, (counts, began, ended) in batches:
            totals.update(counts)
            first, last, played = min(first, began), max(last, ended), batch.stop
            progress(played)
    seats = range(lineup.players)
    return {
        "game": lineup.name,
        "bots": lineup.bots,
        "seed": seed,
        "compiled": is_compiled(),
        "games": played,
        "steps": totals["steps"],
        "seconds": max(1e-6, last - first),
        "wins": [totals["wins", seat] / parts_of_a_win(lineup.players) for seat in seats],
        "mean_scores": [totals["score", seat] / games for seat in seats],
        "endings": {key[1]: count for key, count in sorted(totals.items(), key=str) if key[0] == "ending"},
    }
