"""AS13: whether a cube can still get to a city of its color.

The shortest way to the nearest city of a color repeats no stop and meets no other city of that color, so a cube can be
delivered exactly when its color is in reach.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.engine.sets import only
from driftboard.games.age_of_steam.rules.position import Position
from driftboard.games.age_of_steam.rules.words import NONE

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
            color: i64 = position.colors[there]
            if color != NONE:
                colors &= ~only(color)
            if left and colors:
                colors = _unreached(position, colors, there, left, most_left)
            if not colors:
                break
    return colors
