"""Positions as numbers, for learning programs.

An observation is a dict of named blocks. Each block has the same length throughout a game, and wherever it is by seat,
the observer comes first and the others follow in seat order.
"""

import zlib
from collections.abc import Iterator
from typing import Any

from driftboard.engine.game import State

Blocks = dict[str, list[float]]
HASHED = 256


def seats_from(seat: int, players: int) -> list[int]:
    return [(seat + offset) % players for offset in range(players)]


def one_hot(index: int, size: int) -> list[float]:
    """All zeros for an index outside the range."""
    return [float(index == n) for n in range(size)]


def _leaves(path: str, value: Any) -> Iterator[tuple[str, float]]:
    if isinstance(value, dict | list | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(f"{path}/{key}", item)
    else:
        yield (path, float(value)) if isinstance(value, int | float) else (f"{path}={value}", 1.0)


def observe_any(state: State, seat: int) -> Blocks:
    """For a game with no observation of its own: each value in `to_dict` is added to a place chosen by its path."""
    hashed = [0.0] * HASHED
    for path, value in _leaves("", state.to_dict()):
        hashed[zlib.crc32(path.encode()) % HASHED] += value
    scores = state.scores()
    players = state.game.players
    return {"seat": one_hot(seat, players), "scores": [scores[s] for s in seats_from(seat, players)], "hashed": hashed}
