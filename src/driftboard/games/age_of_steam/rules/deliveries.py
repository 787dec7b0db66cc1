"""AS12 and AS13: moving goods."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from driftboard.games.age_of_steam.rules import rounds
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.words import DELIVERING, MOVING, NONE, OWNERS, SKIP, UPGRADE

if TYPE_CHECKING:
    from driftboard.games.age_of_steam.rules.state import SteamState


BARRED: Final = 99


def can_upgrade(state: SteamState, seat: int) -> bool:
    return not state.upgraded >> seat & 1 and state.locomotives[seat] < state.rules.best_locomotive


def _colors_in_reach(state: SteamState, stop: int, levels: int, visited: list[int]) -> int:
    """A bit for each color of city within so many levels of a stop, not passing where the cube has been.

    The shortest way to the nearest city of a color repeats no stop and meets no other city of that color,
    so a cube can be delivered exactly when its color is in reach.
    """
    best = [-1] * len(state.colors)
    for been in visited:
        best[been] = BARRED
    best[stop] = BARRED
    return _spread(state, stop, levels, best)


def _spread(state: SteamState, stop: int, levels: int, best: list[int]) -> int:
    colors = 0
    for link in state.links_at[stop]:
        there = link.beyond(stop)
        left = levels - link.levels
        if left > best[there]:
            best[there] = left
            if state.colors[there] != NONE:
                colors |= 1 << state.colors[there]
            if left:
                colors |= _spread(state, there, left, best)
    return colors


def can_ship(state: SteamState, stop: int, color: int) -> bool:
    if not state.goods[stop * 5 + color]:
        return False
    return _colors_in_reach(state, stop, state.locomotives[state.to_move], []) >> color & 1 == 1


def openings(state: SteamState) -> list[int]:
    actions = [UPGRADE, SKIP] if can_upgrade(state, state.to_move) else [SKIP]
    for stop, links in enumerate(state.links_at):
        colors = NONE
        for color in range(5 if links else 0):
            if state.goods[stop * 5 + color]:
                if colors == NONE:
                    colors = _colors_in_reach(state, stop, state.locomotives[state.to_move], [])
                if colors >> color & 1:
                    actions.append(state.rules.ship_action(stop, color))
    return actions


def continuations(state: SteamState) -> list[int]:
    here = state.route[-1]
    actions: list[int] = []
    for link in state.links_at[here]:
        there = link.beyond(here)
        left = state.levels_left - link.levels
        action = state.rules.via_action(there, link.owner)
        if left < 0 or there in state.route or action in actions:
            continue
        if state.colors[there] == state.cargo or _colors_in_reach(state, there, left, state.route) >> state.cargo & 1:
            actions.append(action)
    actions.sort()
    return actions


def link_for(state: SteamState, action: int) -> Link | None:
    """The link that a `via` would cross: of parallel ones with one owner, the one that needs the fewest levels."""
    here = state.route[-1]
    best: Link | None = None
    for link in state.links_at[here]:
        if state.rules.via_action(link.beyond(here), link.owner) == action:
            if best is None or link.levels < best.levels:
                best = link
    return best


def step(state: SteamState, action: int) -> None:
    rules = state.rules
    seat = state.to_move
    if action >= rules.via:
        link = link_for(state, action)
        assert link is not None
        there = (action - rules.via) // OWNERS
        state.route.append(there)
        state.levels_left -= link.levels
        if link.owner != NONE:
            state.income[link.owner] += 1
        if state.colors[there] != state.cargo:
            return
        state.bag[state.cargo] += 1
        state.cargo = NONE
        state.route = []
        state.phase = MOVING
    elif action >= rules.ship:
        state.goods[action - rules.ship] -= 1
        state.cargo = (action - rules.ship) % 5
        state.route = [(action - rules.ship) // 5]
        state.levels_left = state.locomotives[seat]
        state.phase = DELIVERING
        return
    elif action == UPGRADE:
        state.locomotives[seat] += 1
        state.upgraded |= 1 << seat
    if not state.next_in_queue():
        rounds.after_moves(state)
