"""Positions as numbers, for learning programs.

An observation is a dict of named blocks. Each block has the same length throughout a game, and wherever it is by seat,
the observer comes first and the others follow in seat order.
"""

import functools
import zlib
from collections.abc import Callable, Iterator
from typing import Any

from driftboard.engine.game import Game, State
from driftboard.engine.observers import Observer

Blocks = dict[str, list[float]]
HASHED = 256


class Observation:
    """An `observe` for a box, made from an `Observer`. The adapters then use that directly, which is far faster."""

    def __init__(self, observer: Callable[[Any], Observer]) -> None:
        self._observer = functools.lru_cache(maxsize=64)(observer)

    def __call__(self, state: State, seat: int) -> Blocks:
        return self._observer(state.game).blocks(state, seat)

    def observer(self, game: Game) -> Observer | None:
        return self._observer(game)


def observer_behind(observe: object, game: Game) -> Observer | None:
    """None for a plain function."""
    return observe.observer(game) if isinstance(observe, Observation) else None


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
