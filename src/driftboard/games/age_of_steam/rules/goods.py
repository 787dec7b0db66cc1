"""AS2, AS16 and AS17: drawing cubes at setup, production and growth."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from driftboard.games.age_of_steam.rules.words import (
    DONE,
    DRAWING,
    GROWING,
    ISSUING,
    NONE,
    PLACE,
    PRODUCING,
    PRODUCTION,
)

if TYPE_CHECKING:
    from driftboard.games.age_of_steam.rules.state import SteamState


PRODUCED: Final = 2


def cubes_at(state: SteamState, stop: int) -> list[int]:
    return [color for color in range(5) for _ in range(state.goods[stop * 5 + color])]


def set_up(state: SteamState, color: int) -> None:
    rules = state.rules
    state.bag[color] -= 1
    if state.progress < rules.display_size:
        state.display[state.progress] = color
    else:
        state.goods[rules.starting_goods[state.progress - rules.display_size] * 5 + color] += 1
    state.progress += 1
    if state.progress == rules.display_size + len(rules.starting_goods) or not any(state.bag):
        state.begin(ISSUING, state.order.copy())


def begin_production(state: SteamState) -> None:
    possible = state.holder(PRODUCTION) != NONE and NONE in state.display and any(state.bag)
    state.begin(DRAWING if possible else GROWING, [])


def draw(state: SteamState, color: int) -> None:
    state.bag[color] -= 1
    state.drawn.append(color)
    if len(state.drawn) == PRODUCED or not any(state.bag):
        state.begin(PRODUCING, [state.holder(PRODUCTION)])


def placements(state: SteamState) -> list[int]:
    colors = [color for color in range(5) if color in state.drawn]
    empty = [space for space, cube in enumerate(state.display) if cube == NONE]
    return [DONE] + [PLACE + space * 5 + color for space in empty for color in colors]


def place(state: SteamState, action: int) -> None:
    if action != DONE:
        state.display[(action - PLACE) // 5] = (action - PLACE) % 5
        state.drawn.remove((action - PLACE) % 5)
    if action == DONE or not state.drawn or NONE not in state.display:
        while state.drawn:
            state.bag[state.drawn.pop()] += 1
        state.begin(GROWING, [])


def fed_stop(state: SteamState, column: int) -> int:
    """The stop that a column of the display feeds, if any."""
    return state.rules.column_stops[column] if column < 12 else state.new_cities[column - 12]


def grow(state: SteamState, face: int) -> None:
    column = face if state.progress < state.rules.players else face + 6
    _feed(state, column)
    if state.rules.letter_under[column] != NONE:
        _feed(state, 12 + state.rules.letter_under[column])
    state.progress += 1
    if state.progress == 2 * state.rules.players:
        state.after_growth()


def _feed(state: SteamState, column: int) -> None:
    stop = fed_stop(state, column)
    if stop != NONE:
        for space in range(state.rules.column_starts[column], state.rules.column_starts[column + 1]):
            if state.display[space] != NONE:
                state.goods[stop * 5 + state.display[space]] += 1
                state.display[space] = NONE
                return
