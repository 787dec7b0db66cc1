"""Whole deliveries and routes to build, as bots and the table plan them. The rules know only their single moves."""

from __future__ import annotations

from mypy_extensions import i64

from driftboard.engine.sets import only
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps.delivery import income_from
from driftboard.games.age_of_steam.rules.words import NONE


class Route:
    """New links in a row. A map adds how they are built."""

    def __init__(self, links: list[Link], tiles: int, cost: int) -> None:
        self.links = links
        self.tiles = tiles
        self.cost = cost


class Delivery:
    """A whole delivery: a cube and the links that it crosses."""

    def __init__(self, start: int, color: int, links: list[Link]) -> None:
        self.start = start
        self.color = color
        self.links = links

    def gain(self, seat: int) -> int:
        return income_from(self.links, seat)

    def levels(self) -> int:
        return sum([link.levels for link in self.links])

    def stops(self) -> list[int]:
        stops = [self.start]
        for link in self.links:
            stops.append(link.beyond(stops[-1]))
        return stops

    def actions(self, state: SteamState) -> list[int]:
        stops = self.stops()
        actions: list[int] = [state.tables.ship.action(self.start, self.color)]
        for place, link in enumerate(self.links):
            actions.append(state.tables.via.over(stops[place + 1], link.owner))
        return actions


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
        """Up to `most` of the ways that cubes of a set of colors can be delivered from a stop."""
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
            onward = colors if color == NONE else colors & ~only(color)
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
