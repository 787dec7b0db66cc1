"""AS13: whether a cube can still get to a city that accepts it.

The shortest way to the nearest such city repeats no stop and meets no other of them, so a cube can be delivered exactly
when one is in reach.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.engine.sets import has, only
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT

_UNSEEN: Final = -1
_BARRED: Final = 99


def deliverable(position: Position, colors: i64, stop: int, levels: int, visited: list[int]) -> i64:
    """Which of a set of colors have a city within so many levels, not passing where the cube has been."""
    most_left = [_UNSEEN] * len(position.colors)  # by stop, the most levels with which it has been reached
    for been in visited:
        most_left[been] = _BARRED
    most_left[stop] = _BARRED
    return colors & ~_unreached(position, colors, stop, levels, most_left)


def _unreached(position: Position, colors: i64, stop: int, levels: int, most_left: list[int]) -> i64:
    for link in position.links_at[stop]:
        there = link.beyond(stop)
        left = levels - link.levels
        if left > most_left[there]:
            most_left[there] = left
            for color in range(COLOR_COUNT):
                if has(colors, color) and position.accepts(there, color):
                    colors &= ~only(color)
            if left and colors:
                colors = _unreached(position, colors, there, left, most_left)
            if not colors:
                break
    return colors
