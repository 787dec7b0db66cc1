"""What each cube would earn a company, wherever it may turn up along that company's links."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from driftboard.bots.master.features import QUARTERS
from driftboard.engine.sets import has, size
from driftboard.games.age_of_steam.master.goods import Goods
from driftboard.games.age_of_steam.planning import usable_links
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import COLOR_COUNT, NONE

ALL_COLORS: Final = (1 << COLOR_COUNT) - 1
MOST_VISITS: Final = 250  # from one stop, which keeps a dense railway from taking long
LONGEST: Final = 8  # levels that are looked along

# Whose colors a walk is under.
_EVERY_ROUND: Final = 0
_NEXT_ROUND: Final = 1
_LATER_ROUND: Final = 2
_THIS_ROUND: Final = 3


class Way:
    """The most that one cube nets, in quarter dollars: the company's own income, less a quarter of what others get."""

    def __init__(self) -> None:
        # In this round.
        self.now: i64 = 0
        self.raised: i64 = 0  # with one more level
        # In the next.
        self.next: i64 = 0
        self.next_raised: i64 = 0
        self.later: i64 = 0  # with two more levels, and where colors move, in the round after
        self.best: i64 = 0  # with the best locomotive
        self.extended: i64 = 0  # with one more link, to a city nearby
        self.urbanized: i64 = 0  # with a new city on one of the company's towns

    def to_come(self) -> i64:
        """In the next two rounds."""
        return self.later if self.later > self.next_raised else self.next_raised


class Railway:
    """One company's ways, by stop and color. They follow its own links and at most one other."""

    def __init__(self, state: SteamState, seat: int, goods: Goods) -> None:
        self.round = state.round
        self.links = state.links
        self.accepted = goods.accepted
        self.next_accepted = goods.next_accepted
        self.own: list[int] = [0] * len(state.colors)  # links at each stop
        self.ways: list[list[Way]] = [_NO_WAYS] * len(state.colors)
        self.stops: list[int] = []  # those with ways
        self.own_links = 0
        self.levels = 0  # of those
        for link in state.links:
            if link.owner == seat:
                self.own_links += 1
                self.levels += link.levels
                self.own[link.start] += 1
                self.own[link.end] += 1
        self.chain = 0  # the most own links in a row
        self.cities = 0
        self.towns = 0
        self.colors = 0  # that its cities accept
        self.junctions = 0  # stops that another's link reaches too
        self.scope = 0  # the worth of one cube of each color in each of its cities

    def holds_for(self, state: SteamState, goods: Goods) -> bool:
        if self.round != state.round or self.accepted != goods.accepted or not _alike(self.links, state.links):
            return False
        return not goods.moving or self.next_accepted == goods.next_accepted


_NO_WAYS: Final[list[Way]] = []


def _alike(links: list[Link], others: list[Link]) -> bool:
    if links is others:
        return True
    if len(links) != len(others):
        return False
    for place, link in enumerate(links):
        other = others[place]
        if link.start != other.start or link.end != other.end or link.owner != other.owner:
            return False
        if link.levels != other.levels or link.income != other.income:
            return False
    return True


class _Junction:
    """A stop, as one walk needs it."""

    def __init__(self) -> None:
        self.links: list[Link] = []
        self.is_own = False
        self.is_town = False
        self.is_visited = False
        self.accepted: i64 = 0
        self.nearby: i64 = 0  # the colors that its neighbors accept


class Walker:
    """Works out railways, one after another."""

    def __init__(self, state: SteamState, neighbors: list[list[int]]) -> None:
        self.state = state
        self.neighbors = neighbors
        self.junctions = [_Junction() for _ in neighbors]
        self.ways: list[Way] = []
        self.seat = 0
        self.start = 0
        self.colors_of = _EVERY_ROUND
        self.locomotive: i64 = 0
        self.levels: i64 = 0
        self.visits: i64 = 0
        self.chain: i64 = 0
        # By the number of own links crossed, the colors that get to a town, and near a city that accepts them.
        self.to_town = [0] * (LONGEST + 1)
        self.near_city = [0] * (LONGEST + 1)

    def railway(self, state: SteamState, seat: int, goods: Goods) -> Railway:
        railway = Railway(state, seat, goods)
        self.state, self.seat, self.chain = state, seat, 0
        self.locomotive = state.locomotives[seat]
        self._lay_out(railway, goods)
        self.colors_of = _NEXT_ROUND if goods.moving else _EVERY_ROUND
        self.levels = min(LONGEST, state.tables.best_locomotive)
        for stop in railway.stops:
            railway.ways[stop] = [Way(), Way(), Way(), Way(), Way()]
            self._explore(stop, railway.ways[stop])
            self._note_hopes()
        if goods.moving:
            if goods.later_accepted is not goods.next_accepted:
                self._explore_again(railway, _LATER_ROUND, goods.later_accepted)
            self.levels = min(self.levels, self.locomotive + 1)
            self._explore_again(railway, _THIS_ROUND, goods.accepted)
        for stop in railway.stops:
            for way in railway.ways[stop]:
                if not goods.moving:
                    way.now, way.raised = way.next, way.next_raised
                if railway.own[stop] and state.colors[stop] != NONE:
                    railway.scope += way.best
        railway.chain = self.chain
        return railway

    def _lay_out(self, railway: Railway, goods: Goods) -> None:
        """Keep just the links that a way can take: those that touch one of the company's stops."""
        state, own = self.state, railway.own
        colors: i64 = 0
        for stop, links in enumerate(state.links_at):
            if not links:
                continue
            junction = self.junctions[stop]
            junction.is_own = own[stop] > 0
            junction.links = usable_links(stop, links, self.seat)
            if not junction.is_own:
                junction.links = [link for link in junction.links if own[link.beyond(stop)]]
                if not junction.links:
                    continue
            railway.stops.append(stop)
            junction.is_town = state.colors[stop] == NONE
            junction.accepted = goods.next_accepted[stop]
            junction.nearby = 0
            if junction.is_own:
                for neighbor in self.neighbors[stop]:
                    junction.nearby |= goods.next_accepted[neighbor]
                railway.towns += int(junction.is_town)
                railway.cities += int(not junction.is_town)
                railway.junctions += int(len(links) > own[stop])
                colors |= junction.accepted
        railway.colors = size(colors)

    def _explore_again(self, railway: Railway, colors_of: int, accepted: list[int]) -> None:
        self.colors_of = colors_of
        for stop in railway.stops:
            self.junctions[stop].accepted = accepted[stop]
        for stop in railway.stops:
            self._explore(stop, railway.ways[stop])

    def _explore(self, stop: int, ways: list[Way]) -> None:
        self.start, self.ways, self.visits = stop, ways, 0
        self._walk(stop, self.junctions[stop], ALL_COLORS, 0, 0, 0, 0)

    def _walk(self, here: int, at: _Junction, colors: i64, used: i64, own: i64, others: i64, net: i64) -> None:
        self.visits += 1
        at.is_visited = True
        for link in at.links:
            is_own = link.owner == self.seat
            if others and not is_own:
                continue
            there = link.end if here == link.start else link.start
            to = self.junctions[there]
            spent: i64 = used + link.levels
            if to.is_visited or spent > self.levels:
                continue
            income: i64 = link.income
            own_now = own + 1 if is_own else own
            others_now = others if is_own else others + 1
            net_now = net + QUARTERS * income if is_own else net if link.owner == NONE else net - income
            if own_now > self.chain:
                self.chain = own_now
            arriving = colors & to.accepted
            if arriving and own_now:
                self._arrive(arriving, there, spent, own_now + others_now, net_now)
            onward = colors & ~arriving
            if not others_now and self.colors_of <= _NEXT_ROUND and spent <= self.locomotive + 2:
                if to.is_town:
                    self.to_town[own_now] |= onward
                if spent < self.levels and spent <= self.locomotive + 1:
                    self.near_city[own_now] |= onward & to.nearby
            if onward and to.is_own and spent < self.levels and self.visits < MOST_VISITS:
                self._walk(there, to, onward, spent, own_now, others_now, net_now)
        at.is_visited = False

    def _arrive(self, colors: i64, end: int, levels: i64, links: i64, net: i64) -> None:
        color: i64 = 0
        while colors >> color:
            if has(colors, color):
                way = self.ways[color]
                bonus: i64 = self.state.delivery_bonus(self.seat, color, self.start, end, links)
                worth = net + QUARTERS * bonus
                spare = self.locomotive - levels
                if self.colors_of == _THIS_ROUND:
                    if worth > way.raised:
                        way.raised = worth
                    if spare >= 0 and worth > way.now:
                        way.now = worth
                else:
                    if worth > way.best:
                        way.best = worth
                    if spare >= -2 and worth > way.later and self.colors_of != _NEXT_ROUND:
                        way.later = worth
                    if spare >= -1 and self.colors_of != _LATER_ROUND:
                        if worth > way.next_raised:
                            way.next_raised = worth
                        if spare >= 0 and worth > way.next:
                            way.next = worth
            color += 1

    def _note_hopes(self) -> None:
        """What the walk from one stop has found a new link or a new city would give."""
        rate: i64 = QUARTERS * self.state.tables.link_income
        start = self.junctions[self.start]
        self.near_city[0] = start.nearby
        for links in range(LONGEST + 1):
            to_town: i64 = self.to_town[links]
            near_city: i64 = self.near_city[links]
            if to_town or near_city:
                self.to_town[links] = self.near_city[links] = 0
                color: i64 = 0
                for way in self.ways:
                    if has(to_town, color):
                        way.urbanized = links * rate
                    if has(near_city, color):
                        way.extended = (links + 1) * rate
                    color += 1
