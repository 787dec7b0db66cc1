"""How a bot builds in space."""

from __future__ import annotations

from typing import cast

from driftboard.games.age_of_steam.maps.solar_system.rules import MOST_LINKS_IN_A_TURN, SolarGame, SolarState
from driftboard.games.age_of_steam.planning import Route
from driftboard.games.age_of_steam.rules.links import Link
from driftboard.games.age_of_steam.rules.state import SteamState
from driftboard.games.age_of_steam.strategy.building import Building, Draft
from driftboard.games.age_of_steam.strategy.company import CompanyStrategy
from driftboard.games.age_of_steam.strategy.weights import Weights


class SolarRoute(Route):
    def __init__(self, link: Link, action: int, cost: int) -> None:
        super().__init__([link], 1, cost)
        self.action = action


class SolarDraft(Draft):
    def __init__(self, state: SolarState, weights: Weights) -> None:
        super().__init__(state, weights)
        self.position = state

    def options(self, anywhere: bool) -> list[Route]:
        trial, system, own = self.position.clone(), self.position.system, self.prospects.own
        for action in self.actions:
            trial.play(action)
        found: list[Route] = []
        for action in trial.build_actions():
            space = system.link.space(action)
            start, end = system.spaces[space]
            if anywhere != (own[start] + own[end] > 0):
                price = trial.to_pay(trial.build_cost(action))
                found.append(SolarRoute(system.link_on(space, trial.to_move), action, price))
        return found

    def add_actions(self, route: Route) -> bool:
        self.actions = self.actions + [cast(SolarRoute, route).action]
        return True


class SolarBuilding(Building):
    def new_draft(self, state: SteamState, weights: Weights) -> Draft:
        return SolarDraft(cast(SolarState, state), weights)

    def tiles_left(self, state: SteamState) -> int:
        return MOST_LINKS_IN_A_TURN - len(cast(SolarState, state).built)


def strategy(game: SolarGame) -> CompanyStrategy:
    made = CompanyStrategy(game, "driftboard.games.age_of_steam.maps.solar_system", {"build": SolarBuilding()})
    if game.players == 3:
        made.master_playouts = 18  # three play the most rounds, and master would think too long over them
    return made
