"""Planning a build turn: draft the most rewarding links one after another, while tiles and cash last."""

from __future__ import annotations

from typing import Final

from driftboard.bots.strategy import Plan, best_first
from driftboard.engine.rng import Rng
from driftboard.games.age_of_steam.rules import laying, money, routes
from driftboard.games.age_of_steam.rules.hex_state import HexState
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.routes import Route, Survey
from driftboard.games.age_of_steam.rules.solar_system import SolarState
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.rules.words import DONE, NONE
from driftboard.games.age_of_steam.strategy.network import Network
from driftboard.games.age_of_steam.strategy.weights import Weights

RUIN: Final = 60.0  # the points that a likely bankruptcy is taken to cost


class Draft:
    """The links that a seat means to build in this turn. A map says which can be added, and by what actions."""

    def __init__(self, state: SteamState, weights: Weights) -> None:
        self.state = state
        self.weights = weights
        self.network = Network(state, state.to_move, weights, state.rules.rounds - state.round + 1)
        self.actions: list[int] = []
        self.track: list[int] = []
        self.tiles = 0
        self.cost = 0
        self.pieces = 0

    def options(self, anywhere: bool) -> list[Route]:
        raise NotImplementedError

    def actions_with(self, route: Route) -> list[int]:
        """All of the turn's builds if this route joins them, or none if the rules refuse it."""
        raise NotImplementedError

    def merit(self, route: Route | None) -> float:
        weights, network, state = self.weights, self.network, self.state
        cost, tiles, pieces = self.cost, self.tiles, self.pieces
        links: list[Link] = []
        if route is not None:
            links = route.links
            cost += route.cost
            tiles += route.tiles
        for link in links:
            pieces += link.pieces
        network.add(links)
        merit = network.appraise()
        network.remove(links)
        if network.rounds == 1:
            merit += pieces - 0.05 * tiles
        else:
            merit += weights.piece * pieces - weights.tile * tiles
            merit -= cost * (weights.dollar + weights.dollar_late * network.rounds)
        gain = network.sure_gain * min(1.0, weights.caution)
        short = cost - gain - money.balance(state, network.seat)
        if short > 0.0:
            merit -= short * weights.shortfall
            if short > state.income[network.seat] + gain:
                merit -= RUIN
        return merit

    def ranked(self, rng: Rng, noise: float) -> list[tuple[float, Route]]:
        """The routes that are better than stopping, the best first."""
        floor = self.merit(None)
        rated: list[tuple[float, Route]] = []
        for anywhere in (False, True):
            if not rated and not (anywhere and self.actions and self.network.rounds > 1):
                for route in self.options(anywhere):
                    merit = self.merit(route)
                    if merit > floor:
                        rated.append((-merit - noise * rng.unit(), route))
        rated.sort(key=lambda pair: pair[0])
        return rated

    def adopt(self, route: Route) -> bool:
        actions = self.actions_with(route)
        if actions:
            self.actions = actions
            self.track = self.track + route.track
            self.tiles += route.tiles
            self.cost += route.cost
            self.pieces += sum([link.pieces for link in route.links])
            self.network.add(route.links)
        return len(actions) > 0

    def complete(self, rng: Rng, noise: float) -> Plan:
        growing = True
        while growing:
            growing = False
            for _, route in self.ranked(rng, noise)[:6]:
                growing = growing or self.adopt(route)
        return Plan(self.actions + [DONE], self.merit(None))


class HexDraft(Draft):
    def __init__(self, state: HexState, weights: Weights) -> None:
        super().__init__(state, weights)
        self.position = state

    def options(self, anywhere: bool) -> list[Route]:
        state = self.position
        tiles = laying.tiles_left(state) - self.tiles
        survey = Survey(state, self.track, tiles, state.cash[state.to_move] - self.cost, False)
        for stop, count in enumerate(self.network.own):
            if (state.colors[stop] != NONE and not count) if anywhere else count:
                survey.from_stop(stop)
        return list(survey.routes.values())

    def actions_with(self, route: Route) -> list[int]:
        return routes.realize(self.position, self.track + route.track)


class SolarDraft(Draft):
    """A route's track is the one action that builds it."""

    def __init__(self, state: SolarState, weights: Weights) -> None:
        super().__init__(state, weights)
        self.position = state

    def options(self, anywhere: bool) -> list[Route]:
        trial = self.position.clone()
        for action in self.actions:
            trial.play(action)
        found: list[Route] = []
        for action in trial.build_actions():
            start, end = trial.system.spaces[action - trial.system.first_map_action]
            if anywhere != (self.network.own[start] + self.network.own[end] > 0):
                found.append(Route([Link(start, end, trial.to_move, 1, 1, [])], [action], 1, trial.build_cost(action)))
        return found

    def actions_with(self, route: Route) -> list[int]:
        return self.actions + route.track


def new_draft(state: SteamState, weights: Weights) -> Draft:
    if isinstance(state, SolarState):
        return SolarDraft(state, weights)
    assert isinstance(state, HexState)
    return HexDraft(state, weights)


def _new_cities(state: SteamState, weights: Weights, most: int) -> list[Plan]:
    """The best urbanizations, each judged with the cheapest link that would reach it."""
    if not state.urbanize_actions():
        return []
    draft = new_draft(state, weights)
    network = draft.network
    reach: dict[int, Route | None] = {stop: None for stop, count in enumerate(network.own) if count}
    for route in draft.options(network.links == 0):
        for stop in (route.links[-1].end, route.links[0].start):
            known = reach.get(stop)
            if stop not in reach or (known is not None and route.cost < known.cost):
                reach[stop] = route
    colors = state.rules.letter_colors
    letters = {colors[letter]: letter for letter in range(7, -1, -1) if state.new_cities[letter] == NONE}
    plans: list[Plan] = []
    for stop, way in reach.items():
        if not state.urbanize_obstacle(stop):
            for letter in letters.values():
                network.set_city(stop, letter)
                plans.append(Plan([state.rules.urbanize_action(stop, letter)], draft.merit(way)))
            network.set_city(stop, NONE)
    return best_first(plans, most)


def build_plans(state: SteamState, weights: Weights, rng: Rng, noise: float, most: int) -> list[Plan]:
    """Whole build turns. With `most` 1, just the greedy one."""
    plans: list[Plan] = []
    cities = _new_cities(state, weights, (most + 1) // 2)
    for opening in [city.actions for city in cities] or [[]]:
        after = state.clone()
        for action in opening:
            after.play(action)
        drafts = [new_draft(after, weights)]
        if most > 1:
            plans.append(Plan(opening + [DONE], drafts[0].merit(None)))
            for _, route in drafts[0].ranked(rng, 0.0)[: 3 if cities else most + 2]:
                draft = new_draft(after, weights)
                if draft.adopt(route):
                    plans.append(Plan(opening + draft.actions + [DONE], draft.merit(None)))
                    drafts.append(draft)
        for draft in drafts:
            plan = draft.complete(rng, noise)
            plans.append(Plan(opening + plan.actions, plan.merit))
    distinct: dict[str, Plan] = {}
    for plan in plans:
        distinct.setdefault(str(sorted(plan.actions)), plan)
    return best_first(list(distinct.values()), most)
