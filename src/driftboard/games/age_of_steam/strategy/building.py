"""Planning a build turn: draft the most rewarding links one after another, while tiles and cash last."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from driftboard.bots import clock
from driftboard.bots.strategy import Plan, best_first
from driftboard.games.age_of_steam.planning import Route
from driftboard.games.age_of_steam.rules import money
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.steps.build import urbanize_actions
from driftboard.games.age_of_steam.rules.words import NONE
from driftboard.games.age_of_steam.strategy.prospects import Prospects
from driftboard.games.age_of_steam.strategy.valuation import RUIN, Valuation, Whim
from driftboard.games.age_of_steam.strategy.weights import Weights

ROUTES_TRIED: Final = 6  # before a draft gives up, when the rules refuse the best
ROUTES_FOR_A_CITY: Final = 3
LAST_ROUND_TILE: Final = 0.05  # points, so that of equal routes the shorter wins
# Shares of the time that is left, so that on a large board the later tiles of a turn get some thought too.
TIME_FOR_CITIES: Final = 0.3
TIME_FOR_A_ROUTE: Final = 0.6


@mypyc_attr(allow_interpreted_subclasses=True)
class Draft:
    """The links that a seat means to build in this turn. A map says which can be added, and by what actions."""

    def __init__(self, state: SteamState, weights: Weights) -> None:
        self.state = state
        self.weights = weights
        self.prospects = Prospects(state, state.to_move, weights, state.tables.rounds - state.round + 1)
        self.actions: list[int] = []
        self.tiles = 0
        self.cost = 0
        self.pieces = 0
        self.detours = False  # whether `options` also has the longest route between two stops, for its points

    def options(self, anywhere: bool) -> list[Route]:
        """The routes that touch the seat's own links, or with `anywhere` the others."""
        raise NotImplementedError

    def add_actions(self, route: Route) -> bool:
        """Make `actions` build this route too. False if the rules refuse it."""
        raise NotImplementedError

    def merit(self, route: Route | None) -> float:
        weights, prospects, state = self.weights, self.prospects, self.state
        cost, tiles, pieces = self.cost, self.tiles, self.pieces
        links: list[Link] = []
        if route is not None:
            links = route.links
            cost += route.cost
            tiles += route.tiles
        for link in links:
            pieces += link.pieces
        prospects.add(links)
        merit = prospects.appraise()
        prospects.remove(links)
        if prospects.rounds == 1:
            merit += weights.last_piece * pieces - LAST_ROUND_TILE * tiles - weights.last_dollar * cost
        else:
            merit += weights.piece * pieces - weights.tile * tiles
            merit -= cost * (weights.dollar + weights.dollar_late * prospects.rounds)
        gain = prospects.sure_gain * min(1.0, weights.caution)
        short = cost - gain - money.balance(state, prospects.seat)
        if short > 0.0:
            merit -= short * weights.shortfall
            if short > state.income[prospects.seat] + gain:
                merit -= RUIN
        return merit

    def ranked(self, whim: Whim) -> list[tuple[float, Route]]:
        """The routes that are better than stopping, the best first."""
        floor = self.merit(None)
        rated: list[tuple[float, Route]] = []
        for anywhere in (False, True):
            if not rated and not (anywhere and self.actions and self.prospects.rounds > 1):
                with clock.within_share(TIME_FOR_A_ROUTE):
                    rated = self._rated(self.options(anywhere), floor, whim)
        rated.sort(key=lambda pair: pair[0])
        return rated

    def _rated(self, routes: list[Route], floor: float, whim: Whim) -> list[tuple[float, Route]]:
        rated: list[tuple[float, Route]] = []
        for looked_at, route in enumerate(routes):
            if clock.cuts_short(looked_at):
                break
            merit = self.merit(route)
            if merit > floor:
                rated.append((-merit - whim.noise * whim.rng.unit(), route))
        return rated

    def adopt(self, route: Route) -> bool:
        """Add a route to the draft, unless the rules refuse it."""
        if not self.add_actions(route):
            return False
        self.tiles += route.tiles
        self.cost += route.cost
        self.pieces += sum([link.pieces for link in route.links])
        self.prospects.add(route.links)
        return True

    def complete(self, whim: Whim) -> None:
        """Adopt the best route for as long as one is better than stopping."""
        growing = True
        while growing:
            growing = False
            for _, route in self.ranked(whim)[:ROUTES_TRIED]:
                growing = growing or self.adopt(route)

    def plan(self, opening: list[int]) -> Plan:
        """A turn that ends with what is drafted so far."""
        return Plan(opening + self.actions + [self.state.tables.done.action], self.merit(None))


@mypyc_attr(allow_interpreted_subclasses=True)
class Building(Valuation):
    """Whole build turns. With `most` 1, just the greedy one."""

    def new_draft(self, state: SteamState, weights: Weights) -> Draft:
        raise NotImplementedError

    def tiles_left(self, state: SteamState) -> int:
        """At most how many more tiles, as routes count them, this turn allows."""
        return int(state.tables.box["tiles_in_a_turn"]) + state.tables.engineer.extra_tiles

    def _new_cities(self, state: SteamState, weights: Weights, most: int) -> list[Plan]:
        """The best urbanizations, each judged with the cheapest link that would reach it."""
        if not urbanize_actions(state):
            return []
        draft = self.new_draft(state, weights)
        prospects = draft.prospects
        reach: dict[int, Route | None] = {stop: None for stop, count in enumerate(prospects.own) if count}
        for route in draft.options(prospects.links == 0):
            for stop in (route.links[-1].end, route.links[0].start):
                known = reach.get(stop)
                if stop not in reach or (known is not None and route.cost < known.cost):
                    reach[stop] = route
        colors = state.tables.letter_colors
        first_of_color = {colors[letter]: letter for letter in reversed(state.spare_letters())}
        plans: list[Plan] = []
        for stop, way in reach.items():
            if clock.cuts_short(len(plans)):
                break
            if not state.urbanize_obstacle(stop):
                for letter in first_of_color.values():
                    prospects.set_city(stop, letter)
                    plans.append(Plan([state.tables.urbanize.action(stop, letter)], draft.merit(way)))
                prospects.set_city(stop, NONE)
        return best_first(plans, most)

    def _turns(self, state: SteamState, weights: Weights, whim: Whim, opening: list[int], others: int) -> list[Plan]:
        """The greedy turn after an opening, and those that begin with each of so many best routes."""
        after = state.clone()
        for action in opening:
            after.play(action)
        greedy = self.new_draft(after, weights)
        greedy.complete(whim)  # first, in case there is time for nothing else
        short: list[Plan] = []
        whole = [greedy.plan(opening)]
        if others and not clock.is_up():
            empty = self.new_draft(after, weights)
            short.append(empty.plan(opening))
            for _, route in empty.ranked(Whim(whim.rng, 0.0))[:others]:
                if clock.is_up():
                    break
                draft = self.new_draft(after, weights)
                if draft.adopt(route):
                    short.append(draft.plan(opening))
                    draft.complete(whim)
                    whole.append(draft.plan(opening))
        return short + whole

    def plans(self, state: SteamState, weights: Weights, whim: Whim, most: int) -> list[Plan]:
        plans: list[Plan] = []
        with clock.within_share(TIME_FOR_CITIES):
            cities = self._new_cities(state, weights, (most + 1) // 2)
        others = 0 if most == 1 else ROUTES_FOR_A_CITY if cities else most + 2
        for opening in [city.actions for city in cities] or [[]]:
            if not (plans and clock.is_up()):
                plans += self._turns(state, weights, whim, opening, others)
        distinct: dict[str, Plan] = {}
        for plan in plans:
            distinct.setdefault(str(sorted(plan.actions)), plan)
        return best_first(list(distinct.values()), most)
