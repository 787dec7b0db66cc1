"""Whole deliveries and routes to build, as bots and the table plan them. The rules know only their single moves."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from driftboard.engine.sets import has
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.reach import deliverable
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps.delivery import income_from
from driftboard.games.age_of_steam.rules.words import BIDDING, BUILDING, CHOOSING, ISSUING, NONE

BLIND_VISITS: Final = 500  # to stops, before it pays to ask at each whether the way leads anywhere


def role_for_building(state: SteamState, seat: int) -> int:
    """The role that a seat will hold in its next build turn, or NONE if it is yet to be chosen."""
    to_come = state.phase == CHOOSING or (state.phase == BUILDING and seat in state.queue)
    return state.roles[seat] if to_come else NONE


def next_build_round(state: SteamState, seat: int) -> int:
    in_this_round = state.phase in (ISSUING, BIDDING, CHOOSING) or (state.phase == BUILDING and seat in state.queue)
    return state.round if in_this_round else state.round + 1


def builds_again(state: SteamState, seat: int) -> bool:
    """Whether a seat has a build turn ahead of it, if it stays solvent."""
    return seat in state.order and next_build_round(state, seat) <= state.tables.rounds


def trial_build_turn(state: SteamState, seat: int, role: int, cash: int) -> SteamState:
    """A copy of the position in which a seat begins a build turn, with this role and cash."""
    trial = state.clone()
    trial.to_move = NONE  # so that forgetting a turn that is under way costs nobody their loose track
    trial.end_build_turn()
    trial.enter(BUILDING, [seat])
    trial.to_move = seat
    trial.may_urbanize = True
    trial.discount_had = 0
    trial.roles[seat] = role
    trial.cash[seat] = cash
    return trial


def total_price(state: SteamState, costs: list[int]) -> int:
    """What the builder would pay for things of these costs, one after another."""
    had, total = state.discount_had, sum(costs)
    if state.has_discount():
        for cost in costs:
            off = state.tables.engineer.discount(cost, had)
            had += off
            total -= off
    return total


@mypyc_attr(allow_interpreted_subclasses=True)
class Route:
    """New links in a row. A map adds how they are built."""

    def __init__(self, links: list[Link], tiles: int, cost: int) -> None:
        self.links = links
        self.tiles = tiles
        self.cost = cost


class Delivery:
    """A whole delivery: a cube and the links that it crosses. `bonus` is what its `mover` gains beside them."""

    def __init__(self, start: int, color: int, links: list[Link], mover: int = NONE, bonus: int = 0) -> None:
        self.start = start
        self.color = color
        self.links = links
        self.mover = mover
        self.bonus = bonus

    def gain(self, seat: int) -> int:
        return income_from(self.links, seat) + (self.bonus if seat == self.mover else 0)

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

    def __init__(self, state: SteamState, seat: int = NONE, mover: int = NONE) -> None:
        """The bonuses are those of `mover`, or else of `seat`, or else of whoever is to move."""
        self.state = state
        self.mover = next((given for given in (mover, seat, state.to_move) if given >= 0), 0)
        self.accepted: list[int] = [
            state.accepted_colors(stop) if links else 0 for stop, links in enumerate(state.links_at)
        ]
        self.links_at = [usable_links(stop, links, seat) for stop, links in enumerate(state.links_at)]
        self.visited = [False] * len(state.colors)
        self.links: list[Link] = []
        self.found: list[Delivery] = []
        self.start = NONE
        self.room: i64 = 0  # for more deliveries from this start
        self.visits: i64 = 0

    def deliveries(self, start: int, colors: int, levels: int, most: int) -> list[Delivery]:
        """Up to `most` of the ways that cubes of a set of colors can be delivered from a stop."""
        self.start, self.room, self.found, self.visits = start, most, [], 0
        self._travel(start, colors, levels)
        return self.found

    def _travel(self, here: int, colors: i64, levels: i64) -> None:
        self.visits += 1
        if self.visits > BLIND_VISITS and levels > 1:  # a dense railway has millions of ways that deliver nothing
            been = Delivery(self.start, NONE, self.links).stops()
            colors = deliverable(self.state, colors, here, levels, been)
            if not colors:
                return
        self.visited[here] = True
        for link in self.links_at[here]:
            there = link.end if here == link.start else link.start
            left = levels - link.levels
            if left < 0 or self.room <= 0 or self.visited[there]:
                continue
            accepted: i64 = self.accepted[there]
            onward = colors & ~accepted
            if onward != colors or left:
                self.links.append(link)
                if onward != colors:
                    self._arrive(there, colors & accepted)
                if onward and left:
                    self._travel(there, onward, left)
                self.links.pop()
        self.visited[here] = False

    def _arrive(self, end: int, colors: i64) -> None:
        color: i64 = 0
        while colors >> color:
            if has(colors, color):
                self.room -= 1
                self.note(color, self.state.delivery_bonus(self.mover, color, self.start, end, len(self.links)))
            color += 1

    def note(self, color: int, bonus: int) -> None:
        """A cube has arrived by `links`. Whoever wants only some deliveries can spare making the others."""
        self.found.append(self.delivery(color, bonus))

    def delivery(self, color: int, bonus: int) -> Delivery:
        return Delivery(self.start, color, self.links.copy(), self.mover, bonus)


def usable_links(stop: int, links: list[Link], seat: int) -> list[Link]:
    """Of parallel links, the one that a `via` takes for each owner. With a `seat`, just the one that suits it."""
    if len(links) < 2:
        return links
    kept: list[Link] = []
    for link in links:
        there = link.beyond(stop)
        for place, other in enumerate(kept):
            same_owner = other.owner == link.owner
            if (other.start == there or other.end == there) and (same_owner or seat != NONE):
                better = (link.levels < other.levels) if same_owner else (link.owner == seat)
                if better:
                    kept[place] = link
                break
        else:
            kept.append(link)
    return kept
