"""AS12 and AS13: moving goods."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from driftboard.games.age_of_steam.rules import rounds
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.words import DELIVERING, MOVING, NONE, OWNERS, SKIP, UPGRADE

if TYPE_CHECKING:
    from driftboard.games.age_of_steam.rules.state import SteamState


BARRED: Final = 99


def can_upgrade(state: SteamState, seat: int) -> bool:
    return not state.upgraded >> seat & 1 and state.locomotives[seat] < state.rules.best_locomotive


def _deliverable(state: SteamState, colors: int, stop: int, levels: int, visited: list[int]) -> int:
    """Which of some colors, a bit for each, have a city within so many levels, not passing where the cube has been.

    The shortest way to the nearest city of a color repeats no stop and meets no other city of that color,
    so a cube can be delivered exactly when its color is in reach.
    """
    best = [-1] * len(state.colors)
    for been in visited:
        best[been] = BARRED
    best[stop] = BARRED
    return colors & ~_unreached(state, colors, stop, levels, best)


def _unreached(state: SteamState, colors: i64, stop: int, levels: int, best: list[int]) -> i64:
    for link in state.links_at[stop]:
        there = link.beyond(stop)
        left = levels - link.levels
        if left > best[there]:
            best[there] = left
            color: i64 = state.colors[there]
            if color != NONE:
                colors &= ~(i64(1) << color)
            if left and colors:
                colors = _unreached(state, colors, there, left, best)
            if not colors:
                break
    return colors


def can_ship(state: SteamState, stop: int, color: int) -> bool:
    if not state.goods[stop * 5 + color]:
        return False
    return _deliverable(state, 1 << color, stop, state.locomotives[state.to_move], []) != 0


def openings(state: SteamState) -> list[int]:
    actions = [UPGRADE, SKIP] if can_upgrade(state, state.to_move) else [SKIP]
    for stop, links in enumerate(state.links_at):
        waiting = waiting_colors(state, stop) if links else 0
        if waiting:
            colors: i64 = _deliverable(state, waiting, stop, state.locomotives[state.to_move], [])
            for color in range(i64(5)):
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
        if state.colors[there] == state.cargo or _deliverable(state, 1 << state.cargo, there, left, state.route):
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


class Delivery:
    """A whole delivery: a cube and the links that it crosses."""

    def __init__(self, start: int, color: int, links: list[Link]) -> None:
        self.start = start
        self.color = color
        self.links = links

    def gain(self, seat: int) -> int:
        count = 0
        for link in self.links:
            count += int(link.owner == seat)
        return count

    def levels(self) -> int:
        return sum([link.levels for link in self.links])

    def stops(self) -> list[int]:
        stops = [self.start]
        for link in self.links:
            stops.append(link.beyond(stops[-1]))
        return stops

    def actions(self, state: SteamState) -> list[int]:
        stops = self.stops()
        vias = [state.rules.via_action(stops[place + 1], link.owner) for place, link in enumerate(self.links)]
        return [state.rules.ship_action(self.start, self.color)] + vias


def waiting_colors(state: SteamState, stop: int) -> int:
    """A bit for each color of cube at a stop."""
    colors = 0
    for color in range(5):
        if state.goods[stop * 5 + color]:
            colors |= 1 << color
    return colors


class Finder:
    """Finds whole deliveries. With a `seat`, parallel links count as one: that seat's own, if it has one there."""

    def __init__(self, state: SteamState, seat: int = NONE) -> None:
        self.colors = state.colors
        self.links_at = [usable_links(stop, links, seat) for stop, links in enumerate(state.links_at)]
        self.visited = [False] * len(state.colors)
        self.links: list[Link] = []
        self.found: list[Delivery] = []
        self.start = NONE
        self.most = 0

    def deliveries(self, start: int, colors: int, levels: int, most: int) -> list[Delivery]:
        """Up to `most` of the ways that cubes of these colors can be delivered from a stop."""
        self.start, self.most, self.found = start, most, []
        self._travel(start, colors, levels)
        return self.found

    def _travel(self, here: int, colors: i64, levels: i64) -> None:
        self.visited[here] = True
        for link in self.links_at[here]:
            there = link.beyond(here)
            if link.levels > levels or self.visited[there] or len(self.found) >= self.most:
                continue
            self.links.append(link)
            color: i64 = self.colors[there]
            onward = colors if color == NONE else colors & ~(i64(1) << color)
            if onward != colors:
                self.found.append(Delivery(self.start, color, self.links.copy()))
            if onward and levels > link.levels:
                self._travel(there, onward, levels - link.levels)
            self.links.pop()
        self.visited[here] = False


def usable_links(stop: int, links: list[Link], seat: int) -> list[Link]:
    """Of parallel links, the one that a `via` takes for each owner. With a `seat`, just the one that suits it."""
    if len(links) < 2:
        return links
    kept: list[Link] = []
    for link in links:
        for place, other in enumerate(kept):
            same_owner = other.owner == link.owner
            if other.beyond(stop) == link.beyond(stop) and (same_owner or seat != NONE):
                better = (link.levels < other.levels) if same_owner else (link.owner == seat)
                if better:
                    kept[place] = link
                break
        else:
            kept.append(link)
    return kept
